import type { Direction } from '../rules/direction.js';
import { check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import { seededDraws } from './random.js';
import { hasSealedDot } from './reach.js';
import { Search } from './search.js';
import { Wayfinder } from './wayfinder.js';

/** What {@link solve} found. */
export type Solution =
  | {
      /** The game can be won. */
      outcome: 'win';
      /** Moves that win it, seldom the fewest. Some may be bumps, which wait for a ghost to pass. */
      moves: Direction[];
    }
  | {
      /** `no-win` is a proof that no moves win. `gave-up` says only that the budget ran out. */
      outcome: 'no-win' | 'gave-up';
    };

/** Leaves a quarter of 256 MiB for the garbage collector to work in. */
const DEFAULT_BYTES = 201_326_592;
/** Well inside Node's default heap, so that no `maxStates` can crash the process. */
const MOST_BYTES = 1_073_741_824;
const MOST_URGENT = 6;

/**
 * Searches for moves that win a game from where it stands, against ghosts that follow the rules.
 * The game is not touched, and the same game always gives the same answer.
 *
 * A maze of the usual size takes milliseconds. At worst, time and memory grow with the budget.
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
     * The most states to hold at once. A game with no more states than this always gets a definite
     * answer, as long as they fit in about 1 GiB. By default, as many as fit in about 256 MiB.
     */
    maxStates?: number;
  } = {},
): Solution {
  const start = Game.stateOf(game);
  const { maxStates } = check.object(options, 'options');
  if (maxStates !== undefined) check.integer(maxStates, 'options.maxStates', 1);

  if (start.status === 'won') return { outcome: 'win', moves: [] };
  if (start.status === 'lost' || hasSealedDot(start)) return { outcome: 'no-win' };
  return maxStates === undefined
    ? searchWithRestarts(start, Infinity, DEFAULT_BYTES)
    : searchWithRestarts(start, maxStates, MOST_BYTES);
}

/**
 * A greedy search stalls when it leaves behind a dot that the ghosts then guard for good. So each
 * search gets a small budget, and the next, with a larger one, goes for such a dot first.
 */
function searchWithRestarts(start: State, maxStates: number, bytes: number): Solution {
  const wayfinder = new Wayfinder(start.grid);
  const maxBytes = bytes - Wayfinder.BYTES_PER_TILE * start.grid.size;
  const draw = seededDraws(0);
  let urgent: Cell[] = [];

  for (let budget = 1000 + 16 * start.dotsLeft; ; budget *= growthAfter(budget)) {
    const options = { maxStates: Math.min(budget, maxStates), maxBytes, wayfinder, draw };
    const result = new Search({ ...options, urgent }).run(start);
    if (result.outcome !== 'stalled') return result;

    const stubborn =
      urgent.find((cell) => result.best.tiles.at(cell) === 'dot') ?? pickDot(result.best, draw);
    if (start.dotsLeft > 1) {
      const alone = new Search({ ...options, urgent: [stubborn] }).run(withOneDot(start, stubborn));
      if (alone.outcome === 'no-win') return alone;
    }
    if (result.isOutOfMemory || budget >= maxStates) return { outcome: 'gave-up' };
    // If going for it first did not help, it may be one that has to be eaten last.
    urgent =
      stubborn === urgent[0]
        ? []
        : [stubborn, ...urgent.filter((cell) => cell !== stubborn)].slice(0, MOST_URGENT);
  }
}

/** Short searches are cheap, so many are tried before the long ones that a proof needs. */
function growthAfter(budget: number): number {
  return budget < 20_000 ? 1.2 : 4;
}

function pickDot(state: State, draw: (bound: number) => number): Cell {
  return state.dots()[draw(state.dotsLeft)]!;
}

/**
 * Dots change nothing but the moment of winning. So if this far smaller game cannot be won, that
 * dot can never be eaten, and the whole game cannot be won either.
 */
function withOneDot(start: State, kept: Cell): State {
  const state = start.copy();
  for (const cell of start.dots()) if (cell !== kept) state.tiles = state.tiles.cleared(cell);
  state.dotsLeft = 1;
  return state;
}
