import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import type { Budget } from './budget.js';
import { GreedySearch, type SearchResult } from './greedy-search.js';
import { seededRandom } from './random.js';
import type { Solution } from './solution.js';
import type { Successor } from './successor.js';
import { BreadthFirstSearch } from './breadth-first-search.js';

/**
 * Finds a win of any length, by restarting a randomized greedy search with more and more states.
 *
 * A greedy search stalls when it leaves behind a dot that the ghosts then guard forever. So after a
 * failure, one leftover dot is marked as hard, and a much smaller game is searched that has only
 * the hard dots. Dots affect nothing but the moment of winning. So if the smaller game cannot be
 * won, neither can the whole one. If it can, the search of the whole game continues from its moves.
 *
 * @param ghostsSeeDots - Whether a policy steers the ghosts. A policy may react to the dots, so the
 * smaller game proves nothing and is skipped.
 */
export function findAnyWin(
  start: State,
  successor: Successor,
  budget: Budget,
  ghostsSeeDots: boolean,
): Solution {
  const bfs = new BreadthFirstSearch(start.grid);
  budget.reserve(BreadthFirstSearch.BYTES_PER_TILE * start.grid.size);
  const randomBelow = seededRandom(0);
  let states = 1000 + 16 * start.dotsLeft;
  const search = (from: State): SearchResult => {
    const maxStates = Math.min(states, budget.maxStates);
    return new GreedySearch({ maxStates, budget, successor, bfs, randomBelow }).run(from);
  };
  const hardDots = new Set<Cell>();
  const noteHardDot = (state: State): unknown =>
    hardDots.add(state.cellsWith('dot')[randomBelow(state.dotsLeft)]!);

  for (; ; states *= growthAfter(states)) {
    const whole = search(start);
    if (whole.outcome === 'win') return whole;
    if (whole.outcome === 'no-win') return { outcome: 'no-win' };
    if (hardDots.size === 0) noteHardDot(whole.best);

    budget.spend(start.grid.size + 8 * start.dotsLeft);
    const triesPart = !ghostsSeeDots && hardDots.size < start.dotsLeft && budget.allows(0);
    const part = triesPart ? search(withOnly(hardDots, start)) : whole;
    if (part.outcome === 'no-win') return { outcome: 'no-win' };
    if (part.outcome === 'win') {
      // The last move ended the smaller game before the ghosts moved. Here it may lose, so drop it.
      const opening = part.moves.slice(0, -1);
      const rest = search(opening.reduce(successor, start));
      if (rest.outcome === 'win') return { outcome: 'win', moves: opening.concat(rest.moves) };
      noteHardDot(rest.best);
    }
    if (whole.outcome === 'over-budget' || states >= budget.maxStates)
      return { outcome: 'gave-up' };
  }
}

/** Short searches are cheap, so many are tried before the long ones that a proof needs. */
function growthAfter(states: number): number {
  return states < 12_000 ? 1.2 : 6;
}

function withOnly(dots: ReadonlySet<Cell>, start: State): State {
  const state = start.copy();
  for (const cell of start.cellsWith('dot')) {
    if (!dots.has(cell)) state.tiles = state.tiles.cleared(cell);
  }
  state.dotsLeft = dots.size;
  return state;
}
