/** What a tile holds. Pacman and the ghosts stand on tiles, and are no part of them. */
export type Tile =
  'empty' | 'wall' | 'dot' | 'apple' | 'banana' | 'power-up' | 'stairs-up' | 'stairs-down';

// Pacman collects every tile that has points. Apples and bananas also clear the `isFood` tiles near
// them. `empty` must come first, because a cleared tile is stored as 0.
const TRAITS = {
  empty: { symbol: ' ', points: 0, isFood: false },
  wall: { symbol: '%', points: 0, isFood: false },
  dot: { symbol: '.', points: 10, isFood: true },
  apple: { symbol: 'a', points: 20, isFood: true },
  banana: { symbol: 'b', points: 20, isFood: true },
  'power-up': { symbol: 'o', points: 50, isFood: false },
  'stairs-up': { symbol: '<', points: 0, isFood: false },
  'stairs-down': { symbol: '>', points: 0, isFood: false },
} as const satisfies Record<Tile, { symbol: string; points: number; isFood: boolean }>;

/** A tile that Pacman collects by entering it. */
export type Item = { [T in Tile]: (typeof TRAITS)[T]['points'] extends 0 ? never : T }[Tile];

export const TILES = /* @__PURE__ */ Object.keys(TRAITS) as readonly Tile[];
/** The symbol of each of {@link TILES}. */
export const SYMBOLS = /* @__PURE__ */ (() => TILES.map(symbolOf).join(''))();

export function symbolOf(tile: Tile): string {
  return TRAITS[tile].symbol;
}

export function pointsFor(tile: Tile): number {
  return TRAITS[tile].points;
}

export function isFood(tile: Tile): boolean {
  return TRAITS[tile].isFood;
}

export function isItem(tile: Tile): tile is Item {
  return pointsFor(tile) > 0;
}

export function isStaircase(tile: Tile): boolean {
  return tile === 'stairs-up' || tile === 'stairs-down';
}
