import { WAYS } from '../rules/direction.js';
import { Game } from '../rules/game.js';
import { checkPosition, type Cell, type Position } from '../rules/grid.js';
import type { State } from '../rules/state.js';

/** The distance to a cell that is cut off. Unlike `Infinity`, it fits an `Int32Array`. */
export const UNREACHED = 2 ** 28;

const CACHE_BYTES = 268_435_456;

/**
 * For each cell, the fewest moves that take Pacman there from the nearest of `starts`, ignoring
 * ghosts and fruit. O(tiles).
 *
 * @param mayOpen - Whether an apple might destroy a wall. Such a wall counts both ways: Pacman can
 * bump into it, and he can enter it.
 */
export function distancesFrom(
  state: State,
  starts: readonly Cell[],
  mayOpen?: (wall: Cell) => boolean,
): Int32Array {
  const { grid } = state;
  const distances = new Int32Array(grid.size).fill(UNREACHED);
  const queue = new Int32Array(grid.size);
  let reached = 0;
  const reach = (cell: Cell, distance: number): void => {
    if (distances[cell] !== UNREACHED) return;
    distances[cell] = distance;
    queue[reached++] = cell;
  };

  for (const start of starts) reach(start, 0);
  for (let next = 0; next < reached; next++) {
    const cell = queue[next]!;
    const distance = distances[cell]! + 1;
    for (const way of WAYS) {
      const to = grid.neighbor(cell, way);
      const isWall = state.isWall(to);
      // If he stands on a staircase, bumping into a wall takes him to its other end.
      reach(state.landing(isWall ? cell : to), distance);
      if (isWall && mayOpen?.(to)) reach(to, distance);
    }
  }
  return distances;
}

/**
 * Makes a function that gives the fewest moves that take Pacman from one position to another, over
 * edges and staircases, or `Infinity` if walls cut it off. Ghosts and fruit play no part. It keeps
 * the walls as they are now, so make a new function after an apple is eaten. O(1).
 *
 * The first distance from a position costs O(tiles), and later ones from it O(1). The function
 * remembers up to 256 MiB of them, at four bytes a tile for each `from`.
 *
 * @throws `INVALID_ARGUMENT` for anything but a game. The function throws it for anything but a
 * position, and `OFF_MAP` for one that the level does not have.
 *
 * @example
 * ```ts
 * import { Game } from '@linkworks/pacman';
 * import { mazeDistances } from '@linkworks/pacman/ai';
 * import { parseLayout } from '@linkworks/pacman/text';
 *
 * const game = new Game(parseLayout('P.%.%..'));
 * const distance = mazeDistances(game);
 * console.log(game.dots().map((dot) => distance(game.pacman, dot))); // => [ 1, Infinity, 2, 1 ]
 * ```
 */
export function mazeDistances(game: Game): (from: Position, to: Position) => number {
  const state = Game.stateOf(game);
  const { grid } = state;
  const cache = new Map<Cell, Int32Array>();
  return (from, to) => {
    const start = grid.locate(checkPosition(from, 'from'));
    const end = grid.locate(checkPosition(to, 'to'));
    let distances = cache.get(start);
    if (!distances) {
      distances = distancesFrom(state, [start]);
      if (cache.size * distances.byteLength >= CACHE_BYTES) cache.clear();
      cache.set(start, distances);
    }
    return distances[end] === UNREACHED ? Infinity : distances[end]!;
  };
}
