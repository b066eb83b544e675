/**
 * A `Map` in which deleting a key and adding it again stays O(1). V8 leaves each deleted entry in
 * its bucket until the table is rebuilt, so doing that over and over to one key of a large `Map` is
 * quadratic. Here a deleted key keeps its entry, blank, until a fifth of the entries are blank.
 */
export class KeyIndex<K, V extends object> {
  readonly #entries = new Map<K, V | undefined>();
  #live = 0;

  get(key: K): V | undefined {
    return this.#entries.get(key);
  }

  /** The key must be absent. */
  add(key: K, value: V): void {
    this.#entries.set(key, value);
    this.#live++;
  }

  /** The key must be present. */
  delete(key: K): void {
    const entries = this.#entries;
    this.#live--;
    // A blank entry would keep an object alive.
    if (Object(key) === key) entries.delete(key);
    else entries.set(key, undefined);
    if (entries.size > this.#live * 1.25) {
      entries.forEach((value, blank) => value ?? entries.delete(blank));
    }
  }
}
