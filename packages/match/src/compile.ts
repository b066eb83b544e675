import { checkIterable, checkOptionalFunction, checkString, keyOf } from './arguments.js';
import { lengthWithAccents, withoutAccents } from './letters/accents.js';
import { type MatchOptions, readSettings } from './options.js';
import { MISMATCH, Pattern } from './pattern.js';
import { testerFor } from './tester.js';

/** A compiled pattern. It keeps no state between calls, and its functions work without `this`. */
export interface Matcher {
  /** The pattern as it was given. */
  readonly source: string;
  /**
   * Tells whether the text matches. It can be handed straight to `Array.prototype.filter`. Takes
   * O(pattern), and at most O(pattern × text) for a glob with a `*`.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if `text` is not a string.
   */
  readonly test: (text: string) => boolean;
  /**
   * Gives the length of the shortest match in UTF-16 units, so that `text.slice(0, length)` is the
   * part to highlight, or `undefined` if the text does not match. With `ignoreAccents` it includes
   * the accents of the last letter. Its cost grows as that of `test` does.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if `text` is not a string.
   */
  readonly matchLength: (text: string) => number | undefined;
  /**
   * Gives the strings that match, in their order, as a new array. Takes one `test` for each.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` unless `items` is an iterable of strings.
   */
  filter<T extends string>(items: Iterable<T>): T[];
  /**
   * Gives the items whose key matches, in their order, as a new array. Takes one call of `key` and
   * one `test` for each.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if `items` is not iterable, or `key` is not a
   * function that gives strings.
   */
  filter<T>(items: Iterable<T>, key: (item: T) => string): T[];
}

/**
 * Parses a pattern once, to test many texts against it. Takes time and memory in proportion to the
 * pattern.
 *
 * @throws {@link PatternError} `INVALID_PATTERN` for a malformed pattern; `LIMIT_EXCEEDED` for one
 * that is too long; `INVALID_ARGUMENT` for a wrong type or option.
 *
 * @example
 * ```ts
 * import { compile } from '@linkworks/match';
 *
 * const square = compile('[a-h][1-8]', { whole: true, ignoreCase: true });
 * console.log(['e4', 'E5', 'e44', 'j1'].filter(square.test)); // => [ 'e4', 'E5' ]
 * ```
 */
export function compile(pattern: string, options?: MatchOptions): Matcher {
  const settings = readSettings(options);
  const { ignoreAccents, whole } = settings;
  const parsed = new Pattern(pattern, settings);
  const testPlain = testerFor(parsed);

  function plain(text: string): string {
    checkString('text', text);
    return ignoreAccents ? withoutAccents(text) : text;
  }

  const test = ignoreAccents ? (text: string): boolean => testPlain(plain(text)) : testPlain;

  function matchLength(text: string): number | undefined {
    const length = parsed.endOfMatch(plain(text));
    if (length === MISMATCH) return undefined;
    if (whole) return text.length;
    return ignoreAccents ? lengthWithAccents(text, length) : length;
  }

  function filter<T>(items: Iterable<T>, key?: (item: T) => string): T[] {
    checkIterable('items', items);
    checkOptionalFunction('key', key);
    const matches: T[] = [];
    for (const item of items) if (test(keyOf(item, key))) matches.push(item);
    return matches;
  }

  return { source: pattern, test, matchLength, filter };
}
