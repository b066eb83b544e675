import { rootOf, type Joinable } from './union-find.js';

/**
 * A handle on one value in a list, for O(1) edits at that place. It stays valid through every move,
 * sort, split and merge, until its value is removed. Only a list can make one.
 */
export interface ListNode<T> {
  /** May be replaced in place. In a keyed list the node keeps the key that it was added under. */
  value: T;
  /** `undefined` at the tail, and once this node is removed. */
  readonly next: ListNode<T> | undefined;
  /** `undefined` at the head, and once this node is removed. */
  readonly previous: ListNode<T> | undefined;
}

/** What nodes know of their list. Joining two owners hands over all of a list's nodes at once. */
export type Owner = Joinable<Owner>;

export const createOwner = (): Owner => ({ parent: undefined, rank: 0 });

/** A node, or the nothing beyond either end of a list. */
export type Link<T> = Node<T> | undefined;

interface Ends<T> {
  head: Link<T>;
  tail: Link<T>;
}

/**
 * Four fields make 56 bytes. The links are private, so a handle can be neither rewired nor forged,
 * and code that walks an object's properties does not recurse down the list.
 */
export class Node<T> implements ListNode<T> {
  declare value: T;
  #next: Link<T>;
  #previous: Link<T>;
  #owner: Owner | undefined;

  constructor(value: T, owner: Owner) {
    this.value = value;
    this.#owner = owner;
  }

  get next(): Link<T> {
    return this.#next;
  }

  get previous(): Link<T> {
    return this.#previous;
  }

  get [Symbol.toStringTag](): string {
    return 'ListNode';
  }

  // These run in every edit. They compare with `undefined`, as a truth test would load the node.

  /** Makes neighbours of two nodes, or an end of one. */
  static link<T>(ends: Ends<T>, previous: Link<T>, next: Link<T>): void {
    if (previous === undefined) ends.head = next;
    else previous.#next = next;
    if (next === undefined) ends.tail = previous;
    else next.#previous = previous;
  }

  static attach<T>(ends: Ends<T>, node: Node<T>, previous: Link<T>, next: Link<T>): void {
    node.#previous = previous;
    node.#next = next;
    if (previous === undefined) ends.head = node;
    else previous.#next = node;
    if (next === undefined) ends.tail = node;
    else next.#previous = node;
  }

  static setOwner<T>(node: Node<T>, owner: Owner): void {
    node.#owner = owner;
  }

  /** Leaves the node holding its value alone, so that a kept handle keeps nothing else alive. */
  static release<T>(node: Node<T>): void {
    node.#next = node.#previous = node.#owner = undefined;
  }

  static belongsTo(candidate: unknown, owner: Owner): boolean {
    const node = candidate as Node<unknown>;
    try {
      return node.#owner === owner || (node.#owner &&= rootOf(node.#owner)) === owner;
    } catch {
      // Only a real node has the field. Asking first, with `in`, would slow every edit.
      return false;
    }
  }
}
