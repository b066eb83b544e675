import { Notifier, quote, type Listener } from '@linkworks/engine-kit';
import { checkDirection, type Direction } from './direction.js';
import { PacmanError, check } from './errors.js';
import type { GameEvent } from './events.js';
import type { Ghost } from './ghosts.js';
import { checkPosition, type Cell, type Position } from './grid.js';
import { readLevel, type Level } from './level.js';
import { readState, writeState, type GameSnapshot } from './snapshot.js';
import { State, type GameStatus } from './state.js';
import {
  choicesIn,
  combinationsOf,
  onwardChoicesIn,
  readSteering,
  type GhostMoves,
} from './steering.js';
import type { Tile } from './tile.js';
import { playPacmansHalf, playTurn } from './turn.js';

/**
 * One game of Pacman, played a turn at a time. It has no clock and no randomness: the same moves
 * always give the same game. Queries return copies, and reading a property is O(1).
 *
 * @example
 * ```ts
 * import { Game } from '@linkworks/pacman';
 *
 * const game = new Game({
 *   floors: [['% ..%']],
 *   pacman: { floor: 0, row: 0, col: 1 },
 *   ghosts: [],
 * });
 * console.log(game.move('right'), game.score); // => playing 10
 * console.log(game.move('right'), game.score); // => won 20
 * ```
 */
export class Game {
  #state: State;
  readonly #notifier = new Notifier<GameEvent>();

  /**
   * Starts a game on a copy of the level. O(tiles + ghosts).
   *
   * A snapshot also fits the type `Level`, but it is read as a fresh level: its score, power and
   * patrol progress are dropped. To resume one, use {@link Game.fromSnapshot}.
   *
   * @throws `INVALID_LEVEL` with the cause, such as a ragged row, an unmatched staircase or two
   * ghosts on a tile. `LIMIT_EXCEEDED` for a level that is too large. `INVALID_ARGUMENT` for a
   * field of the wrong type.
   */
  constructor(level: Level);
  /** @internal */
  constructor(state: State);
  constructor(start: Level | State) {
    this.#state = start instanceof State ? start : readLevel(start);
  }

  /**
   * Resumes a saved game, at revision 0. O(tiles + ghosts).
   *
   * @throws `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED`, with the `path` of the bad field.
   */
  static fromSnapshot(snapshot: unknown): Game {
    return new Game(readState(snapshot));
  }

