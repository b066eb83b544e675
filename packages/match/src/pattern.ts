import { codeAt, END, widthOf } from './code-points.js';
import { addRange, type CodeSet, nextMember, withAllCases } from './code-set.js';
import { afterClass, checkPattern, OPEN, someRange } from './syntax.js';

export const MISMATCH = -1;

const ASCII_SIZE = 128;
const WORDS_PER_MASK = 4;

/**
 * A parsed pattern: a row of steps, each the set of code points that it takes. Both options are
 * spent here. `ignoreCase` widens the sets, and `whole` adds a last step that takes only `END`.
 */
export class Pattern {
  readonly steps: CodeSet[] = [];
  /** Each step's ASCII members again, as bits, since most text is ASCII. */
  readonly #masks: number[] = [];

  constructor(source: string, ignoreCase: boolean, whole: boolean) {
    checkPattern(source);
    for (let at = 0; at < source.length;) {
      const first = codeAt(source, at);
      const set = first === OPEN ? parseClass(source, at) : [first, first];
      this.#addStep(ignoreCase ? withAllCases(set) : set);
      at = first === OPEN ? afterClass(source, at) : at + widthOf(first);
    }
    if (whole) this.#addStep([END, END]);
  }

  /** Whether the steps from `step` on match the text from `offset` on. */
  matches(text: string, offset: number, step: number): boolean {
    const masks = this.#masks;
    for (let mask = step * WORDS_PER_MASK; mask < masks.length; mask += WORDS_PER_MASK) {
      if (offset >= text.length) return this.#takes(mask / WORDS_PER_MASK, END);
      const unit = text.charCodeAt(offset);
      if (unit < ASCII_SIZE) {
        if ((masks[mask + (unit >> 5)]! & (1 << unit)) === 0) return false;
        offset++;
      } else {
        const code = codeAt(text, offset);
        if (!this.#takes(mask / WORDS_PER_MASK, code)) return false;
        offset += widthOf(code);
      }
    }
    return true;
  }

  /**
   * Runs the steps from `step` over the start of a longer text, from `offset` on. Gives the step
   * that comes next, which is `steps.length` if they ran out, or else `MISMATCH`.
   */
  advance(prefix: string, offset: number, step: number): number {
    for (; offset < prefix.length && step < this.steps.length; step++) {
      const code = codeAt(prefix, offset);
      if (!this.#takes(step, code)) return MISMATCH;
      offset += widthOf(code);
    }
    return step;
  }

  #takes(step: number, code: number): boolean {
    return nextMember(this.steps[step]!, code) === code;
  }

  #addStep(set: CodeSet): void {
    this.steps.push(set);
    const masks = this.#masks;
    const mask = masks.length;
    masks.push(0, 0, 0, 0);
    for (let range = 0; range < set.length; range += 2) {
      const high = Math.min(set[range + 1]!, ASCII_SIZE - 1);
      for (let code = Math.max(set[range]!, 0); code <= high; code++) {
        masks[mask + (code >> 5)]! |= 1 << code;
      }
    }
  }
}

function parseClass(source: string, open: number): CodeSet {
  const set: CodeSet = [];
  someRange(source, open, collect, set);
  return set;
}

function collect(low: number, high: number, set: CodeSet): boolean {
  addRange(set, low, high);
  return false;
}
