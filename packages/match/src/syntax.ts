import { checkString } from './arguments.js';
import { codeAt, widthOf } from './code-points.js';
import { PatternError, quote } from './errors.js';

export const OPEN = 0x5b; // [
const CLOSE = 0x5d; // ]
const DASH = 0x2d; // -

const MAX_PATTERN_LENGTH = 65_536;

/** Throws unless the whole pattern is sound, so that its readers may stop wherever they like. */
export function checkPattern(pattern: string): void {
  checkString('pattern', pattern);
  if (pattern.length > MAX_PATTERN_LENGTH) checkLength(pattern);

  // Classes do not nest and `]` always ends one, so only what follows the last `]` can be open.
  let unclosed: number | undefined;
  for (let offset = pattern.length - 1; offset >= 0; offset--) {
    const unit = pattern.charCodeAt(offset);
    if (unit === CLOSE) break;
    if (unit === OPEN) unclosed = offset;
  }
  if (unclosed !== undefined) throw unclosedClass(pattern, unclosed);
}

function checkLength(pattern: string): void {
  let offset = 0;
  for (let count = 0; count < MAX_PATTERN_LENGTH; count++)
    offset += widthOf(codeAt(pattern, offset));
  if (offset < pattern.length) {
    throw new PatternError(
      'LIMIT_EXCEEDED',
      `pattern ${quote(pattern)} is longer than the limit of 65,536 characters`,
    );
  }
}

function unclosedClass(pattern: string, position: number): PatternError {
  return new PatternError(
    'INVALID_PATTERN',
    `pattern ${quote(pattern)} has an unclosed [ at position ${position}: ` +
      'close it with ], or write [[] for a literal [',
    { position },
  );
}

/** The offset just past the class that opens at `open`, in a checked pattern. */
export function afterClass(pattern: string, open: number): number {
  let offset = open + 1;
  while (pattern.charCodeAt(offset) !== CLOSE) offset++;
  return offset + 1;
}

/**
 * Gives `visit` each member of the class that opens at `open`, as an inclusive range, until it
 * returns true. A backwards range comes as it was written. `context` spares the caller a closure.
 */
export function someRange<Context>(
  pattern: string,
  open: number,
  visit: (low: number, high: number, context: Context) => boolean,
  context: Context,
): boolean {
  let offset = open + 1;
  for (let low = codeAt(pattern, offset); low !== CLOSE; low = codeAt(pattern, offset)) {
    offset += widthOf(low);
    if (!isRangeDash(pattern, offset) && visit(low, low, context)) return true;

    // The end of one range may start the next: [a-c-e] is a-c and c-e.
    while (isRangeDash(pattern, offset)) {
      const high = codeAt(pattern, offset + 1);
      if (visit(low, high, context)) return true;
      offset += 1 + widthOf(high);
      low = high;
    }
  }
  return false;
}

function isRangeDash(pattern: string, offset: number): boolean {
  return pattern.charCodeAt(offset) === DASH && pattern.charCodeAt(offset + 1) !== CLOSE;
}

/**
 * Makes a pattern that stands for exactly this text, such as what a user typed. Each `[` becomes
 * `[[]`, and counts as three characters towards a pattern's limit; nothing else needs escaping.
 * The result belongs outside a class. Takes O(length).
 *
 * @throws {@link PatternError} `INVALID_ARGUMENT` if `text` is not a string.
 *
 * @example
 * ```ts
 * import { escapePattern, matchesPrefix } from '@linkworks/match';
 *
 * const pattern = escapePattern('[draft] v') + '[1-3]';
 * console.log(pattern); // => [[]draft] v[1-3]
 * console.log(matchesPrefix(pattern, '[draft] v2 of the map')); // => true
 * ```
 */
export function escapePattern(text: string): string {
  checkString('text', text);
  return text.replaceAll('[', '[[]');
}
