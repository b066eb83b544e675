import { type CodeSet, nextMember } from '../code-set.js';
import { MISMATCH, type Pattern } from '../pattern.js';
import { Branch, Bucket, type TrieNode } from './nodes.js';

/** A place in the walk. They form a stack of their own, as a trie is as deep as its keys are long. */
interface Visit<T> {
  readonly branch: Branch<T>;
  /** The pattern's step for the code point after the branch's prefix. */
  readonly step: number;
  /** The first child that has not been looked at. */
  slot: number;
  readonly parent: Visit<T> | undefined;
}

/** Receives a walk's matches in order. */
interface Collector<T> {
  isFull(): boolean;
  addItem(item: T): void;
  /** Everything below this node matches. */
  addAll(node: TrieNode<T>): void;
}

class Counter<T> implements Collector<T> {
  count = 0;

  isFull(): boolean {
    return false;
  }

  addItem(): void {
    this.count++;
  }

  addAll(node: TrieNode<T>): void {
    this.count += node.size;
  }
}

class Lister<T> implements Collector<T> {
  readonly items: T[] = [];
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  isFull(): boolean {
    return this.items.length >= this.#limit;
  }

  addItem(item: T): void {
    if (!this.isFull()) this.items.push(item);
  }

  addAll(node: TrieNode<T>): void {
    if (!(node instanceof Branch)) return node.copyTo(this.items, this.#limit);

    let visit: Visit<T> | undefined = { branch: node, step: 0, slot: 0, parent: undefined };
    while (visit && !this.isFull()) {
      const child: TrieNode<T> | undefined = visit.branch.children[visit.slot++];
      if (!child) visit = visit.parent;
      else if (child instanceof Branch) visit = { branch: child, step: 0, slot: 0, parent: visit };
      else child.copyTo(this.items, this.#limit);
    }
  }
}

export function listMatches<T>(root: Branch<T>, pattern: Pattern, limit: number): T[] {
  const lister = new Lister<T>(Math.min(limit, root.size));
  walk(root, pattern, lister);
  return lister.items;
}

export function countMatches<T>(root: Branch<T>, pattern: Pattern): number {
  const counter = new Counter<T>();
  walk(root, pattern, counter);
  return counter.count;
}

/** Goes depth first through the children that the pattern allows, so no node is seen twice. */
function walk<T>(root: Branch<T>, pattern: Pattern, collector: Collector<T>): void {
  const { steps } = pattern;
  if (steps.length === 0) return collector.addAll(root);

  let visit: Visit<T> | undefined = { branch: root, step: 0, slot: 0, parent: undefined };
  while (visit && !collector.isFull()) {
    const { branch, step }: Visit<T> = visit;
    const child: TrieNode<T> | undefined = nextCandidate(visit, steps[step]!);
    const depth = branch.prefix.length;
    if (!child) {
      visit = visit.parent;
    } else if (child instanceof Branch) {
      const next = pattern.advance(child.prefix, depth, step);
      if (next === steps.length) collector.addAll(child);
      else if (next !== MISMATCH) visit = { branch: child, step: next, slot: 0, parent: visit };
    } else if (child instanceof Bucket) {
      const { keys, items } = child;
      for (let i = 0; i < keys.length; i++) {
        if (pattern.matches(keys[i]!, depth, step)) collector.addItem(items[i]!);
      }
    } else if (pattern.matches(branch.prefix, depth, step)) {
      collector.addAll(child);
    }
  }
}

/** Moves past the next child that may cover a member of the set, and gives it. */
function nextCandidate<T>(visit: Visit<T>, set: CodeSet): TrieNode<T> | undefined {
  const { branch, slot } = visit;
  if (slot === branch.starts.length) return undefined;
  const start = branch.starts[slot]!;
  const member = nextMember(set, start);
  if (member === undefined) return undefined;
  const found = member === start ? slot : branch.slotOf(member);
  visit.slot = found + 1;
  return branch.children[found];
}
