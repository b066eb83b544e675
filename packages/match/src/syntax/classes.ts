// The default syntax: literal characters and classes. `matchesPrefix` matches it without parsing.
import { codeAt, widthOf } from '../code-points.js';
import { type CodeRange, type CodeSet, union } from '../code-set.js';
import { unclosedClass } from '../errors.js';

export const OPEN = 0x5b; // [
const CLOSE = 0x5d; // ]
const DASH = 0x2d; // -

/** Gives a pattern's steps, each passed through `widen`. There are no stars, so there is one run. */
export function parseClasses(pattern: string, widen: (set: CodeSet) => CodeSet): CodeSet[][] {
  checkClosed(pattern);
  const run: CodeSet[] = [];
  for (let at = 0; at < pattern.length;) {
    const first = codeAt(pattern, at);
    run.push(widen(first === OPEN ? parseClass(pattern, at) : [first, first]));
    at = first === OPEN ? afterClass(pattern, at) : at + widthOf(first);
  }
  return [run];
}

function parseClass(pattern: string, open: number): CodeSet {
  const ranges: CodeRange[] = [];
  someRange(pattern, open, collect, ranges);
  return union(ranges);
}

function collect(low: number, high: number, ranges: CodeRange[]): boolean {
  ranges.push([low, high]);
  return false;
}

/** Throws if a `[` is never closed. Matching may stop early, so this is checked beforehand. */
export function checkClosed(pattern: string): void {
  // Classes do not nest and `]` always ends one, so only what follows the last `]` can be open.
  let unclosed: number | undefined;
  for (let offset = pattern.length - 1; offset >= 0; offset--) {
    const unit = pattern.charCodeAt(offset);
    if (unit === CLOSE) break;
    if (unit === OPEN) unclosed = offset;
  }
  if (unclosed !== undefined) throw unclosedClass(pattern, unclosed, '[[]');
}

/** The offset just past the class that opens at `open`, in a checked pattern. */
export function afterClass(pattern: string, open: number): number {
  let offset = open + 1;
  while (pattern.charCodeAt(offset) !== CLOSE) offset++;
  return offset + 1;
}

/**
 * Gives `visit` each member of the class that opens at `open`, as an inclusive range, until it
 * returns true. A backwards range comes as written. `context` goes to `visit`, to avoid a closure.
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
