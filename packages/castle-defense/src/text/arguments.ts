const SPACE = /[ \t-\r]*/y;
const WORD = /[^ \t-\r]+/y;
const CHARACTER = /[^]/uy;
const INTEGER = /[+-]?\d+/y;

/**
 * Reads a command's arguments as C's `sscanf` would. ASCII white space before each is optional, and
 * an argument that is missing or unreadable gives `undefined`.
 */
export class Arguments {
  /** The first number that was too large to read exactly, as it was typed. */
  unsafeNumber: string | undefined;
  readonly #line: string;
  /** The first character is the command. */
  #at = 1;

  constructor(line: string) {
    this.#line = line;
  }

  word(): string | undefined {
    return this.#read(WORD);
  }

  character(): string | undefined {
    return this.#read(CHARACTER);
  }

  integer(): number | undefined {
    const digits = this.#read(INTEGER);
    if (digits === undefined) return undefined;
    const value = Number(digits);
    if (!Number.isSafeInteger(value)) this.unsafeNumber ??= digits;
    return value;
  }

  #read(pattern: RegExp): string | undefined {
    const start = this.#endOf(SPACE, this.#at);
    this.#at = this.#endOf(pattern, start);
    return this.#at > start ? this.#line.slice(start, this.#at) : undefined;
  }

  #endOf(pattern: RegExp, start: number): number {
    pattern.lastIndex = start;
    return pattern.test(this.#line) ? pattern.lastIndex : start;
  }
}

/**
 * A copy of a name that is to be kept. A slice may hold on to the whole chunk of input that it was
 * cut from, which would make memory grow with the length of the input.
 */
export function detach(name: string): string {
  return ` ${name}`.slice(1);
}
