import { appleSquare } from '../rules/collect.js';
import { WAYS } from '../rules/direction.js';
import { check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import { findAnyWin } from './any-win.js';
import { Budget } from './budget.js';
import type { GhostPolicy } from './ghost-policies.js';
import { findShortestWin } from './shortest.js';
import type { Solution } from './solution.js';
import { successorFor } from './successor.js';

/**
 * Searches for moves that win a game from where it stands. The game is not touched, and the same
 * call always gives the same answer.
 *
 * Finding a win on a maze of the usual size takes milliseconds. On a level of any size, it answers
 * `gave-up` when its budget runs out: by default, at about 256 MiB or after some seconds.
 *
 * @throws `INVALID_ARGUMENT` for anything but a game, for a bad option, or for a policy that is seen
 * to be random. A reply that `move` would refuse gets the same `ILLEGAL_MOVE` or `INVALID_ARGUMENT`.
 *
 * @example
 * ```ts
 * import { Game, maze } from '@linkworks/pacman';
 * import { solve } from '@linkworks/pacman/ai';
 *
 * const game = new Game(maze('crossroads'));
 * const solution = solve(game);
 * if (solution.outcome === 'win') for (const direction of solution.moves) game.move(direction);
 * console.log(game.status); // => won
 * ```
 */
export function solve(
  game: Game,
  options: {
    /**
     * Whether to find the fewest moves, and prove it. The answer is then never a longer win. With
     * many dots it may be `gave-up`, unless the maze is narrow and has one floor, no ghosts and no
     * fruit. False by default.
     */
    shortest?: boolean | undefined;
    /**
     * Steers the ghosts, which otherwise follow the rules. Its reply must depend on nothing but the
     * game and the move, as that of {@link chasingGhosts} does. Play the win with the same policy.
     */
    ghosts?: GhostPolicy | undefined;
    /**
     * The most states to hold at once: any safe integer from 1. By default, as many as fit in about
     * 256 MiB. A large value raises the limits to about 1 GiB and up to eight times the time. A game
     * with at most this many states gets a definite answer, unless memory or time runs out first.
     */
    maxStates?: number | undefined;
  } = {},
): Solution {
  const start = Game.stateOf(game);
  const { shortest = false, ghosts, maxStates } = check.object(options, 'options');
  check.boolean(shortest, 'options.shortest');
  if (ghosts !== undefined) check.callback(ghosts, 'options.ghosts');
  if (maxStates !== undefined) check.integer(maxStates, 'options.maxStates', 1);

  if (start.status === 'won') return { outcome: 'win', moves: [] };
  if (start.status === 'lost' || hasUnreachableDot(start)) return { outcome: 'no-win' };
  const budget = new Budget(maxStates);
  const successor = successorFor(ghosts, budget);
  return shortest
    ? findShortestWin(start, successor, budget)
    : findAnyWin(start, successor, budget, ghosts !== undefined);
}

/**
 * A flood fill that finds whether walls cut off some dot, even with no ghosts and after every
 * reachable apple is eaten. Bananas are ignored: they take only dots that Pacman could walk to.
 */
function hasUnreachableDot(state: State): boolean {
  const { grid, tiles } = state;
  const isReached = new Uint8Array(grid.size);
  const queue = new Int32Array(grid.size);
  let reached = 0;
  const reach = (cell: Cell): void => {
    if (isReached[cell]) return;
    isReached[cell] = 1;
    queue[reached++] = cell;
  };

  reach(state.pacman);
  let dots = 0;
  for (let next = 0; next < reached && dots < state.dotsLeft; next++) {
    const cell = queue[next]!;
    const tile = tiles.at(cell);
    if (tile === 'dot') dots++;
    if (tile === 'apple') appleSquare(grid, cell).forEach(reach);
    reach(state.landing(cell));
    for (const way of WAYS) {
      const to = grid.neighbor(cell, way);
      if (!state.isWall(to)) reach(to);
    }
  }
  return dots < state.dotsLeft;
}
