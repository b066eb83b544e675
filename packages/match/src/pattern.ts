import { checkPattern } from './arguments.js';
import { codeAt, END, widthOf } from './code-points.js';
import { type CodeSet, hasMember } from './code-set.js';
import type { Settings } from './options.js';
import { parse } from './syntax/parse.js';

export const MISMATCH = -1;

export const ASCII_SIZE = 128;
/** One bit for each keeps the table's numbers small integers in every engine. */
const STEPS_IN_TABLE = 30;
const NO_RUNS: readonly never[] = [];
const EMPTY_TABLE = /* @__PURE__ */ Array.from({ length: ASCII_SIZE }, () => 0);

/**
 * A parsed pattern: runs of steps with stars between them, each step the set of code points that it
 * takes. The options are spent here: `ignoreCase` and `ignoreAccents` widen the sets, and `whole`
 * adds a last step that takes only `END`. For `ignoreAccents`, a text must come without its accents.
 */
export class Pattern {
  /** The run before the first star, which is most often all there is. */
  readonly steps: readonly CodeSet[];
  /** The runs that a star leads to. None is empty. */
  readonly afterStars: readonly (readonly CodeSet[])[];
  /** How many characters `steps` take. */
  readonly length: number;
  readonly stepsInTable: number;
  /** For each ASCII character, a bit for each of the first steps that takes it. */
  readonly table = EMPTY_TABLE.slice();

  constructor(source: string, settings: Settings) {
    checkPattern(source);
    const runs = parse(source, settings);
    this.steps = runs[0]!;
    this.length = this.steps.length;
    this.stepsInTable = Math.min(this.length, STEPS_IN_TABLE);
    for (let step = 0; step < this.stepsInTable; step++) this.#tabulate(step);

    const hasStars = runs.length > 1;
    const last = runs[runs.length - 1]!;
    // A final star takes whatever is left, so it needs no test for the end.
    if (settings.whole && (!hasStars || last.length > 0)) last.push([END, END]);
    this.afterStars = hasStars ? runs.slice(1).filter((run) => run.length > 0) : NO_RUNS;
  }

  /**
   * Where the shortest match ends, or `MISMATCH`. Each run after a star takes the first place that
   * it fits, which leaves the most room for the rest, so no choice is ever undone.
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
      if (unit > 0x7f) break; // Beyond ASCII, and so beyond the table.
      if (!this.tableAccepts(step, unit)) return false;
    }
    return step === this.steps.length || endOfRun(this.steps, step, text, offset) !== MISMATCH;
  }

  /**
   * Runs the steps from `step` over the start of a longer text, from `offset` on. Gives the step
   * that comes next, which is `steps.length` if they ran out, or else `MISMATCH`.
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

  /** Whether one of the first `stepsInTable` steps takes an ASCII character. */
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

/** Where a run ends if, from `step` on, it matches the text from `offset` on. Or else `MISMATCH`. */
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
