import { escapeControls } from '../quote.js';
import type { Step } from './step.js';

/** The text that a console printed during one call. */
export interface ConsoleOutput {
  /** Prompts and results: the protocol's exact bytes. */
  stdout: string;
  /** Refusals, one line each. Control characters in them are spelled out. */
  stderr: string;
}

/**
 * Output is passed on in pieces of about this length, which keeps both writes and memory use low.
 */
const PIECE_LENGTH = 65_536;

/** Collects a program's output in pieces. In each piece, `stdout` was printed before `stderr`. */
export class Printer {
  /** While set, output is thrown away, and long listings are not generated. */
  muted = false;
  #pieces: ConsoleOutput[] = [];
  #length = 0;

  get isFull(): boolean {
    return this.#length >= PIECE_LENGTH;
  }

  print(text: string): void {
    const last = this.#pieces.at(-1);
    if (last?.stderr === '') last.stdout += text;
    else this.#pieces.push({ stdout: text, stderr: '' });
    this.#length += text.length;
  }

  /** Prints a listing of any length, pausing whenever a piece is full. */
  *printAll(texts: Iterable<string>): Step {
    for (const text of texts) {
      if (this.muted) return;
      this.print(text);
      if (this.isFull) yield 'output';
    }
  }

  /** Writes one line on standard error. */
  warn(message: string): void {
    if (this.#pieces.length === 0) this.print('');
    const line = `${escapeControls(message)}\n`;
    this.#pieces.at(-1)!.stderr += line;
    this.#length += line.length;
  }

  take(): ConsoleOutput[] {
    const pieces = this.#pieces;
    this.#pieces = [];
    this.#length = 0;
    return this.muted ? [] : pieces;
  }
}
