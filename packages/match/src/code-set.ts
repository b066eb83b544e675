import { firstAtLeast } from './code-points.js';
import type { LetterTable } from './letters/table.js';

export const LAST_CODE = 0x10ffff;

/** Inclusive at both ends, and empty if it runs backwards. */
export type CodeRange = readonly [low: number, high: number];

/** A set of code points, as ranges that ascend and do not overlap: low, high, low, high... */
export type CodeSet = readonly number[];

/** The set of the code points in any of these ranges. It sorts the array in place. */
export function union(ranges: CodeRange[]): CodeSet {
  const set: number[] = [];
  let covered = -2;
  if (ranges.length > 1) ranges.sort((a, b) => a[0] - b[0]);
  for (const { 0: low, 1: high } of ranges) {
    if (high < low || high <= covered) continue;
    if (low > covered + 1) set.push(low, high);
    else set[set.length - 1] = high;
    covered = high;
  }
  return set;
}

export function hasMember(set: CodeSet, code: number): boolean {
  return nextMember(set, code) === code;
}

/** The least member that is `code` or more, if there is one. */
export function nextMember(set: CodeSet, code: number): number | undefined {
  const index = firstAtLeast(set, code);
  // Landing on a range's high end means that `code` lies within it.
  return index % 2 === 1 ? code : set[index];
}

/** The set of all the code points that are not in this one. */
export function complement(set: CodeSet): CodeSet {
  const gaps: CodeRange[] = [];
  for (let range = 0; range <= set.length; range += 2) {
    gaps.push([(set[range - 1] ?? -1) + 1, (set[range] ?? LAST_CODE + 1) - 1]);
  }
  return union(gaps);
}

/** A set with the members of this one, and every form that the table gives them. */
export function withForms(set: CodeSet, { letters, forms }: LetterTable): CodeSet {
  const ranges: CodeRange[] = [];
  for (let range = 0; range < set.length; range += 2) {
    const low = set[range]!;
    const high = set[range + 1]!;
    ranges.push([low, high]);
    const end = firstAtLeast(letters, high + 1);
    for (let letter = firstAtLeast(letters, low); letter < end; letter++) {
      for (const form of forms[letter]!) if (form < low || form > high) ranges.push([form, form]);
    }
  }
  return union(ranges);
}
