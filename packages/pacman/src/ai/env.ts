import { quote } from '@linkworks/engine-kit';
import { WAYS, checkDirection, type Direction } from '../rules/direction.js';
import { PacmanError, check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Level } from '../rules/level.js';
import type { GameStatus } from '../rules/state.js';
import { policyFor, type GhostPolicy } from './ghost-policies.js';
import { Observer, PLANES, type Plane } from './observation.js';

/** The settings of {@link createEnv}. */
export interface EnvOptions {
  /**
   * Who moves the ghosts: the rules (`patrolling`, the default), {@link chasingGhosts},
   * {@link randomGhosts} with the seed of `reset`, or a policy of your own, which is not seeded.
   */
  ghosts?: 'patrolling' | 'chasing' | 'random' | GhostPolicy | undefined;
  /** The `reverse` of {@link randomGhosts}. It has no effect unless `ghosts` is `random`. */
  reverse?: boolean | undefined;
  /** Finite numbers that are added to a step's points to make its reward. Each is 0 by default. */
  rewards?:
    | {
        /** For every step, the last one too. */
        step?: number | undefined;
        /** For the step that wins. */
        win?: number | undefined;
        /** For the step that loses. Make it negative for a penalty. */
        loss?: number | undefined;
      }
    | undefined;
  /** The steps after which an episode is truncated. No cap by default. */
  maxSteps?: number | undefined;
}

/** What comes with each observation. */
export interface EnvInfo {
  /** For each action, 1 unless it bumps into a wall or the game is over. A bump is still allowed. */
  readonly actionMask: Uint8Array;
  /** Tells a win from a loss. */
  readonly status: GameStatus;
  /** The game's points, without `rewards`. */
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
  /** The points that this step scored, plus the `rewards` that apply. */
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
  /**
   * Starts an episode from the level or game that the environment was made with. The same seed and
   * the same actions give the same episode, unless `ghosts` is a policy of your own, which you must
   * seed yourself. O(tiles).
   *
   * @throws `INVALID_ARGUMENT` for a seed that is no safe integer.
   */
  reset(options?: {
    /** Restarts the random ghosts' sequence. Without a seed, the sequence continues. */
    seed?: number | undefined;
  }): Pick<EnvStep, 'observation' | 'info'>;
  /**
   * Plays one turn. O(tiles), for the observation.
   *
   * @param action - A direction, or its index in `actions`.
   * @throws `GAME_OVER` once the episode is terminated or truncated, until the next `reset`.
   * `INVALID_ARGUMENT` for a bad action. What `move` throws for a policy's reply, as `ILLEGAL_MOVE`.
   */
  step(action: number | Direction): EnvStep;
  /** A clone of the game as it stands, to draw or to search. O(1). */
  game(): Game;
}

/**
 * Makes a learning environment. It starts as if `reset({ seed: 0 })` had been called.
 * O(tiles + ghosts).
 *
 * A snapshot also fits the type `Level`, but it is read as a fresh level: its score, power and
 * patrol progress are dropped. To start from one, pass `Game.fromSnapshot(snapshot)`.
 *
 * @param level - Where every episode starts: a level, or a game as it stands now. The environment
 * keeps its own copy of a game, with the score and the power, and counts its steps from 0.
 * @throws `GAME_OVER` for a finished game. `INVALID_LEVEL` or `LIMIT_EXCEEDED`, as `new Game` does.
 * `INVALID_ARGUMENT` for a bad option.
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
 *
 * const branch = createEnv(env.game(), { ghosts: 'random' });
 * console.log(branch.reset({ seed: 2 }).info.score); // => 10
 * ```
 */
export function createEnv(level: Level | Game, options: EnvOptions = {}): Env {
  const { ghosts = 'patrolling', reverse, maxSteps } = check.object(options, 'options');
  if (maxSteps !== undefined) check.integer(maxSteps, 'options.maxSteps', 1);
  const rewards = readRewards(options.rewards);
  let policy = policyFor(ghosts, 0, { reverse });
  const start = startOf(level);
  const observer = new Observer(Game.stateOf(start));
  let game = start.clone();
  let steps = 0;

  const isTruncated = (): boolean => steps === maxSteps && game.status === 'playing';
  const observe = (): Pick<EnvStep, 'observation' | 'info'> => {
    const legal = game.legalMoves();
    const actionMask = new Uint8Array(WAYS.map((way) => Number(legal.includes(way))));
    const { status, score, dotsLeft } = game;
    const info = { actionMask, status, score, dotsLeft, steps };
    return { observation: observer.observe(Game.stateOf(game)), info };
  };

  return {
    actions: [...WAYS],
    planes: [...PLANES],
    shape: [PLANES.length, start.floors, start.rows, start.cols],
    game: () => game.clone(),
    reset(options = {}) {
      const { seed } = check.object(options, 'options');
      if (seed !== undefined)
        policy = policyFor(ghosts, check.integer(seed, 'options.seed'), { reverse });
      game = start.clone();
      steps = 0;
      return observe();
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
      const status = game.move(direction, { ghosts: policy?.(game.clone(), direction) });
      steps++;
      const { observation, info } = observe();
      const reward = game.score - before + rewards[status];
      const terminated = status !== 'playing';
      return { observation, info, reward, terminated, truncated: isTruncated() };
    },
  };
}

function startOf(level: Level | Game): Game {
  if (!isGame(level)) return new Game(level);
  const state = Game.stateOf(level);
  if (state.status === 'playing') return new Game(state);
  throw new PacmanError('GAME_OVER', `Cannot start an environment: the game is ${state.status}`);
}

/** `instanceof` would miss a game from this package's other build, ESM or CJS. */
function isGame(level: Level | Game): level is Game {
  return typeof (check.object(level, 'level') as Partial<Game>).snapshot === 'function';
}

/** The reward that is added to a step's points, for each status that the step can end in. */
function readRewards(rewards: EnvOptions['rewards'] = {}): Record<GameStatus, number> {
  const { step = 0, win = 0, loss = 0 } = check.object(rewards, 'options.rewards');
  for (const [name, value] of Object.entries({ step, win, loss })) {
    if (Number.isFinite(value)) continue;
    const problem = `must be a finite number, got ${quote(value)}`;
    throw new PacmanError('INVALID_ARGUMENT', `options.rewards.${name} ${problem}`);
  }
  return { playing: step, won: step + win, lost: step + loss };
}

function directionOf(action: number | Direction): Direction {
  if (typeof action === 'string') return checkDirection(action, 'action');
  return WAYS[check.integer(action, 'action', 0, WAYS.length - 1)]!;
}
