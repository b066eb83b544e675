import type { Printer } from './printer.js';
import type { Scanner } from './scanner.js';
import type { Step } from './step.js';

/**
 * A game's console program, written as if its reads were blocking. It is a generator, so that
 * input can come in any chunks, and output can wait for a slow reader.
 */
export interface Program<Snapshot> {
  /** Runs the program, and returns the exit status. */
  run(input: Scanner, output: Printer): Step<number>;
  /** The game as it stands, or `undefined` until set-up is over. */
  snapshot(): Snapshot | undefined;
}
