/** V8 rebuilds a `Map` of up to this size often enough without help. */
const SMALL = 512;
/** The recent entries move to the main `Map` when they exceed this share of all the entries. */
const BATCH_SHARE = 1 / 16;

/**
 * A `Map` that stays fast when the same keys are deleted and added over and over. V8 leaves each
 * deleted entry in its hash chain until the table is rebuilt, which is rare for a large table, so
 * that loop takes quadratic time on a plain `Map`.
 *
 * Here, once anything has been deleted, new entries go into a smaller `ChurnMap`, and later move to
 * the main `Map` in one batch. A key then leaves at most one deleted entry there for each batch.
 * Batches grow with the map, so V8 rebuilds the table after a few dozen of them, whatever its size.
 */
export class ChurnMap<K, V extends object | string> {
  /** While `#recent` exists, it is itself the last key here, so that a loop knows when to read it. */
  readonly #main = new Map<unknown, V | undefined>();
  #recent: ChurnMap<K, V> | undefined;
  #hasDeleted = false;
  size = 0;

  get(key: K): V | undefined {
    return this.#recent?.get(key) ?? this.#main.get(key);
  }

  /** The key must be absent. */
  set(key: K, value: V): void {
    if (this.#recent && this.#recent.size > this.size * BATCH_SHARE) this.#flush(this.#recent);
    if (this.#hasDeleted && !this.#recent && this.size > SMALL) {
      const recent = new ChurnMap<K, V>();
      this.#main.set(recent, undefined);
      this.#recent = recent;
    }
    (this.#recent ?? this.#main).set(key, value);
    this.size++;
  }

  /** Removes an entry, and gives its value if there was one. */
  take(key: K): V | undefined {
    let value = this.#recent?.take(key);
    if (value === undefined) {
      value = this.#main.get(key);
      if (!this.#main.delete(key)) return undefined;
    }
    this.#hasDeleted = true;
    this.size--;
    return value;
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
  #flush(recent: ChurnMap<K, V>): void {
    if (recent.#recent) recent.#flush(recent.#recent);
    for (const [key, value] of recent.#main) {
      this.#main.set(key, value);
      recent.#main.delete(key);
    }
    this.#main.delete(recent);
    this.#recent = undefined;
  }
}
