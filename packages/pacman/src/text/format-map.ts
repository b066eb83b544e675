import { check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Cell } from '../rules/grid.js';
import type { Tile } from '../rules/tile.js';

const PACMAN = '^_^';
const GHOST = 'O_O';
const DRAWINGS: Readonly<Record<Tile, string>> = {
  empty: '   ',
  wall: '|||',
  dot: ' . ',
  apple: ' a ',
  banana: ' b ',
  'power-up': '<o>',
  'stairs-up': '__/',
  'stairs-down': '\\__',
};

/** A floor's drawing, a row of tiles at a time. */
export function* drawFloor(game: Game, floor?: number): Generator<string> {
  const { grid, tiles, pacman, ghosts } = Game.stateOf(game);
  const first = grid.locate({ floor: floor ?? grid.floorOf(pacman), row: 0, col: 0 });
  const ghostCells = ghosts.cells();
  const draw = (cell: Cell): string => {
    const tile = tiles.at(cell);
    if (tile === 'wall') return DRAWINGS.wall;
    if (cell === pacman) return PACMAN;
    return ghostCells.has(cell) ? GHOST : DRAWINGS[tile];
  };

  const rule = `${'-'.repeat(4 * grid.cols + 1)}\n`;
  yield rule;
  for (let start = first; start < first + grid.area; start += grid.cols) {
    const drawings: string[] = [];
    for (let col = 0; col < grid.cols; col++) drawings.push(draw(start + col));
    yield `|${drawings.join('|')}|\n${rule}`;
  }
}

/**
 * Draws one floor as the console does, each line ending in `\n`. A wall hides Pacman, who hides a
 * ghost, which hides an item. O(tiles on the floor + ghosts).
 *
 * @throws `OFF_MAP` for a floor that the level does not have. `INVALID_ARGUMENT` for anything but
 * a game, or for a bad option.
 *
 * @example
 * ```ts
 * import { Game, LevelBuilder } from '@linkworks/pacman';
 * import { formatMap } from '@linkworks/pacman/text';
 *
 * const builder = new LevelBuilder({ rows: 1, cols: 5 }).wall(0, 2, 0, 2).powerUp(0, 4);
 * console.log(formatMap(new Game(builder.ghost(0, 3, 'up').build())).trimEnd());
 * // => ---------------------
 * // => |^_^| . |||||O_O|<o>|
 * // => ---------------------
 * ```
 */
export function formatMap(
  game: Game,
  options: {
    /** The floor to draw. Pacman's by default. */
    floor?: number | undefined;
  } = {},
): string {
  const { floor } = check.object(options, 'options');
  if (floor !== undefined) check.integer(floor, 'options.floor');
  return [...drawFloor(game, floor)].join('');
}
