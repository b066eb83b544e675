import { Random } from '../../../../tooling/src/random.js';

export { Random };

/** A program's standard input, line by line. */
export type Input = readonly string[];

/** One stage of an assignment: all that the autotester knows about a game. */
export interface Stage {
  /** What the assignment and `--stage` call it. */
  readonly name: string;
  readonly topic: string;
  /** What a verdict rests on, if the assignment's text does not settle the stage. */
  readonly basis?: string;
  /** Makes a valid input. `run` counts from 1. */
  generate(random: Random, run: number): Input;
  /**
   * Whether an input keeps the assignment's assumptions and its terminators. It is only asked about
   * what is left of a generated input when lines are taken out.
   */
  isValid(input: Input): boolean;
  /** What the reference program prints. */
  reference(input: string): string;
  /** Cuts an output, whose lines are already trimmed, down to what is compared. By default, all. */
  compared?(output: string): string;
}

export const textOf = (input: Input): string => input.map((line) => `${line}\n`).join('');
