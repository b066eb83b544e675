import { WAYS } from './direction.js';
import type { Events } from './events.js';
import type { Cell, Grid } from './grid.js';
import type { State } from './state.js';
import { isFood, isItem, pointsFor, type Item } from './tile.js';

const APPLE_REACH = 2;
/** The turns of power that one power-up gives. */
export const POWER_UP_TURNS = 10;

// If a new effect changes other tiles, the solver must allow for it: see `hasUnreachableDot` and
// `LowerBound`.
const EFFECTS: Readonly<Record<Item, ((state: State, events: Events) => void) | undefined>> = {
  dot: undefined,
  apple: clearSquare,
  banana: clearLines,
  'power-up': empower,
};

/** Pacman takes what is on his tile, and it has its effect. */
export function collect(state: State, events: Events): void {
  const tile = state.tiles.at(state.pacman);
  if (!isItem(tile)) return;
  clear(state, state.pacman, 'pacman', events);
  EFFECTS[tile]?.(state, events);
}

function empower(state: State, events: Events): void {
  state.power += POWER_UP_TURNS;
  events?.push({ type: 'power-changed', power: state.power });
}

/** The 5 by 5 square around an apple, cut off at the edges. */
export function appleSquare(grid: Grid, apple: Cell): Cell[] {
  const { floor, row, col } = grid.positionOf(apple);
  const cells: Cell[] = [];
  for (let r = row - APPLE_REACH; r <= row + APPLE_REACH; r++) {
    for (let c = col - APPLE_REACH; c <= col + APPLE_REACH; c++) {
      const position = { floor, row: r, col: c };
      if (grid.contains(position)) cells.push(grid.cellOf(position));
    }
  }
  return cells;
}

function clearSquare(state: State, events: Events): void {
  for (const cell of appleSquare(state.grid, state.pacman)) {
    if (isFood(state.tiles.at(cell)) || state.isWall(cell)) clear(state, cell, 'apple', events);
  }
}

function clearLines(state: State, events: Events): void {
  for (const direction of WAYS) {
    for (const cell of state.grid.line(state.pacman, direction)) {
      if (state.isWall(cell)) break;
      if (isFood(state.tiles.at(cell))) clear(state, cell, 'banana', events);
    }
  }
}

function clear(state: State, cell: Cell, by: 'pacman' | 'apple' | 'banana', events: Events): void {
  const tile = state.tiles.at(cell);
  const points = pointsFor(tile);
  state.tiles = state.tiles.cleared(cell);
  state.score += points;
  if (tile === 'dot') state.dotsLeft--;
  events?.push({ type: 'tile-cleared', position: state.grid.positionOf(cell), tile, by, points });
}
