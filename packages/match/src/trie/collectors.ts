import type { Pattern } from '../pattern.js';
import type { Branch, Bucket, TrieNode } from './nodes.js';

/** Tells whether an item that matches the pattern may be a result. */
export type Filter<T> = (item: T) => unknown;

/** Receives, in order, the items whose keys match a pattern up to its first star. */
export interface Collector<T> {
  isFull(): boolean;
  addOne(bucket: Bucket<T>, index: number): void;
  /** Everything below this node matches. */
  addAll(node: TrieNode<T>): void;
}

/** Counts matches. It takes a whole subtree's count from its `size`. */
export class Counter<T> implements Collector<T> {
  count = 0;

  isFull(): boolean {
    return false;
  }

  addOne(): void {
    this.count++;
  }

  addAll(node: TrieNode<T>): void {
    this.count += node.size;
  }
}

/** Lists matches, up to a limit. */
export class Lister<T> implements Collector<T> {
  readonly items: T[] = [];
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  isFull(): boolean {
    return this.items.length >= this.#limit;
  }

  addOne(bucket: Bucket<T>, index: number): void {
    if (!this.isFull()) this.items.push(bucket.items[index]!);
  }

  addAll(node: TrieNode<T>): void {
    const { items } = this;
    if (node.kind === 'branch') {
      addLeaves(node, this);
    } else if (node.kind === 'same-key') {
      for (let link = node.first; link && !this.isFull(); link = link.next) items.push(link.item);
    } else {
      const source = node.items;
      const count = Math.min(source.length, this.#limit - items.length);
      for (let i = 0; i < count; i++) items.push(source[i]!);
    }
  }
}

/** A lister that also tests what follows a star, applies a filter, and drops repeated items. */
export class FilteringLister<T> implements Collector<T> {
  readonly items = new Set<T>();
  readonly #pattern: Pattern;
  readonly #limit: number;
  readonly #filter: Filter<T> | undefined;

  constructor(pattern: Pattern, limit: number, filter: Filter<T> | undefined) {
    this.#pattern = pattern;
    this.#limit = limit;
    this.#filter = filter;
  }

  isFull(): boolean {
    return this.items.size >= this.#limit;
  }

  addOne({ keys, items }: Bucket<T>, index: number): void {
    if (!this.isFull() && this.#pattern.matchesAfterStars(keys[index]!)) this.#add(items[index]!);
  }

  addAll(node: TrieNode<T>): void {
    if (node.kind === 'branch') {
      addLeaves(node, this);
    } else if (node.kind === 'same-key') {
      if (!this.#pattern.matchesAfterStars(node.key)) return;
      for (let link = node.first; link && !this.isFull(); link = link.next) this.#add(link.item);
    } else {
      for (let i = 0; i < node.size; i++) this.addOne(node, i);
    }
  }

  #add(item: T): void {
    if (this.#filter === undefined || this.#filter(item)) this.items.add(item);
  }
}

function addLeaves<T>(branch: Branch<T>, collector: Collector<T>): void {
  const open = [branch.children.values()];
  while (open.length > 0 && !collector.isFull()) {
    const child = open[open.length - 1]!.next().value;
    if (!child) open.pop();
    else if (child.kind === 'branch') open.push(child.children.values());
    else collector.addAll(child);
  }
}
