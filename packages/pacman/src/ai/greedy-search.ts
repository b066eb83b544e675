import { WAYS, type Direction } from '../rules/direction.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import type { Tile } from '../rules/tile.js';
import { bytesOf, type Budget } from './budget.js';
import { Heap } from './heap.js';
import type { RandomBelow } from './random.js';
import type { Successor } from './successor.js';
import { Visited, movesTo, type Visit } from './visited.js';
import type { BreadthFirstSearch } from './breadth-first-search.js';

export interface SearchOptions {
  readonly maxStates: number;
  readonly budget: Budget;
  readonly successor: Successor;
  readonly bfs: BreadthFirstSearch;
  readonly randomBelow: RandomBelow;
}

export type SearchResult =
  | { outcome: 'win'; moves: Direction[] }
  | {
      outcome: 'no-win' | 'out-of-states' | 'over-budget';
      /** The state with the fewest dots. */
      best: State;
    };

interface Node extends Visit {
  /** The turns since a dot was last eaten. */
  readonly idle: number;
  /** The planned path to the next goal, goal first. It is dropped when Pacman leaves it. */
  readonly route: readonly Cell[] | undefined;
  /** The steps to that goal: Pacman's index in `route`, or an estimate if there is no route. */
  readonly distance: number;
  readonly priority: number;
}

type Plan = Pick<Node, 'route' | 'distance'>;

const NO_PLAN: Plan = { route: undefined, distance: 0 };

const ROUTE_BYTES = 160;
const ROUTE_CELL_BYTES = 12;

// Planning routes must not take most of the time. It may visit the whole map this many times, plus
// some tiles for each state that the search has seen.
const PLANNING_PASSES = 16;
const PLANNING_TILES_PER_STATE = 32;

/** Larger than the rest of any priority, so that a state with fewer dots always comes first. */
const DOT_WEIGHT = 2 ** 28;

/**
 * A greedy best-first search that heads for the nearest dot. It skips only lost and repeated states,
 * so an empty frontier proves that there is no win. Routes and random numbers affect only the order.
 */
export class GreedySearch {
  readonly #visited = new Visited<Node>();
  readonly #frontier = new Heap<Node>();
  readonly #ways: Direction[] = [];
  #bytes = 0;
  #plannedTiles = 0;

  constructor(private readonly options: SearchOptions) {
    // Shuffles the directions, so that each restart breaks ties differently.
    for (const way of WAYS) this.#ways.splice(options.randomBelow(this.#ways.length + 1), 0, way);
  }

  run(start: State): SearchResult {
    const { maxStates, budget, successor } = this.options;
    this.#open(start, undefined, undefined, NO_PLAN);
    let best = start;

    for (let node; (node = this.#frontier.pop());) {
      if (node.state.dotsLeft < best.dotsLeft) best = node.state;
      const plan = node.route ? node : this.#plan(node);
      // Moves into walls are tried too, because a bump is the only way to wait.
      for (const move of this.#ways) {
        if (!budget.allows(this.#bytes)) return { outcome: 'over-budget', best };
        const state = successor(node.state, move);
        if (state.status === 'won') return { outcome: 'win', moves: [...movesTo(node), move] };
        if (state.status === 'lost' || this.#visited.get(state)) continue;
        this.#bytes += bytesOf(state, node.state);
        if (this.#visited.size >= maxStates) return { outcome: 'out-of-states', best };
        this.#open(state, node, move, follow(plan, state.pacman));
      }
    }
    return { outcome: 'no-win', best };
  }

  #open(state: State, parent: Node | undefined, move: Node['move'], plan: Plan): void {
    const hasEaten = parent?.state.dotsLeft !== state.dotsLeft;
    const idle = hasEaten ? 0 : parent.idle + 1;
    const { route, distance } = hasEaten ? NO_PLAN : plan;
    // Idle turns are penalized, so that Pacman does not wait forever beside a guarded dot.
    const priority =
      state.dotsLeft * DOT_WEIGHT + 4 * distance + 2 * idle + this.options.randomBelow(2);
    const node = { state, parent, move, idle, route, distance, priority };
    this.#visited.set(node);
    this.#frontier.push(node);
  }

  /** Plans a route to the nearest dot, unless planning has used up its allowance. */
  #plan(node: Node): Plan {
    const { state } = node;
    const { bfs, budget } = this.options;
    const allowance =
      PLANNING_PASSES * state.grid.size + PLANNING_TILES_PER_STATE * this.#visited.size;
    if (this.#plannedTiles > allowance) return node;

    const nearest = (tile: Tile): Cell | undefined => {
      const isGoal = (cell: Cell): boolean =>
        cell !== state.pacman && state.tiles.at(cell) === tile;
      const goal = bfs.search(state, [state.pacman], isGoal, this.#ways);
      this.#plannedTiles += bfs.reached;
      budget.spend(bfs.reached);
      return goal;
    };
    // The last dots may be walled in until an apple is eaten.
    const goal = nearest('dot') ?? nearest('apple');
    if (goal === undefined) return node;

    const route = bfs.pathBack(goal);
    this.#bytes += ROUTE_BYTES + ROUTE_CELL_BYTES * route.length;
    return { route, distance: route.length - 1 };
  }
}

/** The plan after a move that has left Pacman on this cell. */
function follow({ route, distance }: Plan, pacman: Cell): Plan {
  if (distance === 1 && route?.[0] === pacman) return NO_PLAN;
  if (distance > 1 && route?.[distance - 1] === pacman) return { route, distance: distance - 1 };
  if (distance > 0 && route?.[distance] === pacman) return { route, distance };
  return { route: undefined, distance: distance + 1 };
}
