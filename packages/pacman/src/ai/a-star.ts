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

/** A resumable A* search. Its heuristic is admissible but not consistent, so it may reopen a state. */
export class AStarSearch {
  /** The memory that its states take. */
  bytes = 0;
  readonly #bound: LowerBound;
  #visited = new Visited<Node>();
  #frontier = new Heap<Node>();
  #isAbandoned = false;

  constructor(
    start: State,
    private readonly successor: Successor,
    private readonly budget: Budget,
  ) {
    this.#bound = new LowerBound(start, budget);
    this.#open(start);
  }

  /** Searches on for this much work. After `gave-up` it can be run again, if the budget allows. */
  run(work: number): Solution {
    const { successor, budget } = this;
    const pauseAt = budget.workLeft - work;
    while (!this.#isAbandoned && budget.workLeft > pauseAt) {
      const node = this.#frontier.pop();
      if (!node) return { outcome: 'no-win' };
      if (this.#visited.get(node.state) !== node) continue;
      for (const move of WAYS) {
        if (!budget.allows(this.bytes)) return this.#abandon();
        const state = successor(node.state, move);
        // No bound is below 1, so nothing on the frontier can win sooner.
        if (state.status === 'won') return { outcome: 'win', moves: [...movesTo(node), move] };
        if (state.status === 'lost') continue;
        if ((this.#visited.get(state)?.turns ?? Infinity) <= node.turns + 1) continue;
        this.#open(state, node, move);
        this.bytes += bytesOf(state, node.state);
        if (this.#visited.size > budget.maxStates) return this.#abandon();
      }
    }
    return { outcome: 'gave-up' };
  }

  #open(state: State, parent?: Node, move?: Node['move']): void {
    const turns = parent ? parent.turns + 1 : 0;
    const treeLength =
      parent?.state.dotsLeft === state.dotsLeft ? parent.treeLength : this.#bound.treeLength(state);
    // The fraction only breaks ties, in favor of the node that is farther along.
    const priority = turns + this.#bound.movesLeft(state, treeLength) + 1 / (turns + 2);
    const node = { state, parent, move, turns, treeLength, priority };
    this.#visited.set(node);
    this.#frontier.push(node);
  }

  /** Ends the search for good, and frees its memory for the sweep. */
  #abandon(): Solution {
    this.#isAbandoned = true;
    this.#visited = new Visited();
    this.#frontier = new Heap();
    this.bytes = 0;
    return { outcome: 'gave-up' };
  }
}
