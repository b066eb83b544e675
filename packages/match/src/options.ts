import { invalid, readFlag } from './arguments.js';

/** How a pattern is read and matched. */
export interface MatchOptions {
  /**
   * `'classes'`, the default, has literal characters and classes such as `[a-fx]`. `'glob'` is the
   * syntax of C's `fnmatch`, which adds `?`, `*`, `[!a]`, `[[:digit:]]` and escapes with `\`.
   */
  syntax?: 'classes' | 'glob' | undefined;
  /**
   * Lets a letter stand for all its cases, in classes and ranges too. This is Unicode's simple case
   * folding, one code point to one, in no locale: `σ` matches `Σ` and `ς`, but `ß` does not match
   * `ss`. Off by default.
   */
  ignoreCase?: boolean | undefined;
  /**
   * Ignores accents in both pattern and text, so that `Lodz` matches `Łódź`. These are U+0300 to
   * U+036F and the Hebrew and Arabic marks, composed or not, and strokes through Latin letters. It
   * also reads `ı` as `i`. It takes a pass over the text. Off by default.
   */
  ignoreAccents?: boolean | undefined;
  /** Demands that the text end where the pattern does. Off by default. */
  whole?: boolean | undefined;
}

/** The options, checked and with defaults filled in. */
export type Settings = { readonly [Name in keyof MatchOptions]-?: MatchOptions[Name] & {} };

const DEFAULTS: Settings = {
  syntax: 'classes',
  ignoreCase: false,
  ignoreAccents: false,
  whole: false,
};

export function readSettings(options: MatchOptions | undefined, defaults = DEFAULTS): Settings {
  if (options === undefined) return defaults;
  if (typeof options !== 'object' || (options as unknown) === null) {
    throw invalid('options', 'an object', options);
  }
  const { syntax = defaults.syntax }: { syntax?: unknown } = options;
  if (syntax !== 'classes' && syntax !== 'glob') {
    throw invalid('syntax', '"classes" or "glob"', syntax);
  }
  return {
    syntax,
    ignoreCase: readFlag('ignoreCase', options.ignoreCase, defaults.ignoreCase),
    ignoreAccents: readFlag('ignoreAccents', options.ignoreAccents, defaults.ignoreAccents),
    whole: readFlag('whole', options.whole, defaults.whole),
  };
}
