import { WAYS } from '../rules/direction.js';
import type { State } from '../rules/state.js';
import { bytesOf, type Budget } from './budget.js';
import { Heap } from './heap.js';
import { LowerBound } from './lower-bound.js';
import type { Solution } from './solution.js';
import type { Successor } from './successor.js';
import { Visited, movesTo, type Visit } from './visited.js';

interface Node extends Visit {
  readonly turns: number;
  readonly treeLength: number;
  readonly priority: number;
}

/** A* search. The heuristic is admissible but not consistent, so a state may be reopened. */
export function findShortestWin(start: State, successor: Successor, budget: Budget): Solution {
  const bound = new LowerBound(start, budget);
  const visited = new Visited<Node>();
  const frontier = new Heap<Node>();
  const open = (state: State, parent?: Node, move?: Node['move']): void => {
    const turns = parent ? parent.turns + 1 : 0;
    const treeLength =
      parent?.state.dotsLeft === state.dotsLeft ? parent.treeLength : bound.treeLength(state);
    // The fraction only breaks ties, in favor of the node that is farther along.
    const priority = turns + bound.movesLeft(state, treeLength) + 1 / (turns + 2);
    const node = { state, parent, move, turns, treeLength, priority };
    visited.set(node);
    frontier.push(node);
  };

  open(start);
  let bytes = 0;
  for (let node; (node = frontier.pop());) {
    if (visited.get(node.state) !== node) continue;
    for (const move of WAYS) {
      if (!budget.allows(bytes)) return { outcome: 'gave-up' };
      const state = successor(node.state, move);
      // No bound is below 1, so nothing on the frontier can win sooner.
      if (state.status === 'won') return { outcome: 'win', moves: [...movesTo(node), move] };
      if (state.status === 'lost') continue;
      if ((visited.get(state)?.turns ?? Infinity) <= node.turns + 1) continue;
      open(state, node, move);
      bytes += bytesOf(state, node.state);
      if (visited.size > budget.maxStates) return { outcome: 'gave-up' };
    }
  }
  return { outcome: 'no-win' };
}
