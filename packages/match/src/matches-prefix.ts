import { checkPattern, checkString } from './arguments.js';
import { codeAt, END, widthOf } from './code-points.js';
import { withoutAccents } from './letters/accents.js';
import { caseTable } from './letters/cases.js';
import { type MatchOptions, readSettings, type Settings } from './options.js';
import { MISMATCH, Pattern } from './pattern.js';
import { afterClass, checkClosed, OPEN, someRange } from './syntax/classes.js';

/**
 * Tells whether a text begins with what the pattern describes, or with `whole`, is just that. It
 * suits a pattern that is used once; for many texts, {@link compile} it. Takes O(pattern) however
 * long the text, and at most O(pattern × text) for a glob with a `*`.
 *
 * @throws {@link PatternError} `INVALID_PATTERN` for a malformed pattern, whatever the text;
 * `LIMIT_EXCEEDED` for one that is too long; `INVALID_ARGUMENT` for a wrong type or option.
 *
 * @example
 * ```ts
 * import { matchesPrefix } from '@linkworks/match';
 *
 * console.log(matchesPrefix('[A-M]ar', 'Harriet')); // => true
 * console.log(matchesPrefix('[A-M]ar', 'harriet')); // => false
 * console.log(matchesPrefix('[A-M]ar', 'harriet', { ignoreCase: true })); // => true
 * ```
 */
export function matchesPrefix(pattern: string, text: string, options?: MatchOptions): boolean {
  checkPattern(pattern);
  checkString('text', text);
  const settings = readSettings(options);
  const { syntax, ignoreAccents } = settings;
  if (syntax === 'classes' && !ignoreAccents) return matchesInPlace(pattern, text, settings);
  const plain = ignoreAccents ? withoutAccents(text) : text;
  return new Pattern(pattern, settings).endOfMatch(plain) !== MISMATCH;
}

/** Matches straight from the pattern's text. For a single test, that is faster than parsing it. */
function matchesInPlace(pattern: string, text: string, { ignoreCase, whole }: Settings): boolean {
  checkClosed(pattern);
  let offset = 0;
  for (let at = 0; at < pattern.length;) {
    const code = codeAt(text, offset);
    if (code === END) return false;
    if (!accepts(pattern, at, code) && !(ignoreCase && acceptsOtherCase(pattern, at, code))) {
      return false;
    }
    const first = codeAt(pattern, at);
    at = first === OPEN ? afterClass(pattern, at) : at + widthOf(first);
    offset += widthOf(code);
  }
  return !whole || offset === text.length;
}

/** Whether the literal or class at `at` accepts this code point. */
function accepts(pattern: string, at: number, code: number): boolean {
  const first = codeAt(pattern, at);
  return first === OPEN ? someRange(pattern, at, covers, code) : first === code;
}

function acceptsOtherCase(pattern: string, at: number, code: number): boolean {
  const forms = caseTable().formsOf.get(code);
  if (!forms) return false;
  for (const form of forms) if (form !== code && accepts(pattern, at, form)) return true;
  return false;
}

function covers(low: number, high: number, code: number): boolean {
  return low <= code && code <= high;
}
