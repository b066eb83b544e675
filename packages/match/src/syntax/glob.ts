// The syntax of POSIX fnmatch, with no flags and in the C locale.
import { codeAt, END, widthOf } from '../code-points.js';
import { type CodeRange, type CodeSet, complement, union } from '../code-set.js';
import { malformed, quote, unclosedClass } from '../errors.js';

const ANY = /* @__PURE__ */ complement([]);

/** Each pair of characters is the two ends of a range. */
const NAMED_CLASSES = /* @__PURE__ */ new Map([
  ['alnum', '09AZaz'],
  ['alpha', 'AZaz'],
  ['blank', '\t\t  '],
  ['cntrl', '\0\x1f\x7f\x7f'],
  ['digit', '09'],
  ['graph', '!~'],
  ['lower', 'az'],
  ['print', ' ~'],
  ['punct', '!/:@[`{~'],
  ['space', '\t\r  '],
  ['upper', 'AZ'],
  ['xdigit', '09AFaf'],
]);

const NAMED_CLASS = /\[:(\w*):\]/y;
/** In the C locale, `[=a=]` and `[.a.]` are long ways to write `a`. Only `[.a.]` can be in a range. */
const EQUIVALENCE_CLASS = /\[=([^])=\]/uy;
const COLLATING_SYMBOL = /\[\.([^]|\w*)\.\]/uy;
const RANGE_DASH = /-(?=[^\]])/y;

/**
 * Gives a glob's runs of steps: those before, between and after its stars.
 * `widen` is applied to a class before it is negated, so that `[!a]` can rule out `A` too.
 */
export function parseGlob(pattern: string, widen: (set: CodeSet) => CodeSet): CodeSet[][] {
  let offset = 0;

  function take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = offset;
    const found = token.exec(pattern);
    if (found) offset = token.lastIndex;
    return found;
  }

  function skip(character: string): boolean {
    if (pattern[offset] !== character) return false;
    offset++;
    return true;
  }

  /** A character that stands for itself, escaped or not, or else `END`. */
  function readLiteral(): number {
    skip('\\');
    const code = codeAt(pattern, offset);
    offset += widthOf(code);
    return code;
  }

  function readBound(): number {
    const symbol = take(COLLATING_SYMBOL);
    if (!symbol) return readLiteral();
    const name = symbol[1]!;
    const code = codeAt(name, 0);
    if (name.length === widthOf(code)) return code;
    const fault = `an unknown symbol ${quote(name)}`;
    throw malformed(pattern, fault, symbol.index, 'put one character between [. and .]');
  }

  function readMember(): CodeRange[] {
    const named = take(NAMED_CLASS);
    if (named) return rangesNamed(named[1]!, pattern, named.index);
    const equivalent = take(EQUIVALENCE_CLASS);
    const low = equivalent ? codeAt(equivalent[1]!, 0) : readBound();
    return [[low, !equivalent && take(RANGE_DASH) ? readBound() : low]];
  }

  function readClass(open: number): CodeSet {
    const negated = skip('!') || skip('^');
    const ranges: CodeRange[] = [];
    // The first member is read before looking for the end, so it may be a ].
    do {
      if (offset >= pattern.length) throw unclosedClass(pattern, open, '\\[');
      ranges.push(...readMember());
    } while (!skip(']'));
    const set = widen(union(ranges));
    return negated ? complement(set) : set;
  }

  function readStep(): CodeSet {
    const start = offset;
    if (skip('?')) return ANY;
    if (skip('[')) return readClass(start);
    const code = readLiteral();
    if (code === END) throw malformed(pattern, 'a final \\', start, 'write \\\\ for a literal \\');
    return widen([code, code]);
  }

  const runs: CodeSet[][] = [[]];
  while (offset < pattern.length) {
    if (skip('*')) runs.push([]);
    else runs[runs.length - 1]!.push(readStep());
  }
  return runs;
}

function rangesNamed(name: string, pattern: string, position: number): CodeRange[] {
  const ends = NAMED_CLASSES.get(name);
  if (!ends) {
    const advice = `use one of ${[...NAMED_CLASSES.keys()].join(', ')}`;
    throw malformed(pattern, `an unknown class name ${quote(name)}`, position, advice);
  }
  const ranges: CodeRange[] = [];
  for (let i = 0; i < ends.length; i += 2) ranges.push([codeAt(ends, i), codeAt(ends, i + 1)]);
  return ranges;
}
