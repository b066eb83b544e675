import { checkFunction, checkIterable } from './arguments.js';
import { ListCursor, type Cursor } from './cursor.js';
import { KeyedChain, KeyedNode } from './keyed-chain.js';
import { mapValues, removeWhere, type LinkedList } from './linked-list.js';
import { BackwardNodeLoop, NodeLoop, ValueLoop, project } from './loop.js';
import type { ListNode } from './node.js';
import { insertSorted, sort, type Comparator } from './ordering.js';
import { ReadonlyList, type Visitor } from './readonly-list.js';

/**
 * A linked list in which each value has a unique key: like a `Map` that you can reorder. Keys are
 * compared as a `Map` compares them, and read once, when a value is added.
 *
 * @example
 * ```ts
 * import { KeyedList } from '@linkworks/list';
 *
 * const jobs = new KeyedList((job: { id: number; task: string }) => job.id);
 * jobs.push({ id: 7, task: 'build' });
 * jobs.push({ id: 9, task: 'hotfix' });
 * jobs.moveToFront(9);
 * console.log(jobs.shift()?.task, jobs.has(9)); // => hotfix false
 * ```
 */
export class KeyedList<K, T> extends ReadonlyList<T> {
  readonly #chain: KeyedChain<K, T>;

  /**
   * Starts with the given values, in order. `key` gives a value's key. O(n).
   *
   * @throws `DUPLICATE_KEY` if two values share a key, or `INVALID_ARGUMENT` if `key` is not a
   * function or `values` is not iterable.
   */
  constructor(key: (value: T) => K, values: Iterable<T> = []) {
    super();
    checkFunction(key);
    const chain = (this.#chain = new KeyedChain(key));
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
    return 'KeyedList';
  }

  /** The value with this key, or `undefined`. O(1). */
  get(key: K): T | undefined {
    return this.#chain.find(key)?.value;
  }

  /**
   * Moves the value with this key to the tail and returns it, in one look-up. If there is none, it
   * returns `undefined` and nothing moves. As after any move, open loops throw `REORDERED`. O(1).
   */
  touch(key: K): T | undefined {
    const chain = this.#chain;
    const node = chain.find(key);
    if (node) chain.move(node, chain.tail, undefined);
    return node?.value;
  }

  /** Whether a value has this key. O(1). */
  has(key: K): boolean {
    return this.#chain.find(key) !== undefined;
  }

  /**
   * The node with this key, or `undefined`. Use it to reach neighbours, or to move a cursor. O(1).
   */
  nodeOf(key: K): ListNode<T> | undefined {
    return this.#chain.find(key);
  }

  /** Whether the node is in this list now. Never throws. O(1). */
  owns(node: ListNode<T> | undefined): boolean {
    return this.#chain.owns(node);
  }

  /**
   * Adds a value at the tail. O(1).
   *
   * @throws `DUPLICATE_KEY` if the value's key is taken, or `REORDERED` if the key function edits
   * the list.
   */
  push(value: T): ListNode<T> {
    return this.#chain.insert(value, this.#chain.tail, undefined);
  }

  /**
   * Adds values at the tail, in order: all of them, or none if it throws. It costs the values
   * added.
   *
   * @throws `DUPLICATE_KEY` if a key is taken or comes twice, `REORDERED` if the key function edits
   * the list, or `INVALID_ARGUMENT` if `values` is not iterable.
   */
  pushAll(values: Iterable<T>): void {
    this.#chain.pushAll([...checkIterable(values)]);
  }

  /**
   * Replaces the value that has this value's key, in the same node and place, or else adds it at
   * the tail. O(1).
   *
   * @throws `REORDERED` if the key function edits the list.
   */
  set(value: T): ListNode<T> {
    return this.#chain.set(value);
  }

  /**
   * Adds a value at the head. O(1).
   *
   * @throws `DUPLICATE_KEY` if the value's key is taken, or `REORDERED` if the key function edits
   * the list.
   */
  unshift(value: T): ListNode<T> {
    return this.#chain.insert(value, undefined, this.#chain.head);
  }

  /** Removes the last value and returns it, or `undefined` if the list is empty. O(1). */
  pop(): T | undefined {
    const { tail } = this.#chain;
    return tail && this.#chain.remove(tail);
  }

  /** Removes the first value and returns it, or `undefined` if the list is empty. O(1). */
  shift(): T | undefined {
    const { head } = this.#chain;
    return head && this.#chain.remove(head);
  }

  /**
   * Adds a value just before the one with this key. O(1).
   *
   * @throws `NO_KEY` if no value has `key`, `DUPLICATE_KEY` if the value's key is taken, or
   * `REORDERED` if the key function edits the list.
   */
  insertBefore(key: K, value: T): ListNode<T> {
    const next = this.#chain.require(key);
    return this.#chain.insert(value, next.previous, next);
  }

  /**
   * Adds a value just after the one with this key. O(1).
   *
   * @throws `NO_KEY` if no value has `key`, `DUPLICATE_KEY` if the value's key is taken, or
   * `REORDERED` if the key function edits the list.
   */
  insertAfter(key: K, value: T): ListNode<T> {
    const previous = this.#chain.require(key);
    return this.#chain.insert(value, previous, previous.next);
  }

  /** Removes the value with this key. Returns `false` if there was none. O(1). */
  delete(key: K): boolean {
    const node = this.#chain.find(key);
    if (node) this.#chain.remove(node);
    return node !== undefined;
  }

  /**
   * Removes a node, frees its key, and returns its value. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in this list, or `INVALID_ARGUMENT` if it is not a
   * node.
   */
  remove(node: ListNode<T>): T {
    return this.#chain.remove(this.#chain.check(node));
  }

  /**
   * Removes the values that pass the test, as {@link LinkedList.removeWhere} does. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  removeWhere(predicate: Visitor<T, this>): number {
    return removeWhere(this.#chain, predicate, this);
  }

  /** Removes every value. O(n). */
  clear(): void {
    this.#chain.clear();
  }

  /**
   * Makes the value with this key the first. O(1).
   *
   * @throws `NO_KEY` if no value has the key.
   */
  moveToFront(key: K): void {
    const chain = this.#chain;
    chain.move(chain.require(key), undefined, chain.head);
  }

  /**
   * Makes the value with this key the last. O(1).
   *
   * @throws `NO_KEY` if no value has the key.
   */
  moveToBack(key: K): void {
    const chain = this.#chain;
    chain.move(chain.require(key), chain.tail, undefined);
  }

  /**
   * Puts the value with this key just before the one with the key `anchor`. O(1).
   *
   * @throws `NO_KEY` if either key is not in the list.
   */
  moveBefore(key: K, anchor: K): void {
    const next = this.#chain.require(anchor);
    this.#chain.move(this.#chain.require(key), next.previous, next);
  }

  /**
   * Puts the value with this key just after the one with the key `anchor`. O(1).
   *
   * @throws `NO_KEY` if either key is not in the list.
   */
  moveAfter(key: K, anchor: K): void {
    const previous = this.#chain.require(anchor);
    this.#chain.move(this.#chain.require(key), previous, previous.next);
  }

  /** Reverses the list in place. O(n). */
  reverse(): this {
    this.#chain.reverse();
    return this;
  }

  /**
   * Sorts in place by value, as {@link LinkedList.sort} does. O(n log n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it edits the list.
   */
  sort(compare: Comparator<T>): this {
    sort(this.#chain, compare);
    return this;
  }

  /**
   * Adds a value to a sorted list, as {@link LinkedList.insertSorted} does. O(n).
   *
   * @throws `DUPLICATE_KEY` if the value's key is taken, `INVALID_ARGUMENT` without a function, or
   * `REORDERED` if it or the key function edits the list.
   */
  insertSorted(value: T, compare: Comparator<T>): ListNode<T> {
    return insertSorted(this.#chain, value, compare);
  }

  /**
   * A new cursor on this key, or else on the head. Its edits update the keys too. O(1).
   *
   * @throws `NO_KEY` if no value has the key.
   */
  cursor(key?: K): Cursor<T> {
    const chain = this.#chain;
    return new ListCursor(chain, key === undefined ? chain.head : chain.require(key));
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
   * Loops over the keys, from head to tail. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  keys(): IterableIterator<K> {
    return project(this.entries(), ([key]) => key);
  }

  /**
   * Loops over `[key, value]` pairs, from head to tail. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  entries(): IterableIterator<[K, T]> {
    return project(this.nodes(), (node) => [KeyedNode.keyOf(node) as K, node.value]);
  }

  /** A new `KeyedList` of the same values under the same keys, with nodes of its own. O(n). */
  clone(): KeyedList<K, T> {
    const copy = emptyList(this.#chain.keyOf);
    for (let node = this.#chain.head; node; node = node.next) {
      copy.#chain.push(node.value, KeyedNode.keyOf(node) as K);
    }
    return copy;
  }

  /**
   * A new list, without keys, of the callback's results. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  map<R>(callback: Visitor<T, this, R>, thisArg?: unknown): LinkedList<R> {
    return mapValues(this, callback, thisArg);
  }

  /**
   * A new keyed list of the values that pass a type guard, with their keys read afresh. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, `REORDERED` if it reorders the list, or
   * `DUPLICATE_KEY` if values have changed so that two share a key.
   */
  filter<S extends T>(
    predicate: (value: T, index: number, list: this) => value is S,
    thisArg?: unknown,
  ): KeyedList<K, S>;
  /**
   * A new keyed list of the values that pass the test, with their keys read afresh. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, `REORDERED` if it reorders the list, or
   * `DUPLICATE_KEY` if values have changed so that two share a key.
   */
  filter(predicate: Visitor<T, this>, thisArg?: unknown): KeyedList<K, T>;
  filter(predicate: Visitor<T, this>, thisArg?: unknown): KeyedList<K, T> {
    checkFunction(predicate);
    const passed = emptyList(this.#chain.keyOf);
    this.forEach((value, index) => {
      if (predicate.call(thisArg, value, index, this)) passed.push(value);
    });
    return passed;
  }
}

/**
 * Outside the class, because the bundler would rename a class that refers to itself to
 * `_KeyedList`.
 */
const emptyList = <K, T>(key: (value: T) => K): KeyedList<K, T> => new KeyedList(key);
