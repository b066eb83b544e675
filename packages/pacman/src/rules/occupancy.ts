import { FEW_GHOSTS, type Ghosts, type Slot } from './ghosts.js';
import type { Cell } from './grid.js';

/** Which cells hold a ghost while the ghosts move. Each call is O(1), however many there are. */
export class Occupancy {
  readonly #cells: Cell[];
  readonly #index: Set<Cell> | undefined;

  constructor(ghosts: Ghosts) {
    this.#cells = ghosts.map((slot) => ghosts.cellOf(slot));
    this.#index = ghosts.count > FEW_GHOSTS ? new Set(this.#cells) : undefined;
  }

  has(cell: Cell): boolean {
    return this.#index ? this.#index.has(cell) : this.#cells.includes(cell);
  }

  /** Takes a ghost off the board, so that it does not block its own move. */
  lift(slot: Slot): void {
    this.#index?.delete(this.#cells[slot]!);
    this.#cells[slot] = -1;
  }

  put(slot: Slot, cell: Cell): void {
    this.#index?.add(cell);
    this.#cells[slot] = cell;
  }
}
