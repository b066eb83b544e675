import { checkOptions, checkString, readFlag } from './arguments.js';
import { codeAt, END, widthOf } from './code-points.js';
import { caseTable } from './letter-case.js';
import { afterClass, checkPattern, OPEN, someRange } from './syntax.js';

/**
 * Tells whether a text begins with what the pattern describes. It reads the pattern in place and
 * builds nothing, which suits a pattern that is used once; for many texts, {@link compile} it.
 * Takes O(pattern), however long the text.
 *
 * @param pattern - Literal characters and classes such as `[a-fx]`, each standing for one code point.
 * @param text - What to test. It may go on after the pattern ends.
 * @param options - `ignoreCase` is as in {@link MatchOptions}.
 * @throws {@link PatternError} `INVALID_PATTERN` for an unclosed `[`, whatever the text;
 * `LIMIT_EXCEEDED` for a pattern of more than 65,536 characters; `INVALID_ARGUMENT` for a wrong type.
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
export function matchesPrefix(
  pattern: string,
  text: string,
  options?: { ignoreCase?: boolean | undefined },
): boolean {
  checkPattern(pattern);
  checkString('text', text);
  checkOptions(options);
  const ignoreCase = readFlag('ignoreCase', options?.ignoreCase);

  for (let at = 0, offset = 0; at < pattern.length;) {
    const code = codeAt(text, offset);
    if (code === END) return false;
    if (!accepts(pattern, at, code) && !(ignoreCase && acceptsAnyCase(pattern, at, code))) {
      return false;
    }
    const first = codeAt(pattern, at);
    at = first === OPEN ? afterClass(pattern, at) : at + widthOf(first);
    offset += widthOf(code);
  }
  return true;
}

/** Whether the literal or class at `at` takes this code point. */
function accepts(pattern: string, at: number, code: number): boolean {
  const first = codeAt(pattern, at);
  return first === OPEN ? someRange(pattern, at, covers, code) : first === code;
}

function acceptsAnyCase(pattern: string, at: number, code: number): boolean {
  const forms = caseTable().formsOf.get(code);
  return forms?.some((form) => accepts(pattern, at, form)) ?? false;
}

function covers(low: number, high: number, code: number): boolean {
  return low <= code && code <= high;
}
