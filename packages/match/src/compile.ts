import { checkItems, checkKeyFunction, checkOptions, keyOf, readFlag } from './arguments.js';
import { fastestTest } from './fastest-test.js';
import { Pattern } from './pattern.js';

/** How a pattern is matched. */
export interface MatchOptions {
  /**
   * Lets a letter stand for all its cases, in classes and ranges too. This is Unicode's simple case
   * folding, one code point to one, in no locale: `σ` matches `Σ` and `ς`, but `ß` does not match
   * `ss`. Off by default.
   */
  ignoreCase?: boolean | undefined;
  /** Demands that the text end where the pattern does. Off by default. */
  whole?: boolean | undefined;
}

/** A compiled pattern. It keeps no state between calls, and its functions work without `this`. */
export interface Matcher {
  /** The pattern as it was given. */
  readonly source: string;
  /**
   * Tells whether the text matches, reading no more of it than the pattern is long. It can be
   * handed straight to `Array.prototype.filter`. Throws `INVALID_ARGUMENT` for what is no string.
   */
  readonly test: (text: string) => boolean;
  /** Gives the strings that match, in their order, as a new array. */
  filter<T extends string>(items: Iterable<T>): T[];
  /**
   * Gives the items whose key matches, in their order, as a new array. `key` is called once for
   * each item, and `INVALID_ARGUMENT` is thrown if it gives anything but a string.
   */
  filter<T>(items: Iterable<T>, key: (item: T) => string): T[];
}

/**
 * Parses a pattern once, to test many texts against it. Takes time and memory in proportion to the
 * pattern.
 *
 * @throws {@link PatternError} `INVALID_PATTERN` for an unclosed `[`; `LIMIT_EXCEEDED` for a
 * pattern of more than 65,536 characters; `INVALID_ARGUMENT` for a wrong type.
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
  checkOptions(options);
  const parsed = new Pattern(
    pattern,
    readFlag('ignoreCase', options?.ignoreCase),
    readFlag('whole', options?.whole),
  );

  const test = fastestTest(parsed);

  function filter<T>(items: Iterable<T>, key?: (item: T) => string): T[] {
    checkItems(items);
    checkKeyFunction(key);
    const matches: T[] = [];
    for (const item of items) if (test(keyOf(item, key))) matches.push(item);
    return matches;
  }

  return { source: pattern, test, filter };
}
