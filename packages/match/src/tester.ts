// Builds a compiled pattern's `test`. A short pattern uses its ASCII table, and any other a RegExp,
// which is the fastest way to read a long text. The RegExps are generated from the parsed steps,
// never from the pattern's text. None has more than one quantifier, so none can backtrack far.
import { invalid } from './arguments.js';
import { END } from './code-points.js';
import type { CodeSet } from './code-set.js';
import { ASCII_SIZE, MISMATCH, type Pattern } from './pattern.js';

type Tester = (text: string) => boolean;
type Expression = Pick<RegExp, 'test'>;

/** The table goes through about this many characters in the time that it takes to call a RegExp. */
const SHORT = 8;
/** An engine refuses a RegExp past some size, and stops optimising it well before that. */
const MOST_STEPS = 512;
const FIRST_SURROGATE = 0xd800;

/** The two kinds of tester repeat some checks, since calling a shared helper cost 20% more time. */
export function testerFor(pattern: Pattern): Tester {
  const isShort = pattern.length <= SHORT && pattern.afterStars.length === 0;
  return isShort ? byTable(pattern) : byExpression(pattern);
}

/** Building a RegExp is slow, so it is built only for the first non-ASCII text. */
function byTable(pattern: Pattern): Tester {
  const { table, length, steps } = pattern;
  const isWhole = steps.length > length;
  let expression: Expression | undefined;
  return (text) => {
    if (typeof text !== 'string') throw invalid('text', 'a string', text);
    if (text.length < length) return false;
    for (let step = 0; step < length; step++) {
      const unit = text.charCodeAt(step);
      if (unit >= ASCII_SIZE) return (expression ??= expressionFor(pattern)).test(text);
      if ((table[unit]! & (1 << step)) === 0) return false;
    }
    return !isWhole || text.length === length;
  };
}

/** The table rejects most texts by their first character, before the RegExp is called. */
function byExpression(pattern: Pattern): Tester {
  const { table, length } = pattern;
  const expression = expressionFor(pattern);
  return (text) => {
    if (typeof text !== 'string') throw invalid('text', 'a string', text);
    if (text.length < length) return false;
    if (length > 0) {
      const first = text.charCodeAt(0);
      if (first < ASCII_SIZE && (table[first]! & 1) === 0) return false;
    }
    return expression.test(text);
  };
}

/** Prefers a single RegExp to a chain, since each call costs as much as dozens of characters. */
function expressionFor(pattern: Pattern): Expression {
  const { steps, afterStars } = pattern;
  if (afterStars.some((run) => run.length > MOST_STEPS)) {
    return { test: (text) => pattern.endOfMatch(text) !== MISMATCH };
  }
  if (steps.length > MOST_STEPS || afterStars.length > 1) return chainFor(pattern);

  const [last] = afterStars;
  if (!last) return new RegExp(`^${sourceOf(steps)}`, 'u');
  // With the `u` flag, a quantifier uses stack for each character, so a long text overflows it.
  const needsFlag = [...steps, ...last].some((set) => set.some((code) => code >= FIRST_SURROGATE));
  if (needsFlag || steps.length === 0) return chainFor(pattern);
  const star = last.at(-1)![0] === END ? '[^]*' : '[^]*?';
  return new RegExp(`^${sourceOf(steps)}${star}${sourceOf(last)}`);
}

/**
 * Several RegExps, each of which starts where the last one ended. Those before the first star are
 * sticky, so they must match just there. Those after a star search on for their first match.
 */
function chainFor({ steps, afterStars }: Pattern): Expression {
  const links: RegExp[] = [];
  for (let step = 0; step < steps.length; step += MOST_STEPS) {
    links.push(new RegExp(sourceOf(steps.slice(step, step + MOST_STEPS)), 'uy'));
  }
  for (const run of afterStars) links.push(new RegExp(sourceOf(run), 'ug'));

  return {
    test(text) {
      let offset = 0;
      for (const link of links) {
        link.lastIndex = offset;
        if (!link.test(text)) return false;
        offset = link.lastIndex;
      }
      return true;
    },
  };
}

function sourceOf(run: readonly CodeSet[]): string {
  return run.map(sourceOfStep).join('');
}

function sourceOfStep(set: CodeSet): string {
  if (set[0] === END) return '$';
  if (set.length === 2 && set[0] === set[1]) return escape(set[0]!);
  return `[${set.map((code, i) => (i % 2 === 1 ? '-' : '') + escape(code)).join('')}]`;
}

/** Braces need the `u` flag. They also keep two lone surrogates from being read as a pair. */
function escape(code: number): string {
  const digits = code.toString(16);
  return code < FIRST_SURROGATE ? `\\u${digits.padStart(4, '0')}` : `\\u{${digits}}`;
}
