import { BadToken, type Printer, type Scanner, type Step } from '@linkworks/engine-kit/text';
import type { Direction } from '../rules/direction.js';
import { PacmanError } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import { LevelBuilder } from '../rules/level-builder.js';
import type { Level } from '../rules/level.js';
import { formatMap } from './format-map.js';

const MAX_FLOORS = 5;
const ITEMS = { A: 'apple', B: 'banana', P: 'powerUp' } as const;
const HEADINGS: Partial<Record<string, Direction>> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** Input that ends the program with status 1. */
export class FatalInput extends Error {}

/** The console's first phase, in which a level is typed in. */
export class SetUp {
  readonly #builder = new LevelBuilder();
  #floors = 1;

  constructor(
    private readonly input: Scanner,
    private readonly output: Printer,
    private readonly interactive: boolean,
  ) {}

  *run(): Step<Level> {
    yield* this.#start();
    this.output.print(formatMap(new Game(this.#builder.build({ fillDots: false }))));

    this.output.print('Create the level: \n');
    while (true) {
      const command = yield* this.input.character();
      if (command === 'S') return this.#builder.build();
      if (command === 'W') yield* this.#wall();
      else if (command === 'G') yield* this.#ghost();
      else if (command === 'F') yield* this.#staircase();
      else if (command === 'A' || command === 'B' || command === 'P') yield* this.#item(command);
    }
  }

  *#start(): Step {
    while (true) {
      this.output.print("Enter Pacman's starting coordinates: ");
      const [row, col] = yield* this.#position();
      const refusal = attempt(() => this.#builder.pacman(row, col));
      if (!refusal) return;
      yield* this.#refuse(refusal.message);
    }
  }

  *#wall(): Step {
    const start = yield* this.#position();
    const end = yield* this.#position();
    if (attempt(() => this.#builder.wall(...start, ...end))) {
      this.output.print('Given wall is not horizontal or vertical!\n');
    }
  }

  *#item(command: keyof typeof ITEMS): Step {
    const position = yield* this.#position();
    attempt(() => this.#builder[ITEMS[command]](...position));
  }

  *#ghost(): Step {
    const position = yield* this.#position();
    const heading = HEADINGS[yield* this.input.character()];
    if (heading) attempt(() => this.#builder.ghost(...position, heading));
  }

  *#staircase(): Step {
    const position = yield* this.#position();
    if (this.#floors === MAX_FLOORS) return;
    if (!attempt(() => this.#builder.staircase(...position))) this.#floors++;
  }

  *#position(): Step<[row: number, col: number]> {
    return [yield* this.#integer('row'), yield* this.#integer('column')];
  }

  *#integer(what: string): Step<number> {
    while (true) {
      const token = yield* this.input.integer();
      if (!(token instanceof BadToken)) return token;
      if (token.kind === 'malformed') {
        yield* this.#refuse(token.message);
        this.output.print(`Enter that ${what} again, and anything that followed it: `);
      } else this.output.warn(`line ${this.input.lineNumber}: ${token.message}`);
    }
  }

  /**
   * Reports bad input. On a pipe that ends the program. On a terminal the rest of the line is
   * dropped, because it would be misread as the answer to the next prompt.
   */
  *#refuse(message: string): Step {
    if (!this.interactive) throw new FatalInput(message);
    this.output.warn(message);
    yield* this.input.line();
  }
}

/** Runs a builder call, and returns its error if it throws. The console ignores most such errors. */
function attempt(build: () => unknown): PacmanError | undefined {
  try {
    build();
    return undefined;
  } catch (error) {
    if (error instanceof PacmanError) return error;
    throw error;
  }
}
