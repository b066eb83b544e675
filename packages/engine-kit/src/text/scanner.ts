import { LIMITS, describeLimit } from '../limits.js';
import { quote } from '../quote.js';
import { exceedsLength } from '../unicode.js';
import type { Step } from './step.js';

/** A line, word or number that was consumed but cannot be used. */
export class BadToken {
  constructor(
    readonly kind: 'malformed' | 'too-long',
    /** Says what was wrong, ready for standard error. */
    readonly message: string,
  ) {}
}

const NEWLINE = 0x0a;
const isSpace = (unit: number): boolean => unit === 0x20 || (unit >= 0x09 && unit <= 0x0d);
const isDigit = (unit: number): boolean => unit >= 0x30 && unit <= 0x39;
const isInWord = (unit: number): boolean => !isSpace(unit);
const isInLine = (unit: number): boolean => unit !== NEWLINE;

function tooLong(what: string, text: string): BadToken | undefined {
  if (!exceedsLength(text, LIMITS.tokenCharacters)) return undefined;
  const limit = describeLimit(LIMITS.tokenCharacters, 'characters');
  return new BadToken('too-long', `Dropped a ${what} over the limit of ${limit}: ${quote(text)}`);
}

/**
 * Removes the BOM and turns every line ending into `\n`, even when a `\r\n` is split between
 * chunks. A surrogate pair that is split is held back until it is whole.
 */
class Normalizer {
  #atStart = true;
  #afterReturn = false;
  #highSurrogate = '';

  next(chunk: string): string {
    let text = this.#highSurrogate + chunk;
    const lastUnit = text.charCodeAt(text.length - 1);
    this.#highSurrogate = lastUnit >= 0xd800 && lastUnit <= 0xdbff ? text.slice(-1) : '';
    text = text.slice(0, text.length - this.#highSurrogate.length);
    if (text === '') return '';

    const skipsFirst =
      (this.#atStart && text.startsWith('\uFEFF')) || (this.#afterReturn && text.startsWith('\n'));
    this.#atStart = false;
    this.#afterReturn = text.endsWith('\r');
    return text.slice(Number(skipsFirst)).replace(/\r\n?/g, '\n');
  }

  /** The high surrogate that ended the last chunk, if there was one. */
  end(): string {
    return this.#highSurrogate;
  }
}

/**
 * Reads a stream as C's `scanf` and `fgets` do. White space is ASCII's, and a character is a code
 * point. Every read except `line` skips white space first, and ends the program with status 0 at
 * the end of input.
 */
export class Scanner {
  readonly #normalizer = new Normalizer();
  #text = '';
  #at = 0;
  #ended = false;
  #lineNumber = 1;

  /**
   * @param mustPause - Called before each read. If it returns true, the program pauses for output.
   */
  constructor(private readonly mustPause: () => boolean) {}

  /** The line that the next character is on, from 1. */
  get lineNumber(): number {
    return this.#lineNumber;
  }

  feed(chunk: string): void {
    this.#append(this.#normalizer.next(chunk));
  }

  end(): void {
    this.#append(this.#normalizer.end());
    this.#ended = true;
  }

  /** The next line without its ending, or `undefined` at the end of input. */
  *line(): Step<string | BadToken | undefined> {
    if (this.mustPause()) yield 'output';
    const line = this.#takeWholeLine() ?? (yield* this.#takeWhile(isInLine));
    if (this.#at < this.#text.length) {
      this.#at++;
      this.#lineNumber++;
    } else if (line === '') return undefined;
    return tooLong('line', line) ?? line;
  }

  *character(): Step<string> {
    yield* this.#skipSpace();
    const character = String.fromCodePoint(this.#text.codePointAt(this.#at)!);
    this.#at += character.length;
    return character;
  }

  *word(): Step<string | BadToken> {
    yield* this.#skipSpace();
    const word = yield* this.#takeWhile(isInWord);
    return tooLong('word', word) ?? word;
  }

  /** An optional sign and digits, which must make a safe integer. What follows is left unread. */
  *integer(): Step<number | BadToken> {
    yield* this.#skipSpace();
    const text = yield* this.#signedDigits();
    return yield* this.#toNumber(text, 'a safe integer', Number.isSafeInteger);
  }

  /** A finite number such as `9`, `.5` or `1e2`. What follows is left unread. */
  *decimal(): Step<number | BadToken> {
    yield* this.#skipSpace();
    let text = yield* this.#signedDigits();
    if (yield* this.#takeOneOf('.')) text += `.${yield* this.#takeWhile(isDigit)}`;
    const exponent = yield* this.#takeOneOf('eE');
    if (exponent) text += exponent + (yield* this.#signedDigits());
    return yield* this.#toNumber(text, 'a finite number', Number.isFinite);
  }

  *#toNumber(
    text: string,
    expected: string,
    fits: (n: number) => boolean,
  ): Step<number | BadToken> {
    const value = text === '' ? NaN : Number(text);
    // The rest of a malformed number's word is consumed too, so that no part of it runs as a
    // command.
    const word = Number.isNaN(value) ? text + (yield* this.#takeWhile(isInWord)) : text;
    const dropped = tooLong('number', word);
    if (dropped) return dropped;
    if (!fits(value)) return new BadToken('malformed', `Expected ${expected}, got ${quote(word)}`);
    return value + 0; // Turns -0 into 0.
  }

  *#signedDigits(): Step<string> {
    return (yield* this.#takeOneOf('+-')) + (yield* this.#takeWhile(isDigit));
  }

  *#takeOneOf(characters: string): Step<string> {
    if (!(yield* this.#hasMore())) return '';
    return characters.includes(this.#text[this.#at]!) ? this.#text[this.#at++]! : '';
  }

  /** A fast path, with no generator, for the usual case that the whole line has arrived. */
  #takeWholeLine(): string | undefined {
    const end = this.#text.indexOf('\n', this.#at);
    if (end === -1) return undefined;
    const line = this.#text.slice(this.#at, end);
    this.#at = end;
    return line;
  }

  /** Consumes all the accepted characters, but stops storing them once they are over the limit. */
  *#takeWhile(accepts: (unit: number) => boolean): Step<string> {
    let run = '';
    do {
      const start = this.#at;
      this.#advanceWhile(accepts);
      if (run.length <= 2 * LIMITS.tokenCharacters) run += this.#text.slice(start, this.#at);
    } while (this.#at === this.#text.length && (yield* this.#hasMore()));
    return run;
  }

  #advanceWhile(accepts: (unit: number) => boolean): void {
    const text = this.#text;
    let at = this.#at;
    for (; at < text.length && accepts(text.charCodeAt(at)); at++) {
      if (text.charCodeAt(at) === NEWLINE) this.#lineNumber++;
    }
    this.#at = at;
  }

  *#skipSpace(): Step {
    if (this.mustPause()) yield 'output';
    while (true) {
      this.#advanceWhile(isSpace);
      if (this.#at < this.#text.length) return;
      yield this.#ended ? 'ended' : 'input';
    }
  }

  *#hasMore(): Step<boolean> {
    while (this.#at === this.#text.length && !this.#ended) yield 'input';
    return this.#at < this.#text.length;
  }

  #append(text: string): void {
    this.#text = this.#text.slice(this.#at) + text;
    this.#at = 0;
  }
}
