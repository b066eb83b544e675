import { chasingGhosts, policyFor, type GhostKind } from '../../ai/ghost-policies.js';
import type { Solution } from '../../ai/solution.js';
import { solve } from '../../ai/solve.js';
import type { Direction } from '../../rules/direction.js';
import type { Game } from '../../rules/game.js';

/** The solver's next move, or why it has none. */
export type Hint = Direction | 'no-win' | 'gave-up';

interface HistoryEntry {
  readonly game: Game;
  readonly turn: number;
  /**
   * The solver's answer for this game, kept so that a held key does not repeat the search. A win is
   * also carried to the next turn, because hints from separate searches could lead in a circle.
   */
  solution?: Solution | undefined;
}

/** The game being played, with its undo history and hints. */
export class Session {
  readonly #past: HistoryEntry[] = [];
  #now: HistoryEntry;

  /** @param restartFrom - The game that a restart starts. */
  constructor(
    game: Game,
    private readonly restartFrom: Game,
    private readonly ghosts: GhostKind,
    private readonly seed: number,
  ) {
    this.#now = { game, turn: 0 };
  }

  get game(): Game {
    return this.#now.game;
  }

  /** Whether {@link hint} can answer without a search. */
  get hasHint(): boolean {
    return this.#now.solution !== undefined;
  }

  move(direction: Direction): void {
    const { turn, solution } = this.#now;
    if (this.game.status !== 'playing') return;
    // With a seed for each turn, random ghosts do the same again after an undo or a restart.
    const policy = policyFor(this.ghosts, (this.seed % 2 ** 32) * 2 ** 20 + turn, {
      reverse: false,
    });
    const game = this.game.clone();
    game.move(direction, { ghosts: policy?.(game, direction) });
    if (game.revision === 0) return;
    const next: HistoryEntry = { game, turn: turn + 1 };
    if (
      solution?.outcome === 'win' &&
      solution.moves[0] === direction &&
      this.ghosts !== 'random'
    ) {
      next.solution = { outcome: 'win', moves: solution.moves.slice(1) };
    }
    this.#advance(next);
  }

  restart(): void {
    if (this.game !== this.restartFrom) this.#advance({ game: this.restartFrom, turn: 0 });
  }

  /** Takes back a turn or a restart. False if there is none. */
  undo(): boolean {
    const last = this.#past.pop();
    if (last) this.#now = last;
    return last !== undefined;
  }

  /** The next move of a win, for an unfinished game. */
  hint(): Hint {
    const solution = (this.#now.solution ??= solve(this.game, {
      ghosts: this.ghosts === 'patrolling' ? undefined : chasingGhosts,
      // Enough for nearly any win, without blocking the keys for long when there is none.
      maxStates: 3000 + 12 * this.game.dotsLeft,
    }));
    if (solution.outcome === 'win') return solution.moves[0]!;
    // Random ghosts were searched as if they chased, so `no-win` proves nothing about them.
    return this.ghosts === 'random' ? 'gave-up' : solution.outcome;
  }

  #advance(next: HistoryEntry): void {
    this.#past.push(this.#now);
    this.#now = next;
  }
}
