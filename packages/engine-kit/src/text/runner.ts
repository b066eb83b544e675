import { Printer, type ConsoleOutput } from './printer.js';
import type { Program } from './program.js';
import { Scanner } from './scanner.js';
import type { Step } from './step.js';

/**
 * Runs a program on chunks of input. Output is produced lazily, in small pieces: the program stays
 * paused until the next piece is requested. `createConsole` joins the pieces, and the executable
 * streams them.
 */
export class Runner {
  readonly printer = new Printer();
  readonly #scanner: Scanner;
  readonly #steps: Step<number>;
  #status: number | undefined;

  /**
   * @param isDue - Called before each read. If it returns true, a piece is yielded, even an empty
   * one.
   */
  constructor(program: Program<unknown>, isDue: () => boolean = () => false) {
    this.#scanner = new Scanner(() => this.printer.isFull || isDue());
    this.#steps = program.run(this.#scanner, this.printer);
  }

  /** The exit status, once the program has ended. */
  get status(): number | undefined {
    return this.#status;
  }

  /** The line of input that the program has reached, from 1. */
  get lineNumber(): number {
    return this.#scanner.lineNumber;
  }

  *write(chunk: string): Generator<ConsoleOutput> {
    if (this.#status === undefined) this.#scanner.feed(chunk);
    yield* this.#run();
  }

  *end(): Generator<ConsoleOutput> {
    if (this.#status === undefined) this.#scanner.end();
    yield* this.#run();
  }

  *#run(): Generator<ConsoleOutput> {
    while (this.#status === undefined) {
      const step = this.#steps.next();
      if (step.done) this.#status = step.value;
      else if (step.value === 'ended') this.#status = 0;
      else if (step.value === 'output') this.printer.print(''); // Every pause yields a piece.
      yield* this.printer.take();
      if (step.value === 'input') return;
    }
  }
}
