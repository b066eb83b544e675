import { firstAtLeast } from '../code-points.js';
import { type CodeSet, nextMember } from '../code-set.js';
import { MISMATCH, type Pattern } from '../pattern.js';
import {
  ABBREVIATION_LENGTH,
  advanceOverAbbreviation,
  highestAbbreviation,
  lowestAbbreviation,
} from './abbreviations.js';
import type { Collector } from './collectors.js';
import type { Branch, Bucket, TrieNode } from './nodes.js';

/** Prefetching does not pay for this many keys or fewer. */
const FEW_KEYS = 8;

/** A frame of the walk's own stack. Recursion could overflow, as a trie can be as deep as a key. */
interface Visit<T> {
  readonly branch: Branch<T>;
  /** The pattern's step for the code point after the branch's prefix. */
  readonly step: number;
  /** The first child that has not been looked at. */
  slot: number;
  readonly parent: Visit<T> | undefined;
}

/**
 * Gives the collector, in key order, the items whose keys match the pattern up to its first star.
 * The walk is depth first, and enters only the children that the pattern allows.
 */
export function walk<T, C extends Collector<T>>(
  root: Branch<T>,
  pattern: Pattern,
  collector: C,
): C {
  const { steps } = pattern;
  if (steps.length === 0) {
    collector.addAll(root);
    return collector;
  }

  let visit: Visit<T> | undefined = { branch: root, step: 0, slot: 0, parent: undefined };
  while (visit && !collector.isFull()) {
    const { branch, step }: Visit<T> = visit;
    const child: TrieNode<T> | undefined = nextChild(visit, steps[step]!);
    const depth = branch.prefix.length;
    if (!child) {
      visit = visit.parent;
    } else if (child.kind === 'branch') {
      const next = pattern.advance(child.prefix, depth, step);
      if (next === steps.length) collector.addAll(child);
      else if (next !== MISMATCH) visit = { branch: child, step: next, slot: 0, parent: visit };
    } else if (child.kind === 'bucket') {
      scan(child, pattern, step, collector);
    } else if (pattern.matches(child.key, depth, step)) {
      collector.addAll(child);
    }
  }
  return collector;
}

/** Gives the branch's next child that may cover a member of the set, and moves `slot` past it. */
export function nextChild<T>(
  visit: Pick<Visit<T>, 'branch' | 'slot'>,
  set: CodeSet,
): TrieNode<T> | undefined {
  const { branch, slot } = visit;
  if (slot === branch.starts.length) return undefined;
  const start = branch.starts[slot]!;
  const member = nextMember(set, start);
  if (member === undefined) return undefined;
  const found = member === start ? slot : branch.slotOf(member);
  visit.slot = found + 1;
  return branch.children[found];
}

/** Gives the collector each key of a bucket that matches the pattern's steps from `step` on. */
export function scan<T>(
  bucket: Bucket<T>,
  pattern: Pattern,
  step: number,
  collector: Pick<Collector<T>, 'addOne'>,
): void {
  const { depth, abbreviations, keys } = bucket;
  const start = firstAtLeast(abbreviations, lowestAbbreviation(pattern.steps, step));
  const end = firstAtLeast(abbreviations, highestAbbreviation(pattern.steps, step) + 1);

  if (end - start > FEW_KEYS && pattern.length - step > ABBREVIATION_LENGTH) {
    // Many keys have to be read in full. This first loop is mainly a prefetch: it is so simple that
    // the CPU loads the strings in parallel, while matching would wait for each cache miss in turn.
    let longest = 0;
    for (let i = start; i < end; i++) longest = Math.max(longest, keys[i]!.length);
    if (longest < pattern.length) return;
    for (let i = start; i < end; i++) {
      if (pattern.matches(keys[i]!, depth, step)) collector.addOne(bucket, i);
    }
    return;
  }

  for (let i = start; i < end; i++) {
    const next = advanceOverAbbreviation(pattern, abbreviations[i]!, step);
    if (next === MISMATCH) continue;
    if (next === pattern.steps.length || pattern.matches(keys[i]!, depth + next - step, next)) {
      collector.addOne(bucket, i);
    }
  }
}
