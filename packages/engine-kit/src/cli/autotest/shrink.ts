import { kindOf, symptomOf, type Failure } from './judge.js';
import { textOf, type Input, type Stage } from './stage.js';

/** How the shrinker tries out a smaller input. */
interface Tester {
  failureOn(input: Input): Promise<Failure | undefined>;
  hasTime(): boolean;
}

/** A pass stops after this many runs in a row without progress, as some faults need a long input. */
const MAX_MISSES = 20;

/** A word that is longer than any number or fixed name, such as `Castle`, in an input. */
const LONG_NAME = /\w{7,}/g;
const SHORTER_LENGTHS = [1, 2, 3, 4, 8, 16, 32];

// The generators take a function for the input, because it shrinks while they run.

/** The input without each block of `size` lines. It starts at the end: no line uses a later one. */
function* withoutBlocks(input: () => Input, size: number): Generator<Input> {
  for (let end = input().length; end > 0; end -= size) {
    yield input().filter((_, index) => index < end - size || index >= end);
  }
}

/** The input without any two lines, such as a land and the advance that crosses it. */
function* withoutPairs(input: () => Input): Generator<Input> {
  for (let last = input().length - 1; last > 0; last--) {
    for (let first = last - 1; first >= 0; first--) {
      yield input().filter((_, index) => index !== first && index !== last);
    }
  }
}

/** The input with a long name cut short wherever it occurs, shortest first. */
function* withShorterNames(input: () => Input): Generator<Input> {
  for (const name of new Set(textOf(input()).match(LONG_NAME))) {
    for (const length of SHORTER_LENGTHS) {
      const shorten = (word: string): string => (word === name ? word.slice(0, length) : word);
      yield input().map((line) => line.replace(LONG_NAME, shorten));
    }
  }
}

/** Removes and shortens lines, for as long as the input is valid and fails in the same way. */
export async function shrink(failure: Failure, stage: Stage, tester: Tester): Promise<Failure> {
  let best = failure;
  const input = (): Input => best.input;
  const results = new Map<string, Failure | undefined>();

  /** Takes each candidate whose failure has the same key as the original. */
  async function tryEach(candidates: Iterable<Input>, keyOf: typeof kindOf): Promise<void> {
    let misses = 0;
    for (const candidate of candidates) {
      if (misses === MAX_MISSES || !tester.hasTime()) return;
      const text = textOf(candidate);
      if (text === textOf(best.input)) continue;
      if (!results.has(text)) {
        if (!stage.isValid(candidate)) continue;
        results.set(text, await tester.failureOn(candidate));
        misses++;
      }
      const smaller = results.get(text);
      if (smaller && keyOf(smaller) === keyOf(failure)) [best, misses] = [smaller, 0];
    }
  }

  // The large cuts must preserve the symptom, or the input could end up showing a different fault.
  for (let size = best.input.length >> 1; size > 0; size >>= 1) {
    await tryEach(withoutBlocks(input, size), symptomOf);
  }
  for (let before; before !== best;) {
    before = best;
    await tryEach(withoutBlocks(input, 1), kindOf);
    if (before === best) await tryEach(withoutPairs(input), kindOf);
    for (const simpler of stage.simplify?.(before.input) ?? []) {
      if (before === best) await tryEach([simpler], kindOf);
    }
  }
  await tryEach(withShorterNames(input), kindOf);
  return best;
}
