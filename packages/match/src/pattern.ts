import { codeAt, END, widthOf } from './code-points.js';
import { type CodeRange, type CodeSet, hasMember, union, withAllCases } from './code-set.js';
import { afterClass, checkPattern, OPEN, someRange } from './syntax.js';

export const MISMATCH = -1;

const ASCII_SIZE = 128;
/** One bit for each keeps the table's numbers small integers in every engine. */
const STEPS_IN_TABLE = 30;
const EMPTY_TABLE = /* @__PURE__ */ Array.from({ length: ASCII_SIZE }, () => 0);

/**
 * A parsed pattern: a row of steps, each the set of code points that it takes. Both options are
 * spent here. `ignoreCase` widens the sets, and `whole` adds a last step that takes only `END`.
 */
export class Pattern {
  readonly steps: CodeSet[] = [];
  /** How many characters it takes. */
  readonly length: number;
  readonly stepsInTable: number;
  /** For each ASCII character, a bit for each of the first steps that takes it. */
  readonly #table = EMPTY_TABLE.slice();

  constructor(source: string, ignoreCase: boolean, whole: boolean) {
    checkPattern(source);
    for (let at = 0; at < source.length;) {
      const first = codeAt(source, at);
      const set = first === OPEN ? parseClass(source, at) : [first, first];
      this.steps.push(ignoreCase ? withAllCases(set) : set);
      at = first === OPEN ? afterClass(source, at) : at + widthOf(first);
    }
    this.length = this.steps.length;
    this.stepsInTable = Math.min(this.length, STEPS_IN_TABLE);
    for (let step = 0; step < this.stepsInTable; step++) this.#tabulate(step);
    if (whole) this.steps.push([END, END]);
  }

  /** Whether the steps from `step` on match the text from `offset` on. */
  matches(text: string, offset: number, step: number): boolean {
    const end = offset + this.stepsInTable - step;
    if (end > text.length) return false;
    for (; offset < end; offset++, step++) {
      const unit = text.charCodeAt(offset);
      if (unit > 0x7f) break; // Beyond ASCII, and so beyond the table.
      if (!this.tableTakes(step, unit)) return false;
    }
    return step === this.steps.length || this.#matchesBySets(text, offset, step);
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
  tableTakes(step: number, code: number): boolean {
    return (this.#table[code]! & (1 << step)) !== 0;
  }

  #matchesBySets(text: string, offset: number, step: number): boolean {
    const { steps } = this;
    for (; step < steps.length; step++) {
      const code = codeAt(text, offset);
      if (!hasMember(steps[step]!, code)) return false;
      offset += widthOf(code);
    }
    return true;
  }

  #tabulate(step: number): void {
    const set = this.steps[step]!;
    for (let range = 0; range < set.length; range += 2) {
      const high = Math.min(set[range + 1]!, ASCII_SIZE - 1);
      for (let code = set[range]!; code <= high; code++) this.#table[code]! |= 1 << step;
    }
  }
}

function parseClass(source: string, open: number): CodeSet {
  const ranges: CodeRange[] = [];
  someRange(source, open, collect, ranges);
  return union(ranges);
}

function collect(low: number, high: number, ranges: CodeRange[]): boolean {
  ranges.push([low, high]);
  return false;
}