  /**
   * Gives the package's other entry points a game's internal state, which they must not change.
   *
   * @internal
   */
  static stateOf(game: Game): State {
    if (#state in check.object<object>(game, 'game')) return game.#state;
    // A game from this package's other build, ESM or CJS, is of another class.
    if (typeof game.snapshot === 'function') return readState(game.snapshot());
    throw new PacmanError('INVALID_ARGUMENT', `game must be a Game, got ${quote(game)}`);
  }

  /** Whether the game goes on. A level with no dots is won by its first turn, not before. */
  get status(): GameStatus {
    return this.#state.status;
  }

  /** 10 for each dot, 20 for each fruit, 50 for each power-up and 100 for each ghost. */
  get score(): number {
    return this.#state.score;
  }

  /** For how many more turns the ghosts flee and can be eaten. */
  get power(): number {
    return this.#state.power;
  }

  /** The dots on all floors. Fruit and power-ups do not count. */
  get dotsLeft(): number {
    return this.#state.dotsLeft;
  }

  /** The height of every floor, in tiles. */
  get rows(): number {
    return this.#state.grid.rows;
  }

  /** The width of every floor, in tiles. */
  get cols(): number {
    return this.#state.grid.cols;
  }

  /** How many floors the level has. */
  get floors(): number {
    return this.#state.grid.floors;
  }

  /** Where Pacman stands. */
  get pacman(): Position {
    return this.#state.grid.positionOf(this.#state.pacman);
  }

  /** Grows with every change, from 0. It is what React's `useSyncExternalStore` should compare. */
  get revision(): number {
    return this.#notifier.revision;
  }

  /**
   * Plays one turn and returns the status: Pacman steps and collects, meets any ghost there, and
   * wins if no dot is left; then the ghosts move. A step into a wall is a turn too, spent in place.
   *
   * O(g log g) for g ghosts, plus the tiles that fruit reaches, on a map of any size.
   *
   * @throws `GAME_OVER` after the end. `ILLEGAL_MOVE` if a ghost is steered into a wall that this
   * turn's apple leaves standing. `INVALID_ARGUMENT` for a bad direction, or for an id that no
   * ghost has when the turn begins.
   */
  move(
    direction: Direction,
    options?: {
      /**
       * Steers ghosts, fleeing or not. Each takes the step and that heading, and restarts its
       * patrol's count of steps. One that is steered onto another ghost only turns.
       */
      ghosts?: GhostMoves | undefined;
    },
  ): GameStatus {
    const before = this.#state;
    checkDirection(direction, 'direction');
    const moves = options === undefined ? undefined : check.object(options, 'options').ghosts;
    if (before.status !== 'playing') {
      throw new PacmanError('GAME_OVER', `Cannot move ${direction}: the game is ${before.status}`);
    }
    const steering = moves === undefined ? undefined : readSteering(moves, before.ghosts);

    const events = this.#notifier.begin();
    const after = playTurn(before, direction, steering, events);
    if (after !== before) {
      this.#state = after;
      this.#notifier.commit(events);
    }
    return after.status;
  }

  /** The ghosts that are left, on all floors, in order of id. O(ghosts). */
  ghosts(): Ghost[] {
    const { grid, ghosts } = this.#state;
    return ghosts.map((slot) => {
      const { floor, row, col } = grid.positionOf(ghosts.cellOf(slot));
      return { id: ghosts.idOf(slot), floor, row, col, heading: ghosts.patrolOf(slot).heading };
    });
  }

  /** The dots that are left, by floor, then row, then column. O(tiles). */
  dots(): Position[] {
    return this.#state.cellsWith('dot').map((cell) => this.#state.grid.positionOf(cell));
  }

  /**
   * What a tile holds, whoever stands on it. O(1).
   *
   * @throws `OFF_MAP`, or `INVALID_ARGUMENT` for anything but a position.
   */
  tileAt(position: Position): Tile {
    return this.#state.tiles.at(this.#locate(position));
  }

  /**
   * The next tile on the same floor, wrapping at the edges. It may be a wall or a staircase. O(1).
   *
   * @throws `OFF_MAP`, or `INVALID_ARGUMENT` for anything but a position and a direction.
   */
  neighbor(position: Position, direction: Direction): Position {
    const { grid } = this.#state;
    const cell = this.#locate(position);
    return grid.positionOf(grid.neighbor(cell, checkDirection(direction, 'direction')));
  }

  /**
   * Pacman's steps that are not into a wall, in the order of {@link DIRECTIONS}; none after the
   * end. Bumping into a wall is the only way to wait, so a complete search tries all four. O(1).
   */
  legalMoves(): Direction[] {
    return this.status === 'playing' ? this.#state.openWays(this.#state.pacman) : [];
  }

  /**
   * Every reply that the ghosts have to a move, each ready for {@link Game.move}: their side of a
   * minimax. Replies are made one at a time, in O(ghosts) each, for the game as it is at this call.
   *
   * A ghost that the move eats, or that walls box in, is left out. So a move that ends the game has
   * the one reply `{}`. A game that is already over has none.
   *
   * @throws `INVALID_ARGUMENT` for a bad direction or option.
   */
  ghostMoves(
    direction: Direction,
    options?: {
      /**
       * Whether a ghost may step against its heading at will, as it may by default. If false, it
       * does so only at a dead end or face to face with another ghost. Unlike `randomGhosts`,
       * this makes no exception for the first turn.
       */
      reverse?: boolean | undefined;
    },
  ): Iterable<GhostMoves>;
  /** @hidden Lets `map` and `forEach` call it, though they pass an index too. */
  ghostMoves(direction: Direction): Iterable<GhostMoves>;
  ghostMoves(direction: Direction, options: { reverse?: boolean } = {}): Iterable<GhostMoves> {
    checkDirection(direction, 'direction');
    const { reverse = true } = check.options(options);
    check.boolean(reverse, 'options.reverse');
    if (this.status !== 'playing') return [];
    const state = playPacmansHalf(this.#state, direction);
    const choices = reverse ? choicesIn(state) : onwardChoicesIn(state);
    return { [Symbol.iterator]: () => combinationsOf(choices) };
  }

  /**
   * A string for a search's visited set. Two games have the same key exactly when they differ in
   * nothing but score: tiles, Pacman, power, status, and each ghost's id, place and patrol are the
   * same, and if there are ghosts, both games or neither are before their first turn. It is not a
   * hash, and is not meant to be stored. O(tiles + ghosts).
   */
  key(): string {
    return this.#state.key();
  }

  /** An independent game in the same state, without listeners and at revision 0. O(1). */
  clone(): this {
    // A subclass keeps its prototype, but its constructor, whose arguments are unknown, does not run.
    if (this.constructor !== Game) {
      return Reflect.construct(Game, [this.#state], this.constructor) as this;
    }
    return new Game(this.#state) as this;
  }

  /** The whole state as plain JSON. O(tiles + ghosts). */
  snapshot(): GameSnapshot {
    return writeState(this.#state);
  }

  /** The snapshot, so that `JSON.stringify(game)` is a save. O(tiles + ghosts). */
  toJSON(): GameSnapshot {
    return this.snapshot();
  }

  /**
   * Replaces the whole state, the level's size too. Listeners stay, and are told `restored`.
   * O(tiles + ghosts).
   *
   * @throws `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED`, with the `path` of the bad field.
   */
  restore(snapshot: unknown): void {
    this.#state = readState(snapshot);
    const events = this.#notifier.begin();
    events?.push({ type: 'restored' });
    this.#notifier.commit(events);
  }

  /**
   * Calls the listener after each turn or `restore`, and returns a function that stops it. It is
   * not called for a turn that changes nothing, such as a bump with no ghost and no power. O(1).
   *
   * @throws `INVALID_ARGUMENT` for anything but a function.
   */
  subscribe(listener: Listener<GameEvent>): () => void {
    return this.#notifier.subscribe(check.callback(listener, 'listener'));
  }

  #locate(position: Position): Cell {
    return this.#state.grid.locate(checkPosition(position, 'position'));
  }
}
