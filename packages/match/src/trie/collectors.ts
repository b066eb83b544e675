import type { TrieNode } from './nodes.js';

/** Receives a walk's matches in order. */
export interface Collector<T> {
  isFull(): boolean;
  addItem(item: T): void;
  /** Everything below this node matches. */
  addAll(node: TrieNode<T>): void;
}

export class Counter<T> implements Collector<T> {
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

export class Lister<T> implements Collector<T> {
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
    if (node.kind !== 'branch') {
      node.copyTo(this.items, this.#limit);
      return;
    }

    const open = [node.children.values()];
    while (open.length > 0 && !this.isFull()) {
      const child = open[open.length - 1]!.next().value;
      if (!child) open.pop();
      else if (child.kind === 'branch') open.push(child.children.values());
      else child.copyTo(this.items, this.#limit);
    }
  }
}
