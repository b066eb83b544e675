import type { Direction } from './direction.js';
import { PacmanError, check } from './errors.js';

/** A place in a level. All three count from 0. */
export interface Position {
  /** 0 is the bottom floor. */
  readonly floor: number;
  /** 0 is the top row. */
  readonly row: number;
  /** 0 is the leftmost column. */
  readonly col: number;
}

/** A position as one number, counting in reading order: by floor, then row, then column. */
export type Cell = number;

export function describePosition({ floor, row, col }: Position): string {
  return `row ${row}, column ${col} of floor ${floor}`;
}

/** Checks that a position's fields are integers, and returns a copy. It may be off the map. */
export function checkPosition(position: Position, what: string): Position {
  const { floor, row, col } = check.object(position, what);
  return {
    floor: check.integer(floor, `${what}.floor`),
    row: check.integer(row, `${what}.row`),
    col: check.integer(col, `${what}.col`),
  };
}

/** The geometry of a level: its size, and which cell is next to which. */
export class Grid {
  /** The cells on one floor. */
  readonly area: number;
  readonly size: number;

  constructor(
    readonly floors: number,
    readonly rows: number,
    readonly cols: number,
  ) {
    this.area = rows * cols;
    this.size = floors * this.area;
  }

  contains(position: Position): boolean {
    return this.#strayField(position) === undefined;
  }

  /** For a position that is off the map: which coordinate is wrong, and the text for its error. */
  faultOf(position: Position): { field: keyof Position; problem: string } | undefined {
    const field = this.#strayField(position);
    if (field === undefined) return undefined;
    const count = { floor: this.floors, row: this.rows, col: this.cols }[field];
    return { field, problem: `must be from 0 to ${count - 1}, got ${position[field]}` };
  }

  /** Like {@link cellOf}, but throws `OFF_MAP` for a position that is off the map. */
  locate(position: Position): Cell {
    const fault = this.faultOf(position);
    if (fault) throw new PacmanError('OFF_MAP', `Off the map: ${fault.field} ${fault.problem}`);
    return this.cellOf(position);
  }

  cellOf({ floor, row, col }: Position): Cell {
    return floor * this.area + row * this.cols + col;
  }

  positionOf(cell: Cell): Position {
    return { floor: this.floorOf(cell), row: this.rowOf(cell), col: this.colOf(cell) };
  }

  floorOf(cell: Cell): number {
    return (cell / this.area) | 0;
  }

  rowOf(cell: Cell): number {
    return ((cell % this.area) / this.cols) | 0;
  }

  colOf(cell: Cell): number {
    return cell % this.cols;
  }

  /** Whether a step this way leaves the floor, to come back on its opposite side. */
  isAtEdge(cell: Cell, direction: Direction): boolean {
    switch (direction) {
      case 'up':
        return cell % this.area < this.cols;
      case 'down':
        return cell % this.area >= this.area - this.cols;
      case 'left':
        return this.colOf(cell) === 0;
      case 'right':
        return this.colOf(cell) === this.cols - 1;
    }
  }

  /** The next cell on the same floor. Edges wrap. */
  neighbor(cell: Cell, direction: Direction): Cell {
    const wraps = this.isAtEdge(cell, direction);
    switch (direction) {
      case 'up':
        return cell - this.cols + (wraps ? this.area : 0);
      case 'down':
        return cell + this.cols - (wraps ? this.area : 0);
      case 'left':
        return cell - 1 + (wraps ? this.cols : 0);
      case 'right':
        return cell + 1 - (wraps ? this.cols : 0);
    }
  }

  /** The cells beyond this one in a straight line, as far as the edge. */
  *line(from: Cell, direction: Direction): Generator<Cell> {
    for (let cell = from; !this.isAtEdge(cell, direction);) {
      yield (cell = this.neighbor(cell, direction));
    }
  }

  /** The square of the straight-line distance, which neither wraps nor counts floors. */
  squaredDistance(a: Cell, b: Cell): number {
    const rows = this.rowOf(a) - this.rowOf(b);
    const cols = this.colOf(a) - this.colOf(b);
    return rows * rows + cols * cols;
  }

  #strayField({ floor, row, col }: Position): keyof Position | undefined {
    if (floor < 0 || floor >= this.floors) return 'floor';
    if (row < 0 || row >= this.rows) return 'row';
    return col < 0 || col >= this.cols ? 'col' : undefined;
  }
}
