import type { Printer, Program, Scanner, Step } from '@linkworks/engine-kit/text';
import type { Direction } from '../rules/direction.js';
import { PacmanError, check } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { Level } from '../rules/level.js';
import type { GameSnapshot } from '../rules/snapshot.js';
import { drawFloor } from './format-map.js';
import { FatalInput, SetUp } from './set-up.js';

/** How a console starts. With neither `snapshot` nor `level`, it asks for a level to be typed in. */
export interface ConsoleOptions {
  /** A saved game to resume at the command prompt. A finished one prints its result and ends. */
  snapshot?: unknown;
  /** A level to play in place of the set-up phase. It cannot be given with `snapshot`. */
  level?: Level | undefined;
  /**
   * Whether a person is typing. If so, a resumed game is drawn before the first prompt, and a
   * mistyped number in set-up is asked for again.
   */
  interactive?: boolean | undefined;
}

export const KEYS: Partial<Record<string, Direction>> = {
  w: 'up',
  a: 'left',
  s: 'down',
  d: 'right',
};

/** Makes the assignment's console program. Bad options throw here, before any input is read. */
export function createProgram(options: ConsoleOptions = {}): Program<GameSnapshot> {
  const { snapshot, level, interactive = false } = check.object(options, 'options');
  check.boolean(interactive, 'options.interactive');
  const isResumed = snapshot !== undefined;
  if (isResumed && level !== undefined) {
    throw new PacmanError('INVALID_ARGUMENT', 'options must not have both a snapshot and a level');
  }
  let game: Game | undefined;
  if (isResumed) game = Game.fromSnapshot(snapshot);
  else if (level !== undefined) game = new Game(level);

  return {
    snapshot: () => game?.snapshot(),
    *run(input, output) {
      if (!isResumed) output.print('Welcome to cs_pacman!\n');
      try {
        game ??= new Game(yield* new SetUp(input, output, interactive).run());
      } catch (error) {
        if (!(error instanceof FatalInput)) throw error;
        output.warn(`line ${input.lineNumber}: ${error.message}`);
        return 1;
      }
      if (!isResumed || interactive) yield* output.printAll(drawFloor(game));
      yield* play(game, input, output);
      return 0;
    },
  };
}

function* play(game: Game, input: Scanner, output: Printer): Step {
  while (game.status === 'playing') {
    output.print('Enter command: ');
    const key = yield* input.character();
    const direction = KEYS[key];
    if (direction && game.move(direction) !== 'playing') break;
    if (key === 'p') output.print(`You have ${game.score} points!\n`);
    yield* output.printAll(drawFloor(game));
  }
  output.print(`Game ${game.status === 'won' ? 'won' : 'over'}! You got ${game.score} points.\n`);
}
