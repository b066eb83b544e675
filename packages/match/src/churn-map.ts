const MAX_RECENT = 256;

/**
 * A `Map` that stays fast when one key is added and deleted over and over. V8 leaves each deleted
 * entry in its hash chain until the table is rebuilt, which a large table seldom is, so that loop
 * is quadratic on a plain `Map`. Here new entries first wait in a small table, where it is not.
 */
export class ChurnMap<K, V> {
  readonly #settled = new Map<K, V>();
  readonly #recent = new Map<K, V>();

  get size(): number {
    return this.#settled.size + this.#recent.size;
  }

  get(key: K): V | undefined {
    return this.#recent.get(key) ?? this.#settled.get(key);
  }

  has(key: K): boolean {
    return this.get(key) !== undefined;
  }

  /** The key must be new, and the value neither `null` nor `undefined`. */
  add(key: K, value: V): void {
    if (this.#recent.size === MAX_RECENT) this.#settle();
    this.#recent.set(key, value);
  }

  delete(key: K): void {
    if (!this.#recent.delete(key)) this.#settled.delete(key);
  }

  clear(): void {
    this.#settled.clear();
    this.#recent.clear();
  }

  /** As added, and following edits as a `Map`'s iterator does. */
  *keys(): IterableIterator<K> {
    this.#settle();
    for (const key of this.#settled.keys()) {
      yield key;
      if (this.#recent.size > 0) this.#settle();
    }
  }

  #settle(): void {
    this.#recent.forEach((value, key) => this.#settled.set(key, value));
    this.#recent.clear();
  }
}
