const MAX_RECENT = 256;

/**
 * A `Map` that stays fast when one key is deleted and added over and over. V8 leaves each deleted
 * entry in its hash chain until the table is rebuilt, which is rare for a large table, so that loop
 * takes quadratic time on a plain `Map`. Here, once anything has been deleted, new entries go into
 * a small second `Map`, which V8 rebuilds often. They move to the main one when it is full.
 */
export class ChurnMap<K, V extends object | string> {
  /** While `#recent` exists, it is itself the last key here, so that a loop knows when to read it. */
  readonly #main = new Map<unknown, V | undefined>();
  #recent: Map<K, V> | undefined;
  #hasDeleted = false;
  size = 0;

  get(key: K): V | undefined {
    return this.#recent?.get(key) ?? this.#main.get(key);
  }

  has(key: K): boolean {
    return this.get(key) !== undefined;
  }

  /** The key must be absent. */
  add(key: K, value: V): void {
    if (this.#recent?.size === MAX_RECENT) this.#flush(this.#recent);
    if (this.#hasDeleted && !this.#recent) {
      const recent = new Map<K, V>();
      this.#main.set(recent, undefined);
      this.#recent = recent;
    }
    (this.#recent ?? this.#main).set(key, value);
    this.size++;
  }

  /** The key must be present. */
  delete(key: K): void {
    if (!this.#recent?.delete(key)) this.#main.delete(key);
    this.#hasDeleted = true;
    this.size--;
  }

  clear(): void {
    this.#main.clear();
    this.#recent = undefined;
    this.#hasDeleted = false;
    this.size = 0;
  }

  /** Yields the keys in the order of their adding, and follows edits as a `Map`'s iterator does. */
  *keys(): IterableIterator<K> {
    for (const key of this.#main.keys()) {
      if (this.#recent && key === this.#recent) this.#flush(this.#recent);
      else yield key as K;
    }
  }

  /** Moves one entry at a time, so that none is lost or doubled if the main `Map` is at its limit. */
  #flush(recent: Map<K, V>): void {
    for (const [key, value] of recent) {
      this.#main.set(key, value);
      recent.delete(key);
    }
    this.#main.delete(recent);
    this.#recent = undefined;
  }
}
