import { checkPattern } from './arguments.js';
import { codeAt, END, widthOf } from './code-points.js';
import { type CodeSet, hasMember, withForms } from './code-set.js';
import { accentTable, isAccent, withAccentsComposed } from './letters/accents.js';
import { caseTable } from './letters/cases.js';
import type { Settings } from './options.js';
import { parseClasses } from './syntax/classes.js';
import { parseGlob } from './syntax/glob.js';

export const MISMATCH = -1;

export const ASCII_SIZE = 128;
/** The table has a bit for each step, and 30 bits fit an unboxed integer in every engine. */
const STEPS_IN_TABLE = 30;
const EMPTY_TABLE = /* @__PURE__ */ Array.from({ length: ASCII_SIZE }, () => 0);

/**
 * A parsed pattern. A step is the set of code points that one character of the text may be, and a
 * run is a sequence of steps with no star among them. The options are built into the steps:
 * `ignoreCase` and `ignoreAccents` widen the sets, and `whole` adds a last step that accepts only
 * `END`. With `ignoreAccents`, the caller must first remove the accents from the text.
 */
export class Pattern {
  /** The run before the first star. For a pattern with no star, that is all of it. */
  readonly steps: readonly CodeSet[];
  /** The run after each star, leaving out the empty ones. */
  readonly afterStars: readonly (readonly CodeSet[])[];
  /** How many characters `steps` match. The step for `END` does not count. */
  readonly length: number;
  readonly stepsInTable: number;
  /** Bit `step` of `table[code]` is set if that step accepts that ASCII character. */
  readonly table = EMPTY_TABLE.slice();

  constructor(source: string, settings: Settings) {
    checkPattern(source);
    const runs = parse(source, settings);
    this.steps = runs[0]!;
    this.length = this.steps.length;
    this.stepsInTable = Math.min(this.length, STEPS_IN_TABLE);
    for (let step = 0; step < this.stepsInTable; step++) this.#tabulate(step);

    const last = runs[runs.length - 1]!;
    // A final star takes whatever is left, so it needs no test for the end.
    if (settings.whole && (last === this.steps || last.length > 0)) last.push([END, END]);
    this.afterStars = runs.length > 1 ? runs.slice(1).filter((run) => run.length > 0) : [];
  }

  /**
   * Where the shortest match ends, or `MISMATCH`. Each run after a star is matched at the first
   * place where it fits. That leaves the most room for the rest, so there is no backtracking.
   */
  endOfMatch(text: string): number {
    let offset = endOfRun(this.steps, 0, text, 0);
    for (const run of this.afterStars) {
      if (offset === MISMATCH) break;
      offset = endOfFirstFit(run, text, offset);
    }
    return offset;
  }

  /** Whether a text that is known to match `steps` also matches the rest of the pattern. */
  matchesAfterStars(text: string): boolean {
    return this.afterStars.length === 0 || this.endOfMatch(text) !== MISMATCH;
  }

  /** Whether `steps`, from `step` on, match the text from `offset` on. */
  matches(text: string, offset: number, step: number): boolean {
    const end = offset + this.stepsInTable - step;
    if (end > text.length) return false;
    for (; offset < end; offset++, step++) {
      const unit = text.charCodeAt(offset);
      if (unit >= ASCII_SIZE) break; // The table covers only ASCII.
      if (!this.tableAccepts(step, unit)) return false;
    }
    return step === this.steps.length || endOfRun(this.steps, step, text, offset) !== MISMATCH;
  }

  /**
   * Matches the steps from `step` on against a prefix of some keys, from `offset` on. Gives the
   * first untested step, which is `steps.length` if all have matched, or else `MISMATCH`.
   */
  advance(prefix: string, offset: number, step: number): number {
    const { steps } = this;
    for (; offset < prefix.length && step < steps.length; step++) {
      const code = codeAt(prefix, offset);
      if (!hasMember(steps[step]!, code)) return MISMATCH;
      offset += widthOf(code);
    }
    return step;
  }

  /** Whether one of the first `stepsInTable` steps accepts an ASCII character. */
  tableAccepts(step: number, code: number): boolean {
    return (this.table[code]! & (1 << step)) !== 0;
  }

  #tabulate(step: number): void {
    const set = this.steps[step]!;
    const { table } = this;
    for (let range = 0; range < set.length; range += 2) {
      const high = Math.min(set[range + 1]!, ASCII_SIZE - 1);
      for (let code = set[range]!; code <= high; code++) table[code]! |= 1 << step;
    }
  }
}

/**
 * Gives a pattern's runs of steps: those before, between and after its stars. With `ignoreAccents`,
 * they match a text whose accents have been removed.
 */
function parse(pattern: string, settings: Settings): CodeSet[][] {
  const read = settings.syntax === 'glob' ? parseGlob : parseClasses;
  const withCases = settings.ignoreCase ? withAllCases : asWritten;
  if (!settings.ignoreAccents) return read(pattern, withCases);

  const composed = withAccentsComposed(pattern);
  // Parse the original too, so that an error's position refers to the pattern as it was given.
  if (composed !== pattern) read(pattern, asWritten);
  const widen = (set: CodeSet): CodeSet =>
    isOnlyAccents(set) ? set : withCases(withForms(set, accentTable()));
  return read(composed, widen).map((run) => run.filter((set) => !isOnlyAccents(set)));
}

function asWritten(set: CodeSet): CodeSet {
  return set;
}

function withAllCases(set: CodeSet): CodeSet {
  return withForms(set, caseTable());
}

function isOnlyAccents(set: CodeSet): boolean {
  for (let range = 0; range < set.length; range += 2) {
    for (let code = set[range]!; code <= set[range + 1]!; code++) if (!isAccent(code)) return false;
  }
  return set.length > 0;
}

/** Matches a run from `step` on against the text from `offset` on. Gives its end, or `MISMATCH`. */
function endOfRun(run: readonly CodeSet[], step: number, text: string, offset: number): number {
  for (; step < run.length; step++) {
    const code = codeAt(text, offset);
    if (!hasMember(run[step]!, code)) return MISMATCH;
    if (code !== END) offset += widthOf(code);
  }
  return offset;
}

function endOfFirstFit(run: readonly CodeSet[], text: string, from: number): number {
  for (let offset = from; offset < text.length; offset += widthOf(codeAt(text, offset))) {
    const end = endOfRun(run, 0, text, offset);
    if (end !== MISMATCH) return end;
  }
  return MISMATCH;
}
