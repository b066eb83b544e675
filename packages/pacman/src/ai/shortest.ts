import type { State } from '../rules/state.js';
import { AStarSearch } from './a-star.js';
import type { Budget } from './budget.js';
import type { Solution } from './solution.js';
import type { Successor } from './successor.js';
import { planSweep, sweep } from './sweep.js';

// The work that A* does before a sweep is even planned. It is more than planning costs.
const HEAD_START = 500_000;
const HEAD_START_PER_TILE = 200;

/**
 * Finds a shortest win by one of two exact methods. A* handles every game, and is quick with few
 * dots or in open rooms. The sweep handles any number of dots, but only in a narrow maze.
 *
 * A* goes first, for twice the sweep's estimated cost, so a game that suits A* is slowed by half at
 * most. If the sweep might not finish in what that leaves, A* may use the whole budget first.
 */
export function findShortestWin(start: State, successor: Successor, budget: Budget): Solution {
  const search = new AStarSearch(start, successor, budget);
  let solution = search.run(HEAD_START + HEAD_START_PER_TILE * start.grid.size);
  if (solution.outcome !== 'gave-up') return solution;

  const plan = planSweep(start, budget);
  if (!plan) return search.run(Infinity);
  solution = search.run(4 * plan.work <= budget.workLeft ? 2 * plan.work : Infinity);
  if (solution.outcome !== 'gave-up' || plan.work > budget.workLeft) return solution;

  solution = sweep(start, plan, budget, search.bytes);
  return solution.outcome === 'gave-up' ? search.run(Infinity) : solution;
}
