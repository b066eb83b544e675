import { checkFunction, checkIterable, readBefore, toInteger, toPosition } from './arguments.js';
import { Chain } from './chain.js';
import { ListCursor, type Cursor } from './cursor.js';
import { notAnotherList } from './errors.js';
import { BackwardNodeLoop, NodeLoop, ValueLoop, project } from './loop.js';
import type { Link, ListNode, Node } from './node.js';
import { insertSorted, merge, sort, type Comparator } from './ordering.js';
import { ReadonlyList, type Visitor } from './readonly-list.js';

/**
 * A doubly linked list. Adding a value returns its node, a handle for O(1) edits at that place. A
 * method given a handle that was removed, or that belongs to another list, throws `FOREIGN_NODE`.
 *
 * @example
 * ```ts
 * import { LinkedList } from '@linkworks/list';
 *
 * const stops = new LinkedList(['Oslo', 'Rome']);
 * const bern = stops.push('Bern');
 * stops.moveToFront(bern);
 * stops.insertAfter(bern, 'Graz');
 * console.log(stops); // => LinkedList(4) [ 'Bern', 'Graz', 'Oslo', 'Rome' ]
 * ```
 */
export class LinkedList<T> extends ReadonlyList<T> {
  readonly #chain = new Chain<T>();

  /**
   * Starts with the given values, in order. O(n).
   *
   * @throws `INVALID_ARGUMENT` if `values` is not iterable.
   */
  constructor(values?: Iterable<T>) {
    super();
    if (values === undefined) return;
    const chain = this.#chain;
    for (const value of checkIterable(values)) chain.insert(value, chain.tail, undefined);
  }

  get size(): number {
    return this.#chain.size;
  }

  get head(): ListNode<T> | undefined {
    return this.#chain.head;
  }

  get tail(): ListNode<T> | undefined {
    return this.#chain.tail;
  }

  get [Symbol.toStringTag](): string {
    return 'LinkedList';
  }

  /** Adds a value at the tail. O(1). */
  push(value: T): ListNode<T> {
    return this.#chain.insert(value, this.#chain.tail, undefined);
  }

  /**
   * Adds values at the tail, in order. All are read before any is added, so an iterable that throws
   * adds nothing. It costs the values added.
   *
   * @throws `INVALID_ARGUMENT` if `values` is not iterable.
   */
  pushAll(values: Iterable<T>): void {
    const chain = this.#chain;
    for (const value of [...checkIterable(values)]) chain.insert(value, chain.tail, undefined);
  }

  /** Adds a value at the head. O(1). */
  unshift(value: T): ListNode<T> {
    return this.#chain.insert(value, undefined, this.#chain.head);
  }

  /** Removes the last value and returns it, or `undefined` if the list is empty. O(1). */
  pop(): T | undefined {
    const { tail } = this.#chain;
    return tail === undefined ? tail : this.#chain.remove(tail);
  }

  /** Removes the first value and returns it, or `undefined` if the list is empty. O(1). */
  shift(): T | undefined {
    const { head } = this.#chain;
    return head === undefined ? head : this.#chain.remove(head);
  }

  /**
   * Adds a value just before a node, and returns the new node. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  insertBefore(node: ListNode<T>, value: T): ListNode<T> {
    const next = this.#chain.check(node);
    return this.#chain.insert(value, next.previous, next);
  }

  /**
   * Adds a value just after a node, and returns the new node. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  insertAfter(node: ListNode<T>, value: T): ListNode<T> {
    const previous = this.#chain.check(node);
    return this.#chain.insert(value, previous, previous.next);
  }

  /**
   * Removes a node and returns its value. No list accepts the handle after that. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  remove(node: ListNode<T>): T {
    return this.#chain.remove(this.#chain.check(node));
  }

  /**
   * Removes the values that pass the test, and returns how many. All are tested before any is
   * removed, so a predicate that throws removes nothing. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  removeWhere(predicate: Visitor<T, this>): number {
    return removeWhere(this.#chain, predicate, this);
  }

  /**
   * Removes `deleteCount` values at `start`, or else all from there on, and then inserts `values`
   * in their place, as Array's does. It returns the removed nodes as a new list, where their
   * handles now belong. It costs the walk to `start` from the nearer end, plus the values removed
   * and added.
   *
   * @throws `INVALID_ARGUMENT` if `start` or `deleteCount` is not a number.
   */
  splice(start: number, deleteCount?: number, ...values: T[]): LinkedList<T> {
    const chain = this.#chain;
    const from = Math.max(toPosition(start, chain.size), 0);
    // As on an Array, a count that is left out means all, but an explicit `undefined` means none.
    const count = arguments.length === 1 ? Infinity : toInteger(deleteCount);
    const removed = emptyList<T>();
    let next = this.nodeAt(from) as Link<T>;
    while (next && removed.size < count) {
      const node = next;
      next = node.next;
      removed.#chain.take(chain, node);
    }
    for (const value of values) chain.insert(value, chain.preceding(next), next);
    return removed;
  }

