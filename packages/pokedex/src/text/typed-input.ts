import { quote } from '@linkworks/engine-kit';
import { BadToken, type Scanner, type Step } from '@linkworks/engine-kit/text';
import { MENU } from './commands.js';

/** Refuses a word such as `print`. Each of its letters would run as a command, and `r` removes. */
function checkWord(word: string | BadToken): string | BadToken {
  if (word instanceof BadToken) return word;
  const letters: string[] = word.match(/\p{L}/gu) ?? [];
  const areKeys = letters.every((letter) => MENU.includes(`${letter} - `));
  if (areKeys && (letters.length === 1 || !letters.includes('r'))) return word;
  const hint = "Type one of the menu's keys, such as p to print or r alone to remove";
  return new BadToken('malformed', `${quote(word)} is not a command, so nothing was done. ${hint}`);
}

/** A scanner for a terminal. It checks a whole word, such as `j25d`, before any of it is read. */
export class TypedInput {
  readonly #scanner: Scanner;
  /** What is left of the last word at the menu. */
  #rest = '';

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  *character(): Step<string | BadToken> {
    if (this.#rest === '') {
      const word = checkWord(yield* this.#scanner.word());
      if (word instanceof BadToken) return word;
      this.#rest = word;
    }
    return this.#take(/^./su);
  }

  *integer(): Step<number | BadToken> {
    if (this.#rest === '') return yield* this.#scanner.integer();
    const text = this.#take(/^([+-]?\d+|.*)/s);
    if (/^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
    return new BadToken('malformed', `Expected a safe integer, got ${quote(text)}`);
  }

  *word(): Step<string | BadToken> {
    return this.#take(/.*/s) || (yield* this.#scanner.word());
  }

  /** A decimal always follows a name, which has used up the rest of the last word. */
  decimal(): Step<number | BadToken> {
    return this.#scanner.decimal();
  }

  #take(start: RegExp): string {
    const [text] = start.exec(this.#rest)!;
    this.#rest = this.#rest.slice(text.length);
    return text;
  }
}
