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

/**
 * A token that identifies a list, and that each of its nodes refers to. Owners are union-find sets,
 * so joining two moves all of one list's nodes to the other in O(1).
 */
export type Owner = Joinable<Owner>;

export const createOwner = (): Owner => ({ parent: undefined, rank: 0 });

/** A node, or `undefined` for the position beyond either end of a list. */
export type Link<T> = Node<T> | undefined;

interface Ends<T> {
  head: Link<T>;
  tail: Link<T>;
}

/**
 * The implementation of `ListNode`. With its four fields, it takes 56 bytes. The links are private,
 * so users cannot change them or forge a handle, and code that walks an object's properties does
 * not recurse down the list.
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

  // These run in every edit. They compare with `undefined`, because a truthiness test would have to
  // read the node from memory.

  /** Links two nodes. If either is `undefined`, the other becomes the head or the tail. */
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

  /** Clears all but the value, so that a handle to a removed node keeps nothing else alive. */
  static release<T>(node: Node<T>): void {
    node.#next = node.#previous = node.#owner = undefined;
  }

  static belongsTo(candidate: unknown, owner: Owner): boolean {
    const node = candidate as Node<unknown>;
    try {
      return node.#owner === owner || (node.#owner &&= rootOf(node.#owner)) === owner;
    } catch {
      // Reading `#owner` throws unless this is a real node. Testing with `in` would slow every
      // edit.
      return false;
    }
  }
}
