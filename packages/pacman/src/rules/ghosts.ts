import { WAYS, indexOfWay, type Direction } from './direction.js';
import type { Cell, Position } from './grid.js';
import { mix } from './hash.js';

/** A copy of a ghost's position and heading, which does not follow later moves. */
export interface Ghost extends Position {
  /** Its index in the level's `ghosts`. It never changes, not even when others are eaten. */
  readonly id: number;
  /** The way that it will step when it next patrols. */
  readonly heading: Direction;
}

/** The lengths of a patrol's straight legs, in the order that they are walked. */
export const LEG_LENGTHS: readonly number[] = [10, 8, 6, 4, 2];

/** How far a ghost has got with its patrol. */
export interface Patrol {
  readonly heading: Direction;
  /** An index into {@link LEG_LENGTHS}. */
  readonly leg: number;
  /** The steps already taken on this leg. */
  readonly steps: number;
}

/** A ghost's index in {@link Ghosts}. Unlike an id, it changes when an earlier ghost is removed. */
export type Slot = number;

// One ghost is one 32-bit integer, so that copying them all is one `slice`. From the top:
// its cell (22 bits), its heading (2), its leg (3) and its steps (4).
const CELL_SHIFT = 9;
const PATROL_MASK = 0x1ff;
const packPatrol = ({ heading, leg, steps }: Patrol): number =>
  (indexOfWay(heading) << 7) | (leg << 4) | steps;

/** Up to this many ghosts, plain loops beat a typed array's sort and a hash table. */
export const FEW_GHOSTS = 12;
/** More than any slot, so that `cell * SLOTS + slot` sorts by cell and still holds the slot. */
const SLOTS = 65_536;

/** The ghosts that are left, in order of id. */
export class Ghosts {
  private constructor(
    private ids: readonly number[],
    private readonly packed: number[],
  ) {}

  static from(ghosts: readonly (Patrol & { id: number; cell: Cell })[]): Ghosts {
    return new Ghosts(
      ghosts.map(({ id }) => id),
      ghosts.map((ghost) => (ghost.cell << CELL_SHIFT) | packPatrol(ghost)),
    );
  }

  get count(): number {
    return this.packed.length;
  }

  copy(): Ghosts {
    return new Ghosts(this.ids, this.packed.slice());
  }

  map<T>(describe: (slot: Slot) => T): T[] {
    return this.ids.map((_, slot) => describe(slot));
  }

  idOf(slot: Slot): number {
    return this.ids[slot]!;
  }

  cellOf(slot: Slot): Cell {
    return this.packed[slot]! >> CELL_SHIFT;
  }

  cells(): Set<Cell> {
    return new Set(this.map((slot) => this.cellOf(slot)));
  }

  /** The heading of the ghost on each occupied cell, in order of id. */
  headings(): Map<Cell, Direction> {
    return new Map(this.map((slot) => [this.cellOf(slot), this.patrolOf(slot).heading]));
  }

  patrolOf(slot: Slot): Patrol {
    const bits = this.packed[slot]!;
    return { heading: WAYS[(bits >> 7) & 3]!, leg: (bits >> 4) & 7, steps: bits & 15 };
  }

  setCell(slot: Slot, cell: Cell): void {
    this.packed[slot] = (cell << CELL_SHIFT) | (this.packed[slot]! & PATROL_MASK);
  }

  setPatrol(slot: Slot, patrol: Patrol): void {
    this.packed[slot] = (this.packed[slot]! & ~PATROL_MASK) | packPatrol(patrol);
  }

  /** The ghost on a cell. O(ghosts). */
  slotAt(cell: Cell): Slot | undefined {
    for (let slot = 0; slot < this.count; slot++) if (this.cellOf(slot) === cell) return slot;
    return undefined;
  }

  /** O(ghosts). */
  remove(id: number): void {
    this.packed.splice(this.ids.indexOf(id), 1);
    this.ids = this.ids.filter((other) => other !== id);
  }

  /** The slots, sorted by the ghosts' floor, then row, then column. */
  inReadingOrder(): Slot[] {
    if (this.count > FEW_GHOSTS) {
      const keys = new Float64Array(this.count).map((_, slot) => this.cellOf(slot) * SLOTS + slot);
      keys.sort();
      return this.map((rank) => keys[rank]! % SLOTS);
    }
    const { packed, count } = this;
    const order = new Array<Slot>(count);
    for (let slot = 0; slot < count; slot++) {
      let rank = 0;
      for (let other = 0; other < count; other++) if (packed[other]! < packed[slot]!) rank++;
      order[rank] = slot;
    }
    return order;
  }

  equals(other: Ghosts): boolean {
    return (
      this.count === other.count &&
      this.packed.every((bits, slot) => bits === other.packed[slot]) &&
      (this.ids === other.ids || this.ids.every((id, slot) => id === other.ids[slot]))
    );
  }

  hash(): number {
    return this.packed.reduce((hash, bits) => mix(hash ^ bits), 0);
  }

  key(): string {
    return `${this.ids.join()};${this.packed.join()}`;
  }
}
