import { quote } from '@linkworks/engine-kit';
import { checkDirection, opposite, type Direction } from './direction.js';
import { PacmanError, check } from './errors.js';
import type { Ghosts } from './ghosts.js';
import { describePosition, type Cell } from './grid.js';
import type { State } from './state.js';

/** The step that each ghost is to take, by id. A ghost that is left out follows the rules. */
export type GhostMoves = Readonly<Record<number, Direction>>;

/** {@link GhostMoves} whose ids and directions have been checked. */
export type Steering = ReadonlyMap<number, Direction>;

/** The steps that one ghost can be given. */
export interface Choice {
  readonly id: number;
  readonly cell: Cell;
  readonly ways: readonly Direction[];
}

export function readSteering(moves: GhostMoves, ghosts: Ghosts): Steering {
  // A Map's entries are not properties, so without this check it would be silently ignored.
  if (Symbol.iterator in check.object(moves, 'options.ghosts')) {
    throw new PacmanError(
      'INVALID_ARGUMENT',
      'options.ghosts must be a plain object, got an iterable; use Object.fromEntries',
    );
  }
  const steering = new Map<number, Direction>();
  for (let slot = 0; slot < ghosts.count; slot++) {
    const id = ghosts.idOf(slot);
    const way = moves[id];
    if (way !== undefined) steering.set(id, checkDirection(way, `options.ghosts[${id}]`));
  }
  const keys = Object.keys(moves);
  if (keys.length > steering.size) {
    const ids = new Set(ghosts.map((slot) => String(ghosts.idOf(slot))));
    const stray = keys.find((key) => !ids.has(key));
    if (stray !== undefined) {
      throw new PacmanError(
        'INVALID_ARGUMENT',
        `options.ghosts must have the ids of ghosts that are left as its keys, got ${quote(stray)}`,
      );
    }
  }
  return steering;
}

/** Refuses a step into a wall, even if the ghost is eaten or the game ends before it moves. */
export function checkSteps(steering: Steering, ghosts: Ghosts, board: State): void {
  for (let slot = 0; slot < ghosts.count; slot++) {
    const id = ghosts.idOf(slot);
    const way = steering.get(id);
    if (way === undefined) continue;
    const to = board.grid.neighbor(ghosts.cellOf(slot), way);
    if (board.isWall(to)) {
      const place = describePosition(board.grid.positionOf(to));
      throw new PacmanError('ILLEGAL_MOVE', `Ghost ${id} cannot step ${way}: ${place} is a wall`);
    }
  }
}

/** The open steps of each ghost that has any, given the state after Pacman's half of the turn. */
export function choicesIn(state: State): Choice[] {
  if (state.status !== 'playing') return [];
  const choices = state.ghosts.map((slot) => {
    const cell = state.ghosts.cellOf(slot);
    return { id: state.ghosts.idOf(slot), cell, ways: state.openWays(cell) };
  });
  return choices.filter(({ ways }) => ways.length > 0);
}

/**
 * {@link choicesIn}, for ghosts that turn back only when they must: at a dead end, or face to face
 * with another ghost, as the two would otherwise block each other for good.
 */
export function onwardChoicesIn(state: State): Choice[] {
  const { grid, ghosts } = state;
  const headings = ghosts.headings();
  return choicesIn(state).map(({ id, cell, ways }) => {
    const back = opposite(headings.get(cell)!);
    const onward = ways.filter((way) => way !== back);
    const isStuck = onward.every((way) => headings.get(grid.neighbor(cell, way)) === opposite(way));
    return { id, cell, ways: isStuck && ways.includes(back) ? [back] : onward };
  });
}

/** Every way to pick one step per ghost, counted like an odometer: the last ghost turns fastest. */
export function* combinationsOf(choices: readonly Choice[]): Generator<GhostMoves> {
  const picks = choices.map(() => 0);
  while (true) {
    const moves: Record<number, Direction> = {};
    choices.forEach(({ id, ways }, i) => (moves[id] = ways[picks[i]!]!));
    yield moves;

    const wheel = picks.findLastIndex((pick, i) => pick + 1 < choices[i]!.ways.length);
    if (wheel === -1) return;
    picks[wheel]!++;
    picks.fill(0, wheel + 1);
  }
}
