import { checkDirection, type Direction } from '../rules/direction.js';
import { check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { State } from '../rules/state.js';
import { choicesIn, onwardChoicesIn, type GhostMoves } from '../rules/steering.js';
import { playPacmansHalf } from '../rules/turn.js';
import { seededRandom } from './random.js';
import { BreadthFirstSearch } from './breadth-first-search.js';

/** Chooses the ghosts' reply to a move that Pacman is about to make. It leaves the game as it is. */
export type GhostPolicy = (game: Game, direction: Direction) => GhostMoves;

function afterPacman(state: State, direction: Direction): State {
  checkDirection(direction, 'direction');
  return state.status === 'playing' ? playPacmansHalf(state, direction) : state;
}

/**
 * A {@link GhostPolicy} in which each ghost takes a shortest path to where Pacman's move ends,
 * across edges and floors. While he has power they flee by the rules, and a ghost with no path to
 * him patrols. It visits the tiles that are no farther from him than the farthest ghost, or all
 * that he can reach if a ghost is cut off.
 *
 * @throws `INVALID_ARGUMENT` for anything but a game and a direction.
 *
 * @example
 * ```ts
 * import { Game } from '@linkworks/pacman';
 * import { chasingGhosts } from '@linkworks/pacman/ai';
 * import { parseLayout } from '@linkworks/pacman/text';
 *
 * const game = new Game(parseLayout('%P. G.%'));
 * console.log(chasingGhosts(game, 'right')); // => { '0': 'left' }
 * ```
 */
export function chasingGhosts(game: Game, direction: Direction): GhostMoves {
  const state = afterPacman(Game.stateOf(game), direction);
  const choices = state.power > 0 ? [] : choicesIn(state);
  if (choices.length === 0) return {};

  // One search outward from Pacman finds every ghost's shortest path, in reverse. A reversed path
  // takes each staircase the other way, so a ghost on a staircase is looked up at the other end.
  const bfs = new BreadthFirstSearch(state.grid);
  const unfound = new Set(choices.map(({ cell }) => state.landing(cell)));
  const starts = [state.pacman, state.landing(state.pacman)];
  bfs.search(state, starts, (cell) => unfound.delete(cell) && unfound.size === 0);

  const moves: Record<number, Direction> = {};
  for (const { id, cell, ways } of choices) {
    const next = bfs.sourceOf(state.landing(cell));
    if (next === undefined) continue;
    // A ghost at the other end of Pacman's staircase has to step off it first.
    moves[id] = ways.find((way) => state.grid.neighbor(cell, way) === next) ?? ways[0]!;
  }
  return moves;
}

/**
 * Makes a {@link GhostPolicy} in which each ghost, fleeing or not, takes any step that is not into
 * a wall, all equally likely. Each call continues one random sequence, so a new policy
 * with the same seed replays the same game. O(ghosts) a call.
 *
 * @param seed - Any safe integer.
 * @throws `INVALID_ARGUMENT` for a bad seed or option.
 *
 * @example
 * ```ts
 * import { Game, maze } from '@linkworks/pacman';
 * import { randomGhosts } from '@linkworks/pacman/ai';
 *
 * function play(seed: number): string {
 *   const game = new Game(maze('crossroads'));
 *   const ghosts = randomGhosts(seed);
 *   for (const direction of ['left', 'left', 'up'] as const) {
 *     game.move(direction, { ghosts: ghosts(game, direction) });
 *   }
 *   return game.key();
 * }
 * console.log(play(7) === play(7), play(7) === play(8)); // => true false
 * ```
 */
export function randomGhosts(
  seed: number,
  options?: {
    /**
     * Whether a ghost may turn back at will, as it may by default. If false, it takes any first step
     * of a game, and then turns back only at a dead end or face to face with another ghost.
     */
    reverse?: boolean | undefined;
  },
): GhostPolicy;
/** @hidden Lets `map` and `forEach` call it, though they pass an index too. */
export function randomGhosts(seed: number): GhostPolicy;
export function randomGhosts(seed: number, options: { reverse?: boolean } = {}): GhostPolicy {
  const randomBelow = seededRandom(check.integer(seed, 'seed'));
  const { reverse = true } = check.options(options);
  check.boolean(reverse, 'options.reverse');
  return (game, direction) => {
    const before = Game.stateOf(game);
    const state = afterPacman(before, direction);
    const choices = reverse || before.isOpening ? choicesIn(state) : onwardChoicesIn(state);
    const moves: Record<number, Direction> = {};
    for (const { id, ways } of choices) moves[id] = ways[randomBelow(ways.length)]!;
    return moves;
  };
}

/** The built-in kinds of ghost, as `createEnv` and `pacman play` name them. */
export const GHOST_KINDS = ['patrolling', 'chasing', 'random'] as const;
export type GhostKind = (typeof GHOST_KINDS)[number];

/** The policy that a name stands for, or `undefined` for the rules' own patrols. */
export function policyFor(
  ghosts: GhostKind | GhostPolicy,
  seed: number,
  options: { reverse?: boolean | undefined },
): GhostPolicy | undefined {
  const random = randomGhosts(seed, options);
  if (typeof ghosts === 'function') return ghosts;
  const name = check.oneOf(ghosts, 'options.ghosts', GHOST_KINDS);
  return { patrolling: undefined, chasing: chasingGhosts, random }[name];
}