  /** Removes every value. O(n): each node is unlinked, so a kept handle keeps no other alive. */
  clear(): void {
    this.#chain.clear();
  }

  /** Whether the node is in this list now. Never throws. O(1). */
  owns(node: ListNode<T> | undefined): boolean {
    return this.#chain.owns(node);
  }

  /**
   * Makes a node the head. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  moveToFront(node: ListNode<T>): void {
    const chain = this.#chain;
    chain.move(chain.check(node), undefined, chain.head);
  }

  /**
   * Makes a node the tail. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  moveToBack(node: ListNode<T>): void {
    const chain = this.#chain;
    chain.move(chain.check(node), chain.tail, undefined);
  }

  /**
   * Puts a node just before `anchor`. If they are the same node, it stays. O(1).
   *
   * @throws `FOREIGN_NODE` if either node is not in this list, or `INVALID_ARGUMENT` if it is not
   * a node.
   */
  moveBefore(node: ListNode<T>, anchor: ListNode<T>): void {
    const next = this.#chain.check(anchor);
    this.#chain.move(this.#chain.check(node), next.previous, next);
  }

  /**
   * Puts a node just after `anchor`. If they are the same node, it stays. O(1).
   *
   * @throws `FOREIGN_NODE` if either node is not in this list, or `INVALID_ARGUMENT` if it is not
   * a node.
   */
  moveAfter(node: ListNode<T>, anchor: ListNode<T>): void {
    const previous = this.#chain.check(anchor);
    this.#chain.move(this.#chain.check(node), previous, previous.next);
  }

  /**
   * Moves one node of `other` to this list, where its handle now belongs. It goes before the node
   * `before`, or else to the end. Loops and cursors see a removal there and an insertion here.
   * O(1).
   *
   * @throws `FOREIGN_NODE` if `node` is not in `other`, or `before` is not in this list.
   * `INVALID_ARGUMENT` if `other` is this list, or an argument has the wrong type.
   */
  take(
    other: LinkedList<T>,
    node: ListNode<T>,
    options?: { before?: ListNode<T> | undefined },
  ): void {
    const source = this.#chainOf(other);
    const next = this.#placeOf(options);
    this.#chain.take(source, source.check(node), next);
  }

  /**
   * Moves every node of `other` to this list, where their handles now belong. They go before the
   * node `before`, or else to the end. O(1).
   *
   * @throws `FOREIGN_NODE` if `before` is not in this list. `INVALID_ARGUMENT` if `other` is this
   * list or comes from another copy of the package, or an argument has the wrong type.
   */
  takeAll(other: LinkedList<T>, options?: { before?: ListNode<T> | undefined }): void;
  /** @hidden Allows its use as a callback of `map` or `forEach`, which also pass an index. */
  takeAll(other: LinkedList<T>): void;
  takeAll(other: LinkedList<T>, options?: { before?: ListNode<T> } | number): void {
    const source = this.#chainOf(other);
    const isCallback = typeof options === 'number' || arguments.length > 2;
    this.#chain.takeAll(source, isCallback ? undefined : this.#placeOf(options));
  }

  /**
   * Moves `node` and the nodes after it to a new list, where their handles now belong. It costs the
   * length of the shorter side.
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  splitBefore(node: ListNode<T>): LinkedList<T> {
    const rest = emptyList<T>();
    this.#chain.splitBefore(this.#chain.check(node), rest.#chain);
    return rest;
  }

  /**
   * Moves the nodes after `node` to a new list, where their handles now belong. It costs the length
   * of the shorter side.
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  splitAfter(node: ListNode<T>): LinkedList<T> {
    const rest = emptyList<T>();
    this.#chain.splitAfter(this.#chain.check(node), rest.#chain);
    return rest;
  }

  /** Reverses the list in place. Handles stay with their values. O(n). */
  reverse(): this {
    this.#chain.reverse();
    return this;
  }

