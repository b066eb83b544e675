/** What a tile holds. Pacman and the ghosts stand on tiles, and are no part of them. */
export type Tile =
  'empty' | 'wall' | 'dot' | 'apple' | 'banana' | 'power-up' | 'stairs-up' | 'stairs-down';

export const TILES: readonly Tile[] = [
  'empty',
  'wall',
  'dot',
  'apple',
  'banana',
  'power-up',
  'stairs-up',
  'stairs-down',
];

/** How levels and snapshots write each of {@link TILES}. */
export const SYMBOLS = ' %.abo<>';

export function symbolOf(tile: Tile): string {
  return SYMBOLS[TILES.indexOf(tile)]!;
}

export function isStaircase(tile: Tile): boolean {
  return tile === 'stairs-up' || tile === 'stairs-down';
}

/** Whether fruit takes this tile, as it does dots and other fruit. */
export function isFood(tile: Tile): boolean {
  return tile === 'dot' || tile === 'apple' || tile === 'banana';
}

/** Whether Pacman collects this tile by entering it. */
export function isItem(tile: Tile): boolean {
  return isFood(tile) || tile === 'power-up';
}
