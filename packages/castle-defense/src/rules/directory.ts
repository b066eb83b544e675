import { PrefixIndex, type PatternError } from '@linkworks/match';
import { RealmError } from './errors.js';
import type { Named } from './names.js';
import type { Target } from './types.js';

/** Finds things by exact name or by search term. Only a realm that searches pays for an index. */
export class Directory<T extends Named> {
  // A freed name stays as a key until the next sweep. V8's Map keeps each deleted entry in its
  // bucket, so deleting and adding one name again and again would cost O(size) each time.
  #byName = new Map<string, T | undefined>();
  #size = 0;
  #index: PrefixIndex<T> | undefined;

  get size(): number {
    return this.#size;
  }

  get(name: string): T | undefined {
    return this.#byName.get(name);
  }

  add(item: T): void {
    this.#byName.set(item.name, item);
    this.#size++;
    this.#index?.add(item);
  }

  delete(item: T): void {
    this.#byName.set(item.name, undefined);
    this.#size--;
    this.#index?.delete(item);
    if (this.#byName.size > 4 * this.#size) this.#sweep();
  }

  /** The matches, in code-point order of name. */
  find(target: Target): T[] {
    if (typeof target === 'string') return this.#search(target);
    const item = this.get(target.name);
    return item ? [item] : [];
  }

  #items(): T[] {
    return Array.from(this.#byName.values()).filter((item) => item !== undefined);
  }

  #sweep(): void {
    const items = this.#items();
    this.#byName = new Map();
    for (const item of items) this.#byName.set(item.name, item);
  }

  #search(term: string): T[] {
    this.#index ??= new PrefixIndex<T>(this.#items(), { key: (item) => item.name });
    try {
      return this.#index.search(term);
    } catch (error) {
      const { code, message, position } = error as PatternError;
      throw new RealmError(code, message, { position });
    }
  }
}
