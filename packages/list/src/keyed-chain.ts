import { Chain } from './chain.js';
import { ListError, quote } from './errors.js';
import { KeyIndex } from './key-index.js';
import { Node, type ListNode, type Owner } from './node.js';

/** A node that stores its key, so that the index stays right even if the value changes later. */
export class KeyedNode<K, T> extends Node<T> {
  readonly #key: K;
  readonly #addedAt: number;

  constructor(value: T, owner: Owner, key: K, addedAt: number) {
    super(value, owner);
    this.#key = key;
    this.#addedAt = addedAt;
  }

  static unindex(node: ListNode<unknown>, index: KeyIndex<unknown, object>): void {
    if (#key in node) index.delete(node.#key, node.#addedAt);
  }

  static keyOf(node: ListNode<unknown>): unknown {
    return #key in node ? node.#key : undefined;
  }
}

/** A chain that indexes its nodes by key, whether the list or a cursor adds and removes them. */
export class KeyedChain<K, T> extends Chain<T> {
  readonly #index = new KeyIndex<K, Node<T>>();
  readonly keyOf: (value: T) => K;

  constructor(keyOf: (value: T) => K) {
    super();
    this.keyOf = keyOf;
  }

  find(key: K): Node<T> | undefined {
    return this.#index.get(key);
  }

  require(key: K): Node<T> {
    const node = this.find(key);
    if (node) return node;
    throw new ListError('NO_KEY', `No value in this list has the key ${quote(key)}`);
  }

  override createNode(value: T): Node<T> {
    return this.#createIndexed(value, this.#readKey(value));
  }

  override remove(node: Node<T>): T {
    KeyedNode.unindex(node, this.#index);
    return super.remove(node);
  }

  set(value: T): Node<T> {
    const key = this.#readKey(value);
    const node = this.find(key);
    if (!node) return this.push(value, key);
    node.value = value;
    return node;
  }

  push(value: T, key: K): Node<T> {
    return this.attach(this.#createIndexed(value, key), this.tail, undefined);
  }

  /**
   * Adds all or none. Every key is read first, so the user's key function never sees a rollback.
   */
  pushAll(values: T[]): void {
    const keys = values.map((value) => this.#readKey(value));
    const { size } = this;
    try {
      keys.forEach((key, index) => this.push(values[index]!, key));
    } catch (error) {
      while (this.size > size) this.remove(this.tail!);
      throw error;
    }
  }

  #readKey(value: T): K {
    const { revision, keyOf } = this;
    const key = keyOf(value);
    this.checkUnchanged(revision);
    return key;
  }

  #createIndexed(value: T, key: K): Node<T> {
    if (this.find(key)) {
      throw new ListError('DUPLICATE_KEY', `The key ${quote(key)} is already in this list`);
    }
    const node = new KeyedNode(value, this.owner, key, this.#index.additions);
    this.#index.add(key, node);
    return node;
  }
}
