// The index is a burst trie. Branches fork on one code point of the key, and skip any stretch that
// all their keys share. The keys themselves sit in small sorted buckets, each covering a range of
// code points, as the leaves of a B-tree do. A node for every character would take several times
// the memory and be slow to list; one flat sorted array would have to shift on every edit.
//
// In a ranked index, each node's `maxRank` is the highest rank of the items in or below it.
import { compare, firstAtLeast } from '../code-points.js';
import { abbreviate } from './abbreviations.js';
import type { SameKeyLeaf } from './same-key-leaf.js';

export type TrieNode<T> = Branch<T> | Bucket<T> | SameKeyLeaf<T>;

/** An inner node. It divides the keys that begin with `prefix` by the code point that follows it. */
export class Branch<T> {
  readonly kind = 'branch';
  /**
   * The least code point that each child covers, ascending. A bucket covers every code point up to
   * the next child's start. A branch covers only its start, and a same-key leaf only `END`.
   */
  readonly starts: number[];
  readonly children: TrieNode<T>[];
  readonly prefix: string;
  /** How many items lie below. An item counts once for each of its keys. */
  size: number;
  maxRank: number;

  /** Starts with one child, which covers `start`. */
  constructor(prefix: string, start: number, child: TrieNode<T>) {
    this.prefix = prefix;
    this.starts = [start];
    this.children = [child];
    this.size = child.size;
    this.maxRank = child.maxRank;
  }

  /** The index of the last child that starts at `code` or before it, or -1. */
  slotOf(code: number): number {
    return firstAtLeast(this.starts, code + 1) - 1;
  }

  insertChild(slot: number, start: number, child: TrieNode<T>): void {
    this.starts.splice(slot, 0, start);
    this.children.splice(slot, 0, child);
  }
}

/** A leaf that holds a few items in parallel arrays, in code-point order of key and then as added. */
export class Bucket<T> {
  readonly kind = 'bucket';
  /** The length of the parent's prefix, which all the keys share. Abbreviations start there. */
  readonly depth: number;
  readonly abbreviations: number[];
  readonly keys: string[];
  readonly items: T[];
  /** Only a ranked index has them. */
  ranks: number[] | undefined;
  maxRank: number;

  constructor(depth: number, keys: string[] = [], items: T[] = [], ranks?: number[]) {
    this.depth = depth;
    this.abbreviations = keys.map((key) => abbreviate(key, depth));
    this.keys = keys;
    this.items = items;
    this.ranks = ranks;
    this.maxRank = Math.max(...(ranks ?? []));
  }

  get size(): number {
    return this.items.length;
  }

  add(key: string, item: T, rank: number | undefined): void {
    const { depth, abbreviations, keys, items } = this;
    const abbreviation = abbreviate(key, depth);
    let index = firstAtLeast(abbreviations, abbreviation);
    // Keys with the same abbreviation have to be compared in full.
    for (let end = firstAtLeast(abbreviations, abbreviation + 1); index < end;) {
      const middle = (index + end) >> 1;
      if (compare(key, keys[middle]!, depth) < 0) end = middle;
      else index = middle + 1;
    }
    for (let i = keys.length; i > index; i--) {
      abbreviations[i] = abbreviations[i - 1]!;
      keys[i] = keys[i - 1]!;
      items[i] = items[i - 1]!;
    }
    abbreviations[index] = abbreviation;
    keys[index] = key;
    items[index] = item;
    if (rank !== undefined) {
      (this.ranks ??= []).splice(index, 0, rank);
      this.maxRank = Math.max(this.maxRank, rank);
    }
  }

  delete(key: string, item: T): void {
    const { depth, abbreviations, keys, items, ranks } = this;
    let index = firstAtLeast(abbreviations, abbreviate(key, depth));
    while (!Object.is(items[index], item) || keys[index] !== key) index++;
    // Shifting is faster than `splice`, which allocates an array for what it removes.
    for (let i = index + 1; i < keys.length; i++) {
      abbreviations[i - 1] = abbreviations[i]!;
      keys[i - 1] = keys[i]!;
      items[i - 1] = items[i]!;
    }
    abbreviations.pop();
    keys.pop();
    items.pop();
    if (ranks?.splice(index, 1)[0] === this.maxRank) this.maxRank = Math.max(...ranks);
  }
}
