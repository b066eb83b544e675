import { Bookmarks, type Bookmark } from './bookmarks.js';
import type { Chain } from './chain.js';
import type { Link, ListNode } from './node.js';

/**
 * A place in one list that is always valid, like the selection in a menu. It follows its node
 * through moves and sorts. When the node leaves the list, by any route, the cursor moves at once to
 * the next node still in the list, else to the last. It never changes lists and needs no closing.
 *
 * @example
 * ```ts
 * import { LinkedList } from '@linkworks/list';
 *
 * const tabs = new LinkedList(['mail', 'news', 'maps']);
 * const selected = tabs.cursor(tabs.tail);
 * tabs.pop();
 * console.log(selected.node?.value); // => news
 * ```
 */
export interface Cursor<T> {
  /** `undefined` only while the list is empty. It then moves to the first node added. O(1). */
  readonly node: ListNode<T> | undefined;
  /** Steps toward the tail. At the tail it stays, and returns `false`. O(1). */
  moveNext(): boolean;
  /** Steps toward the head. At the head it stays, and returns `false`. O(1). */
  movePrevious(): boolean;
  /**
   * Jumps to a node. O(1).
   *
   * @throws `FOREIGN_NODE` if the node is not in the cursor's list, or `INVALID_ARGUMENT` if it is
   * not a node.
   */
  moveTo(node: ListNode<T>): void;
  /**
   * Adds a value before the cursor, which stays where it is unless the list was empty. O(1).
   *
   * @throws In a keyed list, `DUPLICATE_KEY` if the value's key is taken, or `REORDERED` if the key
   * function edits the list.
   */
  insertBefore(value: T): ListNode<T>;
  /**
   * Adds a value after the cursor, which stays where it is unless the list was empty. O(1).
   *
   * @throws In a keyed list, `DUPLICATE_KEY` if the value's key is taken, or `REORDERED` if the key
   * function edits the list.
   */
  insertAfter(value: T): ListNode<T>;
  /** Removes the cursor's node and returns its value, or `undefined` if the list is empty. O(1). */
  remove(): T | undefined;
}

export class ListCursor<T> implements Cursor<T> {
  readonly #chain: Chain<T>;
  readonly #bookmark: Bookmark<T>;

  constructor(chain: Chain<T>, node: Link<T>) {
    this.#chain = chain;
    this.#bookmark = (chain.cursors ??= new Bookmarks()).use({ node, group: undefined });
  }

  get node(): Link<T> {
    return this.#chain.cursors!.use(this.#bookmark).node;
  }

  get [Symbol.toStringTag](): string {
    return 'Cursor';
  }

  moveNext(): boolean {
    return this.#moveIfAny(this.node?.next);
  }

  movePrevious(): boolean {
    return this.#moveIfAny(this.node?.previous);
  }

  moveTo(node: ListNode<T>): void {
    this.#moveIfAny(this.#chain.check(node));
  }

  insertBefore(value: T): ListNode<T> {
    const { node } = this;
    return this.#chain.insert(value, node?.previous, node);
  }

  insertAfter(value: T): ListNode<T> {
    const { node } = this;
    return this.#chain.insert(value, node, node?.next);
  }

  remove(): T | undefined {
    const { node } = this;
    return node && this.#chain.remove(node);
  }

  #moveIfAny(node: Link<T>): boolean {
    if (node) this.#chain.cursors!.use(this.#bookmark).node = node;
    return !!node;
  }
}
