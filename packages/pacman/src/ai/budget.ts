import type { State } from '../rules/state.js';

/** 192 MiB, which leaves the garbage collector a quarter of the documented 256 MiB. */
const DEFAULT_BYTES = 201_326_592;
/** 1 GiB. That is well inside Node's default heap, so that no `maxStates` can crash the process. */
const MAX_BYTES = 1_073_741_824;

// Time is counted in units of work, because a clock would make the answer depend on the machine.
// One unit is about the cost of visiting one tile.
const DEFAULT_WORK = 80_000_000;
const MAX_WORK = 8 * DEFAULT_WORK;
/** The work allowed for each of `maxStates`: enough to try its four moves in every restart. */
const WORK_PER_STATE = 1000;

// Sizes on 64-bit V8, with room for the spare capacity of tables.
const NODE_BYTES = 420;
const GHOST_BYTES = 8;
const TILE_ARRAY_BYTES = 200;

/** The limits of one call of `solve`: the states and bytes held at once, and the total work. */
export class Budget {
  readonly maxStates: number;
  #bytes: number;
  #work: number;

  constructor(maxStates: number | undefined) {
    this.maxStates = maxStates ?? Infinity;
    this.#bytes = maxStates === undefined ? DEFAULT_BYTES : MAX_BYTES;
    this.#work = Math.min(Math.max(DEFAULT_WORK, WORK_PER_STATE * (maxStates ?? 0)), MAX_WORK);
  }

  get workLeft(): number {
    return this.#work;
  }

  /** Sets memory aside until the call ends. */
  reserve(bytes: number): void {
    this.#bytes -= bytes;
  }

  spend(work: number): void {
    this.#work -= work;
  }

  /** Whether a search that holds this many bytes may go on. */
  allows(bytes: number): boolean {
    return this.#work >= 0 && bytes <= this.#bytes;
  }
}

/** The memory that a search needs to keep a state, without the parts shared with its parent. */
export function bytesOf({ ghosts, tiles }: State, parent: State): number {
  // Eating a ghost copies the ids too.
  const ghostArrays = ghosts.count === parent.ghosts.count ? 1 : 3;
  return (
    NODE_BYTES +
    GHOST_BYTES * ghosts.count * ghostArrays +
    TILE_ARRAY_BYTES * tiles.arraysBeyond(parent.tiles)
  );
}
