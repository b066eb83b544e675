import type { Printer } from './printer.js';
import type { Scanner } from './scanner.js';

/** Why a program gives up control: it needs more input, its output should be taken, or it is over. */
export type Pause = 'input' | 'output' | 'ended';

/** A part of a program that may have to wait. Call it with `yield*`. */
export type Step<T = void> = Generator<Pause, T, void>;

/**
 * A console protocol, written from top to bottom as if reading blocked. It is a generator, so that
 * input can come in any chunks, and output can wait for a slow reader.
 */
export interface Program<Snapshot> {
  /** Plays the protocol, and returns the exit status. */
  run(input: Scanner, output: Printer): Step<number>;
  /** The game as it stands, or `undefined` until set-up is over. */
  snapshot(): Snapshot | undefined;
}
