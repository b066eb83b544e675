import { WAYS, type Direction } from '../rules/direction.js';
import type { Cell, Grid } from '../rules/grid.js';
import type { State } from '../rules/state.js';

/**
 * Finds shortest paths around walls, across edges and over staircases, ignoring ghosts. Its arrays
 * are reused, so a search costs only the cells that it reaches.
 */
export class BreadthFirstSearch {
  static readonly BYTES_PER_TILE = 8;

  /** For each cell, the cell from which it was reached, plus 1. So 0 means not reached. */
  readonly #sources: Int32Array;
  readonly #queue: Int32Array;
  #reached = 0;

  constructor(grid: Grid) {
    this.#sources = new Int32Array(grid.size);
    this.#queue = new Int32Array(grid.size);
  }

  /** How many cells the last search reached, which is what it cost. */
  get reached(): number {
    return this.#reached;
  }

  /** The nearest cell that is a goal. Among equals, the order of `ways` decides. */
  search(
    state: State,
    starts: readonly Cell[],
    isGoal: (cell: Cell) => boolean,
    ways: readonly Direction[] = WAYS,
  ): Cell | undefined {
    while (this.#reached > 0) this.#sources[this.#queue[--this.#reached]!] = 0;
    for (const start of starts) this.#reach(start, start);

    for (let next = 0; next < this.#reached; next++) {
      const cell = this.#queue[next]!;
      if (isGoal(cell)) return cell;
      for (const way of ways) {
        const to = state.grid.neighbor(cell, way);
        if (!state.isWall(to)) this.#reach(state.landing(to), cell);
      }
    }
    return undefined;
  }

  /** The cell before this one on its shortest path. A start is its own source. */
  sourceOf(cell: Cell): Cell | undefined {
    const source = this.#sources[cell]!;
    return source === 0 ? undefined : source - 1;
  }

  /** The path from a cell that was reached back to its start, both included. */
  pathBack(from: Cell): Cell[] {
    const path = [from];
    for (let cell = from; this.sourceOf(cell) !== cell;) path.push((cell = this.sourceOf(cell)!));
    return path;
  }

  #reach(cell: Cell, source: Cell): void {
    if (this.#sources[cell] !== 0) return;
    this.#sources[cell] = source + 1;
    this.#queue[this.#reached++] = cell;
  }
}
