import type { Random } from './random.js';

/** A program's standard input, line by line. */
export type Input = readonly string[];

/** A line of the program's output. */
export interface OutputLine {
  /** The whole line, which a report quotes. */
  readonly printed: string;
  /** The form of it that is compared, such as the line without its prompt. */
  readonly compared: string;
  /** What to add to an index in `compared` to get the same place in `printed`. */
  readonly offset: number;
}

/** The first line at which an output is wrong. A side is `undefined` if it has no more lines. */
export interface Difference {
  readonly kind: 'wrong-output';
  /** The program's lines before this one. */
  readonly before: readonly OutputLine[];
  readonly expected: string | undefined;
  readonly got: OutputLine | undefined;
  /** A sentence for the report, where the two lines alone would mislead. */
  readonly note?: string;
}

/** One stage of an assignment. The autotester knows a game only through its stages. */
export interface Stage {
  /** What the assignment and `--stage` call it. */
  readonly name: string;
  readonly topic: string;
  /** Printed after wrong output, if the assignment's text does not say what is right. */
  readonly disclaimer?: string;
  /** Whether the stage comes before the one in which the student has to free memory. */
  readonly allowsLeaks?: boolean;
  /** Makes a valid input. `run` counts from 1. */
  generate(random: Random, run: number): Input;
  /**
   * Whether an input still has its terminators, and is one that the stage may use. It is only asked
   * about a generated input that has been shrunk.
   */
  isValid(input: Input): boolean;
  /** Shorter forms of an input, which only the game knows how to make. */
  simplify?(input: Input): Iterable<Input>;
  /** What the reference program prints. */
  reference(input: string): string;
  /**
   * Finds the first wrong line of an output, which has no blank lines or trailing white space. By
   * default, every line must equal the reference's.
   */
  compare?(printed: readonly string[], input: Input): Difference | undefined;
}

export const textOf = (input: Input): string => input.map((line) => `${line}\n`).join('');
