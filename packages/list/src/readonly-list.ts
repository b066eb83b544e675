import { checkFunction, toPosition } from './arguments.js';
import { exposeValues } from './equality.js';
import { invalidArgument } from './errors.js';
import { project } from './loop.js';
import type { ListNode } from './node.js';

/**
 * A callback for each value, as Array's methods take. `index` counts the loop's steps, so it is the
 * value's position unless the list is edited during the loop.
 */
export type Visitor<T, List, Result = unknown> = (value: T, index: number, list: List) => Result;

/** Folds one more value into the result so far. `index` is as for a {@link Visitor}. */
export type Reducer<T, List, Result> = (
  result: Result,
  value: T,
  index: number,
  list: List,
) => Result;

/**
 * The lists being inspected. Node's `inspect` does not detect a cycle through a custom inspector.
 */
const beingShown = new Set<object>();

/**
 * The read-only methods of both kinds of list. Use it as the type of a parameter that is only read.
 * A method with the same name as one of Array's has the same meaning.
 *
 * Every loop, whether an iterator or a method with a callback, allows inserts and removals as a
 * loop over a `Map` does: it visits what is ahead of it when it gets there. After a move, touch,
 * sort, reverse, merge or split, or a `takeAll` from its list, its next step throws `REORDERED`.
 *
 * @example
 * ```ts
 * import { LinkedList, type ReadonlyList } from '@linkworks/list';
 *
 * const total = (prices: ReadonlyList<number>) => prices.reduce((sum, price) => sum + price, 0);
 * console.log(total(new LinkedList([3, 4, 5]))); // => 12
 * ```
 */
export abstract class ReadonlyList<T> implements Iterable<T> {
  /** Gives the list an own `items` getter, through which deep equality compares the values. O(1). */
  protected constructor() {
    exposeValues(this, Object.getPrototypeOf(new.target) !== ReadonlyList);
  }

  /** The number of values. O(1). */
  abstract get size(): number;
  /** The first node, or `undefined` if the list is empty. O(1). */
  abstract get head(): ListNode<T> | undefined;
  /** The last node, or `undefined` if the list is empty. O(1). */
  abstract get tail(): ListNode<T> | undefined;
  /** The name of the kind of list. Having one also stops Vue from wrapping it in a `Proxy`. */
  abstract get [Symbol.toStringTag](): string;
  /**
   * Loops over the values, from head to tail. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  abstract values(): IterableIterator<T>;
  /**
   * Loops over the nodes, from head to tail. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  abstract nodes(): IterableIterator<ListNode<T>>;
  /**
   * Loops over the nodes, from tail to head. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  abstract nodesReversed(): IterableIterator<ListNode<T>>;

  /**
   * The same as {@link values}. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  [Symbol.iterator](): IterableIterator<T> {
    return this.values();
  }

  /**
   * Loops over the values, from tail to head. O(1) a step.
   *
   * @throws `REORDERED` from a step, if the list was reordered since the loop was made.
   */
  valuesReversed(): IterableIterator<T> {
    return project(this.nodesReversed(), (node) => node.value);
  }

  /**
   * The node at an index, which counts from the end if negative. It costs the walk from the nearer
   * end.
   *
   * @throws `INVALID_ARGUMENT` if the index is not a number.
   */
  nodeAt(index: number): ListNode<T> | undefined {
    const { size } = this;
    const position = toPosition(index, size);
    if (position < 0 || position >= size) return undefined;
    const forward = position < size / 2;
    let node = forward ? this.head : this.tail;
    for (let steps = forward ? position : size - 1 - position; steps > 0; steps--) {
      node = forward ? node!.next : node!.previous;
    }
    return node;
  }

  /**
   * The value at an index, which counts from the end if negative. It costs the walk from the nearer
   * end.
   *
   * @throws `INVALID_ARGUMENT` if the index is not a number.
   */
  at(index: number): T | undefined {
    return this.nodeAt(index)?.value;
  }

  /**
   * The node of the first value that passes a type guard. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  findNode<S extends T>(
    predicate: (value: T, index: number, list: this) => value is S,
    thisArg?: unknown,
  ): ListNode<S> | undefined;
  /**
   * The node of the first value that passes the test. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  findNode(predicate: Visitor<T, this>, thisArg?: unknown): ListNode<T> | undefined;
  findNode(predicate: Visitor<T, this>, thisArg?: unknown): ListNode<T> | undefined {
    return search(this, predicate, thisArg)?.node;
  }

  /**
   * The first value that passes a type guard. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  find<S extends T>(
    predicate: (value: T, index: number, list: this) => value is S,
    thisArg?: unknown,
  ): S | undefined;
  /**
   * The first value that passes the test. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  find(predicate: Visitor<T, this>, thisArg?: unknown): T | undefined;
  find(predicate: Visitor<T, this>, thisArg?: unknown): T | undefined {
    return search(this, predicate, thisArg)?.value;
  }

  /**
   * The index of the first value that passes the test, or -1. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  findIndex(predicate: Visitor<T, this>, thisArg?: unknown): number {
    return search(this, predicate, thisArg)?.index ?? -1;
  }

  /**
   * The last value that passes a type guard. Walks from the tail. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  findLast<S extends T>(
    predicate: (value: T, index: number, list: this) => value is S,
    thisArg?: unknown,
  ): S | undefined;
  /**
   * The last value that passes the test. Walks from the tail. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  findLast(predicate: Visitor<T, this>, thisArg?: unknown): T | undefined;
  findLast(predicate: Visitor<T, this>, thisArg?: unknown): T | undefined {
    return search(this, predicate, thisArg, 'backward')?.value;
  }

  /**
   * The index of the last value that passes the test, or -1. Walks from the tail. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  findLastIndex(predicate: Visitor<T, this>, thisArg?: unknown): number {
    return search(this, predicate, thisArg, 'backward')?.index ?? -1;
  }

  /**
   * Whether the value is there, at or after `fromIndex`. Unlike `indexOf`, it finds `NaN`. O(n).
   *
   * @throws `INVALID_ARGUMENT` if the index is not a number.
   */
  includes(value: T, fromIndex?: number): boolean {
    const start = toPosition(fromIndex, this.size);
    return this.some((item, index) => index >= start && (item === value || Object.is(item, value)));
  }

