import type { Direction } from '../rules/direction.js';
import { check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import { playTurn } from '../rules/turn.js';
import { seededDraws } from './random.js';
import { hasSealedDot } from './reach.js';
import { Search, type SearchResult } from './search.js';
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
    maxStates?: number | undefined;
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
 * A greedy search stalls when it leaves behind a dot that the ghosts then guard for good. So it gets
 * a small budget, and the dots that it leaves are tried on their own, in a far smaller game.
 *
 * Dots change nothing but the moment of winning. So if that smaller game cannot be won, neither can
 * the whole one; and if it can, its moves are an opening after which only easy dots are left.
 */
function searchWithRestarts(start: State, maxStates: number, bytes: number): Solution {
  const wayfinder = new Wayfinder(start.grid);
  const maxBytes = bytes - Wayfinder.BYTES_PER_TILE * start.grid.size;
  const draw = seededDraws(0);
  let budget = 1000 + 16 * start.dotsLeft;
  const search = (from: State): SearchResult =>
    new Search({ maxStates: Math.min(budget, maxStates), maxBytes, wayfinder, draw }).run(from);
  const hardDots = new Set<Cell>();
  const noteHardDot = (state: State): unknown => hardDots.add(state.dots()[draw(state.dotsLeft)]!);

  for (; ; budget *= growthAfter(budget)) {
    const whole = search(start);
    if (whole.outcome === 'win') return whole;
    if (whole.outcome === 'no-win') return { outcome: 'no-win' };
    if (hardDots.size === 0) noteHardDot(whole.best);

    const part = hardDots.size < start.dotsLeft ? search(withOnly(hardDots, start)) : whole;
    if (part.outcome === 'no-win') return { outcome: 'no-win' };
    if (part.outcome === 'win') {
      // In the whole game the ghosts reply to the last move, so that one is searched for again.
      const opening = part.moves.slice(0, -1);
      const rest = search(opening.reduce((state, move) => playTurn(state, move), start));
      if (rest.outcome === 'win') return { outcome: 'win', moves: opening.concat(rest.moves) };
      noteHardDot(rest.best);
    }
    if (whole.outcome === 'out-of-memory' || budget >= maxStates) return { outcome: 'gave-up' };
  }
}

/** Short searches are cheap, so many are tried before the long ones that a proof needs. */
function growthAfter(budget: number): number {
  return budget < 12_000 ? 1.2 : 6;
}

function withOnly(dots: ReadonlySet<Cell>, start: State): State {
  const state = start.copy();
  for (const cell of start.dots()) if (!dots.has(cell)) state.tiles = state.tiles.cleared(cell);
  state.dotsLeft = dots.size;
  return state;
}
