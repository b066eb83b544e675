import { appleSquare } from '../rules/collect.js';
import { WAYS } from '../rules/direction.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import type { Budget } from './budget.js';
import { UNREACHED, distancesFrom } from './distances.js';

// On a large level only a sample of the dots is measured. The bound is then weaker, but still valid.
const MAX_TARGETS = 128;
const MAX_MEASURED_TILES = 2 ** 23;

/** A dot that the bound takes into account. */
interface Target {
  readonly dot: Cell;
  /** From each cell, the moves to the nearest place where the dot can be taken. */
  readonly distances: Int32Array;
  /** For each target, the fewest moves between taking this one and taking that one. */
  readonly gaps: number[];
}

/**
 * The heuristic of A*: a lower bound on the moves needed to win, from any state that follows `start`.
 *
 * It relaxes the game: there are no ghosts, every wall that an apple could destroy is open, and
 * fruit is never used up. Pacman must still reach a first dot and then visit the others, so the
 * bound is the distance to the nearest dot plus the length of the dots' minimum spanning tree.
 */
export class LowerBound {
  readonly #targets: Target[];
  readonly #hasFruit: boolean;

  constructor(
    start: State,
    private readonly budget: Budget,
  ) {
    const { grid } = start;
    const count = Math.min(start.dotsLeft, MAX_TARGETS, (MAX_MEASURED_TILES / grid.size) | 0);
    budget.reserve(4 * (count + 2) * grid.size);
    budget.spend(2 * count * grid.size);

    const apples = start.cellsWith('apple');
    // Distances are measured from the dots to Pacman, so if he starts in a wall it must be open.
    const opens = new Uint8Array(grid.size).fill(1, start.pacman, start.pacman + 1);
    for (const apple of apples) for (const cell of appleSquare(grid, apple)) opens[cell] = 1;
    const mayOpen = (wall: Cell): boolean => opens[wall] === 1;
    this.#hasFruit = apples.length + start.cellsWith('banana').length > 0;

    const dots = start.cellsWith('dot');
    const sample = Array.from({ length: count }, (_, n) => dots[((n * dots.length) / count) | 0]!);
    const places = sample.map((dot) => placesThatTake(dot, start, mayOpen));
    this.#targets = sample.map((dot, n) => {
      const distances = distancesFrom(start, places[n]!, mayOpen);
      const gaps = places.map((cells) => Math.min(...cells.map((cell) => distances[cell]!)));
      return { dot, distances, gaps };
    });
  }

  /** The spanning tree's length, by Prim's algorithm. It changes only when a dot is eaten. */
  treeLength(state: State): number {
    const targets = this.#targets;
    const outside: number[] = [];
    targets.forEach(({ dot }, n) => state.tiles.at(dot) === 'dot' && outside.push(n));
    const nearest = outside.map(() => UNREACHED);
    this.budget.spend(outside.length ** 2 / 32);

    let treeLength = 0;
    for (let last = outside.length - 1; last > 0; last--) {
      const { gaps } = targets[outside[last]!]!;
      let next = 0;
      for (let i = 0; i < last; i++) {
        nearest[i] = Math.min(nearest[i]!, gaps[outside[i]!]!);
        if (nearest[i]! < nearest[next]!) next = i;
      }
      treeLength += nearest[next]!;
      [outside[next], outside[last - 1]] = [outside[last - 1]!, outside[next]!];
      nearest[next] = nearest[last - 1]!;
    }
    return treeLength;
  }

  /** The bound for an unfinished game, given its {@link treeLength}. It is at least 1. */
  movesLeft(state: State, treeLength: number): number {
    // The distances run from the dots to Pacman, so on a staircase he is looked up at its other end.
    const pacman = state.landing(state.pacman);
    let approach = UNREACHED;
    for (const { dot, distances } of this.#targets) {
      if (distances[pacman]! < approach && state.tiles.at(dot) === 'dot') {
        approach = distances[pacman]!;
      }
    }
    this.budget.spend(this.#targets.length / 4);
    const byTargets = approach === UNREACHED ? 0 : approach + treeLength;
    return Math.max(byTargets, this.#hasFruit ? 0 : state.dotsLeft, 1);
  }
}

/** The dot's own cell, and those of the fruit that could reach it. */
function placesThatTake(dot: Cell, state: State, mayOpen: (wall: Cell) => boolean): Cell[] {
  const { grid, tiles } = state;
  const places = [dot, ...appleSquare(grid, dot).filter((cell) => tiles.at(cell) === 'apple')];
  for (const way of WAYS) {
    for (const cell of grid.line(dot, way)) {
      if (state.isWall(cell) && !mayOpen(cell)) break;
      if (tiles.at(cell) === 'banana') places.push(cell);
    }
  }
  return places;
}
