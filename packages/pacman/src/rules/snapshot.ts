import { boundedArray, integer, readSnapshot, snapshotError } from '@linkworks/engine-kit';
import * as v from 'valibot';
import { POWER_UP_TURNS } from './collect.js';
import { GHOST_POINTS } from './contact.js';
import { WAYS } from './direction.js';
import { makeError } from './errors.js';
import { writeFloors, type Refuse } from './floor-plan.js';
import { LEG_LENGTHS, type Ghost } from './ghosts.js';
import type { Position } from './grid.js';
import { countOf, buildState } from './level.js';
import { LEVEL_LIMITS } from './limits.js';
import type { GameStatus, State } from './state.js';
import { TILES, isItem, pointsFor, symbolOf } from './tile.js';

/** A game as plain JSON. Every later release reads version 1. */
export interface GameSnapshot {
  /** Tells these snapshots from those of other games. */
  readonly format: '@linkworks/pacman';
  /** The version of the format, not of the package. */
  readonly version: 1;
  /** Whether the game goes on. */
  readonly status: GameStatus;
  /** The points so far. */
  readonly score: number;
  /** The turns of power that are left. */
  readonly power: number;
  /** The tiles as they are now, written as in a {@link Level}. */
  readonly floors: readonly (readonly string[])[];
  /** Where Pacman stands. */
  readonly pacman: Position;
  /** The ghosts that are left, in order of id. */
  readonly ghosts: readonly (Ghost & {
    /** The leg of its patrol that it is on: 0 to 4, for those of 10, 8, 6, 4 and 2 steps. */
    readonly leg: number;
    /** The steps that it has taken on that leg. */
    readonly steps: number;
  })[];
  /**
   * Says that a turn has been played. It is present only where the other fields would pass for a
   * new game: the score is 0, and there are ghosts, all at the start of their first leg.
   */
  readonly started?: true;
}

/** The fields of a state, from a level or a snapshot. Only their types have been checked. */
export type StateFields = Omit<GameSnapshot, 'format' | 'version'>;

const FORMAT = '@linkworks/pacman';

const refuse: Refuse = (path, problem, code) => {
  throw snapshotError(makeError, path, problem, code);
};

export function writeState(state: State): GameSnapshot {
  const { grid, tiles, ghosts } = state;
  const snapshot: GameSnapshot = {
    format: FORMAT,
    version: 1,
    status: state.status,
    score: state.score,
    power: state.power,
    floors: writeFloors(grid, (cell) => tiles.symbolAt(cell)),
    pacman: grid.positionOf(state.pacman),
    ghosts: ghosts.map((slot) => ({
      id: ghosts.idOf(slot),
      ...grid.positionOf(ghosts.cellOf(slot)),
      ...ghosts.patrolOf(slot),
    })),
  };
  // Releases up to 1.1.0 refuse unknown fields, so `started` is written only where it is needed.
  const isAmbiguous = ghosts.count > 0 && !state.isOpening && looksNew(snapshot);
  return isAmbiguous ? { ...snapshot, started: true } : snapshot;
}

export function readState(snapshot: unknown): State {
  const fields = readFields(snapshot);
  checkGhosts(fields);
  const state = buildState(fields, refuse);
  checkScore(fields);
  if (fields.started || !looksNew(fields)) checkAfterTurn(state);
  else state.isOpening = state.ghosts.count > 0;
  return state;
}

function readFields(snapshot: unknown): StateFields {
  const count = v.pipe(integer(0), v.transform(Math.abs)); // JSON can spell -0.
  const position = { floor: count, row: count, col: count };
  const ghost = v.strictObject({
    id: v.pipe(integer(0, LEVEL_LIMITS.ghosts - 1), count),
    ...position,
    heading: v.picklist(WAYS),
    leg: integer(0, LEG_LENGTHS.length - 1),
    steps: count,
  });
  const rows = boundedArray(v.string(), LEVEL_LIMITS.rows, 'rows');
  const fields = {
    status: v.picklist(['playing', 'won', 'lost']),
    score: count,
    power: count,
    floors: boundedArray(rows, LEVEL_LIMITS.floors, 'floors'),
    pacman: v.strictObject(position),
    ghosts: boundedArray(ghost, LEVEL_LIMITS.ghosts, 'ghosts'),
    started: v.exactOptional(v.custom<true>((value) => value === true, 'true or left out')),
  };
  return readSnapshot(snapshot, { format: FORMAT, version: 1, fields }, makeError);
}

function checkGhosts({ ghosts }: StateFields): void {
  let previousId = -1;
  ghosts.forEach(({ id, leg, steps }, index) => {
    if (id <= previousId) {
      refuse(`ghosts[${index}].id`, `must be above the id before it, ${previousId}, got ${id}`);
    }
    previousId = id;
    const length = LEG_LENGTHS[leg]!;
    if (steps >= length) {
      refuse(`ghosts[${index}].steps`, `must be below its leg's length, ${length}, got ${steps}`);
    }
  });
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/**
 * Checks that the score is possible. It must include the power-ups behind the power and the eaten
 * ghosts (the gaps among the ids), and cannot exceed what the empty tiles and ghosts could give.
 */
function checkScore({ score, power, floors, ghosts }: StateFields): void {
  const points = TILES.map(pointsFor);
  const unit = points.reduce(commonDivisor, GHOST_POINTS);
  if (score % unit !== 0) refuse('score', `must be a multiple of ${unit}, got ${score}`);

  const eaten = (ghosts.at(-1)?.id ?? -1) + 1 - ghosts.length;
  const least = eaten * GHOST_POINTS;
  const emptyTiles = countOf(symbolOf('empty'), floors.flat().join(''));
  const most =
    emptyTiles * Math.max(...points) + (LEVEL_LIMITS.ghosts - ghosts.length) * GHOST_POINTS;
  if (score < least || score > most) {
    refuse('score', `must be from ${least} to ${most} with these tiles and ghosts, got ${score}`);
  }
  const mostPower = Math.floor((score - least) / pointsFor('power-up')) * POWER_UP_TURNS;
  if (power > mostPower) {
    refuse('power', `must be at most ${mostPower} with a score of ${score}, got ${power}`);
  }
}

/** Whether the fields could be those of a new game. */
function looksNew({ status, score, ghosts }: StateFields): boolean {
  return status === 'playing' && score === 0 && ghosts.every(({ leg, steps }) => leg + steps === 0);
}

/** Checks what is true after every turn. Before the first turn, anything may stand anywhere. */
function checkAfterTurn(state: State): void {
  const isCaught = state.ghosts.slotAt(state.pacman) !== undefined;
  const [status, reason] = isCaught
    ? ['lost', 'a ghost is on Pacman']
    : state.dotsLeft === 0
      ? ['won', 'no dot is left and no ghost is on Pacman']
      : ['playing', 'dots are left and no ghost is on Pacman'];
  if (state.status !== status) {
    refuse('status', `must be "${status}" when ${reason}, got "${state.status}"`);
  }
  if (isCaught && state.power > 0) refuse('power', `must be 0 in a lost game, got ${state.power}`);

  const tile = state.tiles.at(state.pacman);
  if (isItem(tile)) refuse('pacman', `stands on a "${tile}" tile, which he would have collected`);
  if (tile === 'wall' && state.score > 0) refuse('pacman', 'is in a wall, but has left his start');
}
