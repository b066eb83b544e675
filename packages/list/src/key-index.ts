const MAX_NEW_OBJECTS = 256;

const isObject = (key: unknown): boolean =>
  typeof key === 'object' ? key !== null : typeof key === 'function';

/**
 * A `Map` in which deleting a key and adding it again stays O(1). V8 leaves each deleted entry in
 * its hash bucket until the table is rebuilt, so repeating that on one key of a large `Map` takes
 * quadratic time.
 *
 * Deleting a recently added key therefore leaves a tombstone (the value `undefined`), which the
 * next `add` of that key overwrites. Tombstones are purged once they are a fifth of the entries. An
 * older key, such as one that a cache evicts, is really deleted, since that cannot repeat often.
 *
 * A tombstone would keep an object key alive. So new object keys go in a small separate `Map`,
 * where deleting and re-adding is cheap, and move to the main one when it is full.
 */
export class KeyIndex<K, V extends object> {
  readonly #entries = new Map<K, V | undefined>();
  #newObjects: Map<K, V> | undefined;
  #live = 0;
  #additions = 0;

  /** How many keys have ever been added. A key's age is the number added since. */
  get additions(): number {
    return this.#additions;
  }

  get(key: K): V | undefined {
    return this.#entries.get(key) ?? this.#newObjects?.get(key);
  }

  /** The key must be absent. */
  add(key: K, value: V): void {
    (isObject(key) ? this.#tableForNewObject() : this.#entries).set(key, value);
    this.#live++;
    this.#additions++;
  }

  /** The key must be present. `addedAt` is the value of {@link additions} when it was added. */
  delete(key: K, addedAt: number): void {
    const entries = this.#entries;
    this.#live--;
    const isOld = this.#additions - addedAt > this.#live / 4;
    if (this.#newObjects?.delete(key)) return;
    if (isOld || isObject(key)) entries.delete(key);
    else entries.set(key, undefined);
    if (entries.size > this.#live * 1.25) {
      entries.forEach((value, entryKey) => value ?? entries.delete(entryKey));
    }
  }

  #tableForNewObject(): Map<K, V> {
    const table = (this.#newObjects ??= new Map<K, V>());
    if (table.size < MAX_NEW_OBJECTS) return table;
    for (const [key, value] of table) {
      this.#entries.set(key, value);
      table.delete(key);
    }
    return table;
  }
}
