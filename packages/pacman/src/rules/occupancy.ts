import { FEW_GHOSTS, type Ghosts, type Slot } from './ghosts.js';
import type { Cell } from './grid.js';

/**
 * Which cells hold a ghost while the ghosts move. Each call is O(1), however many there are.
 * Pacman's cell never counts, as only ghosts that he has just eaten are there.
 */
export class Occupancy {
  readonly #ghosts: Ghosts;
  readonly #pacman: Cell;
  readonly #index: Set<Cell> | undefined;
  #lifted: Cell | undefined;

  constructor(ghosts: Ghosts, pacman: Cell) {
    this.#ghosts = ghosts;
    this.#pacman = pacman;
    if (ghosts.count > FEW_GHOSTS) this.#index = ghosts.cells();
  }

  has(cell: Cell): boolean {
    if (cell === this.#lifted || cell === this.#pacman) return false;
    return this.#index ? this.#index.has(cell) : this.#ghosts.slotAt(cell) !== undefined;
  }

  /** Takes a ghost off the board, so that it does not block its own move. */
  lift(slot: Slot): void {
    this.#lifted = this.#ghosts.cellOf(slot);
    this.#index?.delete(this.#lifted);
  }

  put(cell: Cell): void {
    this.#index?.add(cell);
  }
}
