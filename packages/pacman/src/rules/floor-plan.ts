import { quote } from '@linkworks/engine-kit';
import { Grid, describePosition, type Cell } from './grid.js';
import { excessOf } from './limits.js';
import { SYMBOLS, symbolOf } from './tile.js';

/** The rows of each floor, bottom floor first. */
export type Floors = readonly (readonly string[])[];

/** Throws an error about a field of a level or snapshot. `problem` follows `path` in the message. */
export type Refuse = (path: string, problem: string, code?: 'LIMIT_EXCEEDED') => never;

/** Floors that have been checked. */
export interface FloorPlan {
  readonly grid: Grid;
  /** One symbol for each cell. */
  readonly symbols: string;
  /** The up staircase of each floor but the top one. */
  readonly staircases: readonly Cell[];
}

export function readFloorPlan(floors: Floors, refuse: Refuse): FloorPlan {
  const grid = measure(floors, refuse);
  floors.forEach((rows, floor) => checkRows(rows, `floors[${floor}]`, grid, refuse));
  const symbols = floors.map((rows) => rows.join('')).join('');
  return { grid, symbols, staircases: findStaircases(symbols, grid, refuse) };
}

export function writeFloors(grid: Grid, symbolAt: (cell: Cell) => string): string[][] {
  const writeRow = (floor: number, row: number): string => {
    const first = grid.cellOf({ floor, row, col: 0 });
    const symbols: string[] = [];
    for (let col = 0; col < grid.cols; col++) symbols.push(symbolAt(first + col));
    return symbols.join('');
  };
  return Array.from({ length: grid.floors }, (_, floor) =>
    Array.from({ length: grid.rows }, (_, row) => writeRow(floor, row)),
  );
}

function measure(floors: Floors, refuse: Refuse): Grid {
  const rows = floors[0] ?? refuse('floors', 'must have at least one floor');
  const firstRow = rows[0] ?? refuse('floors[0]', 'must have at least one row');
  if (firstRow === '') refuse('floors[0][0]', 'must have at least one tile');
  const grid = new Grid(floors.length, rows.length, firstRow.length);
  const excess = excessOf({ columns: grid.cols, tiles: grid.size });
  return excess === undefined ? grid : refuse('floors', excess, 'LIMIT_EXCEEDED');
}

function checkRows(rows: readonly string[], path: string, grid: Grid, refuse: Refuse): void {
  if (rows.length !== grid.rows) {
    refuse(path, `must have ${grid.rows} rows like the first floor, got ${rows.length}`);
  }
  const notATile = new RegExp(`[^${SYMBOLS.replace(/[\\\]^-]/g, '\\$&')}]`, 'u');
  rows.forEach((text, row) => {
    const stray = notATile.exec(text);
    if (stray) {
      const expected = `a tile is one of ${SYMBOLS.trim().split('').join(' ')} or a space`;
      refuse(`${path}[${row}]`, `has ${quote(stray[0])} in column ${stray.index}, but ${expected}`);
    }
    if (text.length !== grid.cols) {
      refuse(
        `${path}[${row}]`,
        `must have ${grid.cols} tiles like the first row, got ${text.length}`,
      );
    }
  });
}

/** Checks that exactly one staircase joins each floor to the next, and returns their lower ends. */
function findStaircases(symbols: string, grid: Grid, refuse: Refuse): Cell[] {
  const findOnly = (floor: number, tile: 'stairs-up' | 'stairs-down'): Cell | undefined => {
    const symbol = symbolOf(tile);
    const first = floor * grid.area;
    const text = symbols.slice(first, first + grid.area);
    const at = text.indexOf(symbol);
    if (at !== text.lastIndexOf(symbol)) {
      refuse(
        `floors[${floor}]`,
        `has more than one "${symbol}", but one staircase joins two floors`,
      );
    }
    return at === -1 ? undefined : first + at;
  };

  const top = grid.floors - 1;
  if (findOnly(0, 'stairs-down') !== undefined) {
    refuse('floors[0]', 'has a down staircase ">", but no floor is below it');
  }
  if (findOnly(top, 'stairs-up') !== undefined) {
    refuse(`floors[${top}]`, 'has an up staircase "<", but no floor is above it');
  }
  return Array.from({ length: top }, (_, floor) => {
    const foot =
      findOnly(floor, 'stairs-up') ??
      refuse(`floors[${floor}]`, 'must have an up staircase "<" to the floor above it');
    if (findOnly(floor + 1, 'stairs-down') !== foot + grid.area) {
      const place = describePosition(grid.positionOf(foot));
      refuse(`floors[${floor + 1}]`, `must have a down staircase ">" over the "<" at ${place}`);
    }
    return foot;
  });
}
