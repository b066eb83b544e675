import { firstAtLeast } from './code-points.js';
import { caseTable } from './letter-case.js';

/** A set of code points, as inclusive ranges that ascend and do not overlap: low, high, low, high... */
export type CodeSet = number[];

/** Adds a range; a backwards one adds nothing. Cheapest when ranges come in ascending order. */
export function addRange(set: CodeSet, low: number, high: number): void {
  if (low > high) return;
  if (set.length === 0 || low > set[set.length - 1]! + 1) {
    set.push(low, high);
    return;
  }
  // The ranges from `start` up to `end` touch the new one, and merge with it.
  const start = firstAtLeast(set, low - 1) & ~1;
  const end = (firstAtLeast(set, high + 2) + 1) & ~1;
  if (start === end) set.splice(start, 0, low, high);
  else set.splice(start, end - start, Math.min(low, set[start]!), Math.max(high, set[end - 1]!));
}

/** The least member that is `code` or more, if there is one. */
export function nextMember(set: CodeSet, code: number): number | undefined {
  const index = firstAtLeast(set, code);
  // Landing on a range's high end means that `code` lies within it.
  return index % 2 === 1 ? code : set[index];
}

/** A set with every case of every letter in this one. */
export function withAllCases(set: CodeSet): CodeSet {
  const { letters, forms } = caseTable();
  const result = set.slice();
  for (let range = 0; range < set.length; range += 2) {
    const low = set[range]!;
    const high = set[range + 1]!;
    const end = firstAtLeast(letters, high + 1);
    for (let letter = firstAtLeast(letters, low); letter < end; letter++) {
      for (const form of forms[letter]!) {
        if (form < low || form > high) addRange(result, form, form);
      }
    }
  }
  return result;
}