  /**
   * The first index of the value, by `===`, at or after `fromIndex`; or -1. O(n).
   *
   * @throws `INVALID_ARGUMENT` if the index is not a number.
   */
  indexOf(value: T, fromIndex?: number): number {
    const start = toPosition(fromIndex, this.size);
    return this.findIndex((item, index) => index >= start && item === value);
  }

  /**
   * The last index of the value, by `===`, at or before `fromIndex`; or -1. O(n).
   *
   * @throws `INVALID_ARGUMENT` if the index is not a number.
   */
  lastIndexOf(value: T, fromIndex?: number): number {
    // Array reads an explicit `undefined` as 0 here.
    const start = arguments.length > 1 ? toPosition(fromIndex, this.size) : Infinity;
    return this.findLastIndex((item, index) => index <= start && item === value);
  }

  /**
   * Whether any value passes the test. Stops at the first that does. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  some(predicate: Visitor<T, this>, thisArg?: unknown): boolean {
    return !!search(this, predicate, thisArg);
  }

  /**
   * Whether all values pass the test, as those of an empty list do. Stops at the first to fail.
   * O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  every(predicate: Visitor<T, this>, thisArg?: unknown): boolean {
    checkFunction(predicate);
    return !this.some((value, index) => !predicate.call(thisArg, value, index, this));
  }

  /**
   * Calls back with each value, from head to tail. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  forEach(callback: Visitor<T, this>, thisArg?: unknown): void {
    checkFunction(callback);
    let index = 0;
    for (const value of this) callback.call(thisArg, value, index++, this);
  }

  /**
   * Folds from the head, starting with its value. O(n).
   *
   * @throws `INVALID_ARGUMENT` on an empty list or without a function, or `REORDERED` if that
   * reorders the list.
   */
  reduce(reducer: Reducer<T, this, T>): T;
  /**
   * Folds from the head, starting with `initial`. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  reduce<R>(reducer: Reducer<T, this, R>, initial: R): R;
  reduce<R>(reducer: Reducer<T, this, R>, ...initial: R[]): R {
    return fold(this, reducer, initial);
  }

  /**
   * Folds from the tail, starting with its value. O(n).
   *
   * @throws `INVALID_ARGUMENT` on an empty list or without a function, or `REORDERED` if that
   * reorders the list.
   */
  reduceRight(reducer: Reducer<T, this, T>): T;
  /**
   * Folds from the tail, starting with `initial`. O(n).
   *
   * @throws `INVALID_ARGUMENT` without a function, or `REORDERED` if it reorders the list.
   */
  reduceRight<R>(reducer: Reducer<T, this, R>, initial: R): R;
  reduceRight<R>(reducer: Reducer<T, this, R>, ...initial: R[]): R {
    return fold(this, reducer, initial, 'backward');
  }

  /**
   * The values as text, with commas between them by default. `null` and `undefined` are blank.
   * O(n).
   */
  join(separator?: string): string {
    return this.toArray().join(separator);
  }

  /** A new array of the values, from head to tail. O(n). */
  toArray(): T[] {
    const values = new Array<T>(this.size);
    for (let node = this.head, index = 0; node; node = node.next) values[index++] = node.value;
    return values;
  }

  /** Makes `JSON.stringify` write the list as an array. O(n). */
  toJSON(): T[] {
    return this.toArray();
  }

  [Symbol.for('nodejs.util.inspect.custom')](
    depth: number | null,
    options: object,
    inspect: (value: unknown, options: object) => string,
  ): string {
    if (beingShown.has(this)) return '[Circular]';
    beingShown.add(this);
    try {
      const values = inspect(this.toArray(), { ...options, depth });
      return `${this[Symbol.toStringTag]}(${this.size}) ${values}`;
    } finally {
      beingShown.delete(this);
    }
  }
}

function search<T, List extends ReadonlyList<T>>(
  list: List & ReadonlyList<T>,
  predicate: Visitor<T, List>,
  thisArg?: unknown,
  backward?: 'backward',
): { node: ListNode<T>; value: T; index: number } | undefined {
  checkFunction(predicate);
  let index = backward ? list.size - 1 : 0;
  for (const node of backward ? list.nodesReversed() : list.nodes()) {
    const { value } = node;
    if (predicate.call(thisArg, value, index, list)) return { node, value, index };
    index += backward ? -1 : 1;
  }
  return undefined;
}

/** `initial` is an array because an initial value of `undefined` is not the same as none. */
function fold<T, List extends ReadonlyList<T>, R>(
  list: List & ReadonlyList<T>,
  reducer: Reducer<T, List, R>,
  initial: R[],
  backward?: 'backward',
): R {
  checkFunction(reducer);
  let started = initial.length > 0;
  let result = initial[0] as R;
  if (!started && !list.head) throw invalidArgument('an initial value for an empty list', result);
  const step = (value: T, index: number): void => {
    result = started ? reducer(result, value, index, list) : (value as unknown as R);
    started = true;
  };
  search(list, step, undefined, backward);
  return result;
}
