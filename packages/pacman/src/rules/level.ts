import { checkDirection, type Direction } from './direction.js';
import { PacmanError, check } from './errors.js';
import { readFloorPlan, type Refuse } from './floor-plan.js';
import { Ghosts } from './ghosts.js';
import { checkPosition, describePosition, type Cell, type Grid, type Position } from './grid.js';
import { checkLimits } from './limits.js';
import type { StateFields } from './snapshot.js';
import { State } from './state.js';
import { symbolOf } from './tile.js';
import { PackedTiles } from './packed-tiles.js';

/**
 * Where a game starts: plain JSON that can be written by hand. It is played as written, so no dot
 * is filled in.
 *
 * A level has 1 to 1,024 rows and columns, and at most 64 floors, 4,194,304 tiles and 65,536 ghosts.
 */
export interface Level {
  /**
   * The rows of each floor, bottom floor first, all of one size. A character is a tile: `%` wall,
   * `.` dot, `a` apple, `b` banana, `o` power-up, `<` up staircase, `>` down staircase, and a space
   * for nothing. Each floor but the top one has exactly one `<`, with a `>` straight above it.
   */
  readonly floors: readonly (readonly string[])[];
  /** Where Pacman starts. Any tile will do, even a wall. */
  readonly pacman: Position;
  /** Where the ghosts start, at most one to a tile. A ghost's id is its index here. */
  readonly ghosts: readonly (Position & {
    /** The way that the ghost walks first. */
    readonly heading: Direction;
  })[];
}

const refuseLevel: Refuse = (path, problem, code) => {
  throw new PacmanError(code ?? 'INVALID_LEVEL', `Invalid level: ${path} ${problem}`);
};

/** Checks a level, and gives the state in which its game begins. */
export function readLevel(level: Level): State {
  check.object(level, 'level');
  checkLimits('The level', {
    floors: check.array(level.floors, 'level.floors').length,
    ghosts: check.array(level.ghosts, 'level.ghosts').length,
  });
  // Array.from, unlike map, visits the holes of a sparse array.
  const floors = Array.from(level.floors, (rows, floor) => {
    const path = `level.floors[${floor}]`;
    checkLimits('The level', { rows: check.array(rows, path).length });
    return Array.from(rows, (text, row) => check.string(text, `${path}[${row}]`));
  });
  const ghosts = Array.from(level.ghosts, (ghost, id) => {
    const { floor, row, col } = checkPosition(ghost, `level.ghosts[${id}]`);
    const heading = checkDirection(ghost.heading, `level.ghosts[${id}].heading`);
    return { id, floor, row, col, heading, leg: 0, steps: 0 };
  });
  const pacman = checkPosition(level.pacman, 'level.pacman');
  const fields = { floors, pacman, ghosts, score: 0, power: 0, status: 'playing' } as const;
  const state = buildState(fields, refuseLevel);
  state.isOpening = ghosts.length > 0;
  return state;
}

/** Checks the floors and everyone's position, and builds the state. */
export function buildState(fields: StateFields, refuse: Refuse): State {
  const { grid, symbols, staircases } = readFloorPlan(fields.floors, refuse);
  return new State(
    grid,
    staircases,
    PackedTiles.from(symbols),
    countOf(symbolOf('dot'), symbols),
    place(fields.pacman, 'pacman', grid, refuse),
    placeGhosts(fields.ghosts, grid, refuse),
    fields.score,
    fields.power,
    fields.status,
  );
}

export function countOf(symbol: string, symbols: string): number {
  let count = 0;
  for (const other of symbols) if (other === symbol) count++;
  return count;
}

function place(position: Position, path: string, grid: Grid, refuse: Refuse): Cell {
  const fault = grid.faultOf(position);
  return fault ? refuse(`${path}.${fault.field}`, fault.problem) : grid.cellOf(position);
}

function placeGhosts(ghosts: StateFields['ghosts'], grid: Grid, refuse: Refuse): Ghosts {
  const pathAt = new Map<Cell, string>();
  return Ghosts.from(
    ghosts.map((ghost, index) => {
      const path = `ghosts[${index}]`;
      const cell = place(ghost, path, grid, refuse);
      const occupant = pathAt.get(cell);
      if (occupant) refuse(path, `shares ${describePosition(ghost)} with ${occupant}`);
      pathAt.set(cell, path);
      const { id, heading, leg, steps } = ghost;
      return { id, cell, heading, leg, steps };
    }),
  );
}