  /**
   * Sorts in place. The sort is stable, and handles stay with their values. If `compare` throws,
   * the order is unchanged. O(n log n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it edits the list.
   */
  sort(compare: Comparator<T>): this {
    sort(this.#chain, compare);
    return this;
  }

  /**
   * Adds a value to a sorted list, after any that tie with it. O(n), but it searches from the tail,
   * so values that arrive in order cost O(1).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it edits the list.
   */
  insertSorted(value: T, compare: Comparator<T>): ListNode<T> {
    return insertSorted(this.#chain, value, compare);
  }

  /**
   * Moves every node of the sorted list `other` to its place in this sorted list. On a tie this
   * list's values go first. If `compare` throws, both lists are unchanged. O(n + m).
   *
   * @throws `REORDERED` if `compare` edits either list. `INVALID_ARGUMENT` if `other` is this list
   * or comes from another copy of the package, or an argument has the wrong type.
   */
  merge(other: LinkedList<T>, compare: Comparator<T>): void {
    merge(this.#chain, this.#chainOf(other), compare);
  }

  /**
   * A new cursor on the given node, or else on the head. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  cursor(at?: ListNode<T>): Cursor<T> {
    const chain = this.#chain;
    return new ListCursor(chain, at === undefined ? chain.head : chain.check(at));
  }

  values(): IterableIterator<T> {
    return new ValueLoop(this.#chain);
  }

  nodes(): IterableIterator<ListNode<T>> {
    return new NodeLoop(this.#chain);
  }

  nodesReversed(): IterableIterator<ListNode<T>> {
    return new BackwardNodeLoop(this.#chain);
  }

  /**
   * Loops over the indices, from 0. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  keys(): IterableIterator<number> {
    return project(this.values(), (_, index) => index);
  }

  /**
   * Loops over `[index, value]` pairs, from head to tail. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  entries(): IterableIterator<[number, T]> {
    return project(this.values(), (value, index) => [index, value]);
  }

  /** A new `LinkedList` of the same values, with nodes of its own. O(n). */
  clone(): LinkedList<T> {
    const copy = emptyList<T>();
    for (let node = this.#chain.head; node; node = node.next) copy.push(node.value);
    return copy;
  }

  /**
   * A new list of the callback's results. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  map<R>(callback: Visitor<T, this, R>, thisArg?: unknown): LinkedList<R> {
    return mapValues(this, callback, thisArg);
  }

  /**
   * A new list of the values that pass a type guard. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  filter<S extends T>(
    predicate: (value: T, index: number, list: this) => value is S,
    thisArg?: unknown,
  ): LinkedList<S>;
  /**
   * A new list of the values that pass the test. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  filter(predicate: Visitor<T, this>, thisArg?: unknown): LinkedList<T>;
  filter(predicate: Visitor<T, this>, thisArg?: unknown): LinkedList<T> {
    checkFunction(predicate);
    const passed = emptyList<T>();
    this.forEach((value, index) => {
      if (predicate.call(thisArg, value, index, this)) passed.push(value);
    });
    return passed;
  }

  /**
   * A new list of the values from `start` up to, but not including, `end`. Negative indices count
   * from the end. It costs the walk to `start` from the nearer end, plus the values copied.
   *
   * @throws `INVALID_ARGUMENT` if an index is not a number.
   */
  slice(start?: number, end = Infinity): LinkedList<T> {
    const from = Math.max(toPosition(start, this.size), 0);
    const count = toPosition(end, this.size) - from;
    const part = emptyList<T>();
    for (let node = this.nodeAt(from); node && part.size < count; node = node.next) {
      part.push(node.value);
    }
    return part;
  }

  #chainOf(other: unknown): Chain<T> {
    if (typeof other === 'object' && other && #chain in other && other !== this) {
      return other.#chain;
    }
    throw notAnotherList(other, this);
  }

  #placeOf(options: { before?: ListNode<T> } | undefined): Link<T> {
    const before = options === undefined ? undefined : readBefore(options);
    return before === undefined ? undefined : this.#chain.check(before);
  }
}

/**
 * Outside the class, because the bundler would rename a class that refers to itself to
 * `_LinkedList`.
 */
const emptyList = <T>(): LinkedList<T> => new LinkedList();

/**
 * `removeWhere` for both kinds of list. All values are tested first, in case the predicate throws.
 */
export function removeWhere<T, List>(
  chain: Chain<T>,
  predicate: Visitor<T, List>,
  list: List,
): number {
  checkFunction(predicate);
  const chosen: Node<T>[] = [];
  let index = 0;
  for (const node of new NodeLoop(chain)) {
    if (predicate(node.value, index++, list)) chosen.push(node);
  }
  const { size } = chain;
  for (const node of chosen) if (chain.owns(node)) chain.remove(node);
  return size - chain.size;
}

/** `map` for both kinds of list. */
export function mapValues<T, List extends ReadonlyList<T>, R>(
  list: List & ReadonlyList<T>,
  callback: Visitor<T, List, R>,
  thisArg: unknown,
): LinkedList<R> {
  checkFunction(callback);
  const results = new LinkedList<R>();
  list.forEach((value, index) => results.push(callback.call(thisArg, value, index, list)));
  return results;
}
