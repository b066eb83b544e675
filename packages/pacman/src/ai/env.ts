import { WAYS, checkDirection, type Direction } from '../rules/direction.js';
import { PacmanError, check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Level } from '../rules/level.js';
import type { GameStatus } from '../rules/state.js';
import { chasingGhosts, randomGhosts, type GhostPolicy } from './ghost-policies.js';
import { PLANES, observe, type Plane } from './observation.js';

/** The settings of {@link createEnv}. */
export interface EnvOptions {
  /**
   * Who moves the ghosts: the rules (`patrolling`, the default), {@link chasingGhosts},
   * {@link randomGhosts} with the seed of `reset`, or a policy of your own, which no seed reaches.
   */
  ghosts?: 'patrolling' | 'chasing' | 'random' | GhostPolicy | undefined;
  /** The steps after which an episode is truncated. No cap by default. */
  maxSteps?: number | undefined;
}

/** What comes with each observation. */
export interface EnvInfo {
  /** For each action, 1 unless it bumps into a wall or the game is over. A bump is still allowed. */
  readonly actionMask: Uint8Array;
  /** Tells a win from a loss, which the reward does not. */
  readonly status: GameStatus;
  /** The sum of this episode's rewards. */
  readonly score: number;
  /** The dots on all floors. */
  readonly dotsLeft: number;
  /** The steps since `reset`. */
  readonly steps: number;
}

/** The outcome of one step. */
export interface EnvStep {
  /** A new array each time, laid out as {@link Env.shape} says. */
  readonly observation: Uint8Array;
  /** The points that this step scored. */
  readonly reward: number;
  /** Whether the game was won or lost. */
  readonly terminated: boolean;
  /** Whether the episode reached `maxSteps` with the game still going. */
  readonly truncated: boolean;
  /** The action mask, and figures for logging or for shaping the reward. */
  readonly info: EnvInfo;
}

/** A level as a learning environment, with the `reset` and `step` of Gymnasium. */
export interface Env {
  /** What each action number means: up, down, left, right. */
  readonly actions: readonly Direction[];
  /** What each plane of an observation shows. */
  readonly planes: readonly Plane[];
  /** The dimensions of an observation, in row-major order. */
  readonly shape: readonly [planes: number, floors: number, rows: number, cols: number];
  /** Starts an episode. The same seed and the same actions give the same episode. O(tiles). */
  reset(options?: {
    /** Restarts the random ghosts' sequence. Without one it goes on; it begins at seed 0. */
    seed?: number | undefined;
  }): Pick<EnvStep, 'observation' | 'info'>;
  /**
   * Plays one turn. O(tiles), for the observation.
   *
   * @param action - A direction, or its index in `actions`.
   * @throws `GAME_OVER` once the episode is terminated or truncated, until the next `reset`.
   */
  step(action: number | Direction): EnvStep;
  /** A clone of the game as it stands, to draw or to search. */
  game(): Game;
}

/**
 * Makes a learning environment for a level. It starts as if `reset({ seed: 0 })` had been called.
 *
 * @throws `INVALID_LEVEL` or `LIMIT_EXCEEDED`, as `new Game` does.
 *
 * @example
 * ```ts
 * import { maze } from '@linkworks/pacman';
 * import { createEnv } from '@linkworks/pacman/ai';
 *
 * const env = createEnv(maze('courtyard'), { ghosts: 'random', maxSteps: 200 });
 * const { info } = env.reset({ seed: 1 });
 * console.log(env.shape, [...info.actionMask]); // => [ 13, 1, 7, 11 ] [ 0, 0, 1, 1 ]
 * console.log(env.step('left').reward); // => 10
 * ```
 */
export function createEnv(level: Level, options: EnvOptions = {}): Env {
  const { ghosts = 'patrolling', maxSteps } = check.object(options, 'options');
  if (maxSteps !== undefined) check.integer(maxSteps, 'options.maxSteps', 1);
  let policy = policyFor(ghosts, 0);
  const start = new Game(level);
  let game = start.clone();
  let steps = 0;

  const isTruncated = (): boolean => steps === maxSteps && game.status === 'playing';
  const look = (): Pick<EnvStep, 'observation' | 'info'> => {
    const legal = game.legalMoves();
    const actionMask = new Uint8Array(WAYS.map((way) => Number(legal.includes(way))));
    const { status, score, dotsLeft } = game;
    const info = { actionMask, status, score, dotsLeft, steps };
    return { observation: observe(Game.stateOf(game)), info };
  };

  return {
    actions: [...WAYS],
    planes: [...PLANES],
    shape: [PLANES.length, start.floors, start.rows, start.cols],
    game: () => game.clone(),
    reset(options = {}) {
      const { seed } = check.object(options, 'options');
      if (seed !== undefined) policy = policyFor(ghosts, check.integer(seed, 'options.seed'));
      game = start.clone();
      steps = 0;
      return look();
    },
    step(action) {
      const direction = directionOf(action);
      if (game.status !== 'playing' || isTruncated()) {
        throw new PacmanError(
          'GAME_OVER',
          `Cannot step ${direction}: the episode is over; reset it`,
        );
      }
      const before = game.score;
      const terminated =
        game.move(direction, { ghosts: policy?.(game.clone(), direction) }) !== 'playing';
      steps++;
      return { ...look(), reward: game.score - before, terminated, truncated: isTruncated() };
    },
  };
}

function policyFor(ghosts: EnvOptions['ghosts'], seed: number): GhostPolicy | undefined {
  if (typeof ghosts === 'function') return ghosts;
  const name = check.oneOf(ghosts, 'options.ghosts', ['patrolling', 'chasing', 'random']);
  return { patrolling: undefined, chasing: chasingGhosts, random: randomGhosts(seed) }[name];
}

function directionOf(action: number | Direction): Direction {
  if (typeof action === 'string') return checkDirection(action, 'action');
  return WAYS[check.integer(action, 'action', 0, WAYS.length - 1)]!;
}
