// A best-first search. A heap holds the parts of the trie that may still give a result, each under
// the highest rank left in it, so a part that cannot reach the page of results is never opened.
import { compare, END } from '../code-points.js';
import { LAST_CODE } from '../code-set.js';
import { MISMATCH, type Pattern } from '../pattern.js';
import type { Filter } from './collectors.js';
import { Heap } from './heap.js';
import type { Branch, Bucket, TrieNode } from './nodes.js';
import type { RankedItem } from './same-key-leaf.js';
import { nextChild, scan } from './search.js';

/** Once the pattern's steps have all matched, a key may go on with any code point, or end. */
const EVERY_CHILD = [END, LAST_CODE];

interface Candidate<T> {
  readonly node: TrieNode<T>;
  /** The pattern's first step that has not been tested on the way to the node. */
  readonly step: number;
  /** No item that is still to come from the node has a higher rank. */
  rank: number;
  /** Once a leaf is opened: its best match that is not yet a result, and the matches after that. */
  best?: RankedItem<T> | undefined;
  rest?: Iterator<RankedItem<T>, undefined>;
}

/** The first `limit` matches that pass the filter, each once: by falling rank, then in key order. */
export function searchByRank<T>(
  root: Branch<T>,
  pattern: Pattern,
  limit: number,
  filter: Filter<T> | undefined,
): T[] {
  const results = new Set<T>();
  const heap = new Heap<Candidate<T>>(isBefore);

  function enqueueChildren(branch: Branch<T>, step: number): void {
    const cursor = { branch, slot: 0 };
    const depth = branch.prefix.length;
    const set = pattern.steps[step] ?? EVERY_CHILD;
    for (let node; (node = nextChild(cursor, set));) {
      const next = node.kind === 'branch' ? pattern.advance(node.prefix, depth, step) : step;
      if (next === MISMATCH) continue;
      heap.push({ node, step: next, rank: node.maxRank });
    }
  }

  enqueueChildren(root, 0);
  for (let candidate; results.size < limit && (candidate = heap.elements[0]);) {
    const { node, step } = candidate;
    if (node.kind === 'branch') {
      heap.removeAt(0);
      enqueueChildren(node, step);
      continue;
    }
    if (candidate.best) {
      if (filter === undefined || filter(candidate.best.item)) results.add(candidate.best.item);
    } else if (node.kind === 'bucket') {
      candidate.rest = matchesByRank(node, pattern, step);
    } else if (pattern.endOfMatch(node.key) !== MISMATCH) {
      candidate.rest = node.byRank();
    }

    candidate.best = candidate.rest?.next().value;
    if (candidate.best) {
      candidate.rank = candidate.best.rank;
      heap.sift(candidate, 0);
    } else {
      heap.removeAt(0);
    }
  }
  return [...results];
}

/** Candidates cover separate ranges of keys, so any key of each decides a tie in rank. */
function isBefore<T>(a: Candidate<T>, b: Candidate<T>): boolean {
  return a.rank === b.rank ? compare(firstKey(a.node), firstKey(b.node), 0) < 0 : a.rank > b.rank;
}

function firstKey<T>(node: TrieNode<T>): string {
  if (node.kind === 'branch') return node.prefix;
  return node.kind === 'bucket' ? node.keys[0]! : node.key;
}

/** A selection sort that runs on demand, since most buckets give only one or two results. */
function* matchesByRank<T>(
  bucket: Bucket<T>,
  pattern: Pattern,
  step: number,
): Generator<RankedItem<T>, undefined> {
  const { keys, items } = bucket;
  const ranks = bucket.ranks!;
  const matches: number[] = [];
  scan(bucket, pattern, step, {
    addOne(_, index) {
      if (pattern.matchesAfterStars(keys[index]!)) matches.push(index);
    },
  });
  while (matches.length > 0) {
    let best = 0;
    for (let i = 1; i < matches.length; i++) {
      if (ranks[matches[i]!]! > ranks[matches[best]!]!) best = i;
    }
    const index = matches.splice(best, 1)[0]!;
    yield { item: items[index]!, rank: ranks[index]! };
  }
}
