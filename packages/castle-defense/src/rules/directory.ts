import { PrefixIndex, type PatternError } from '@linkworks/match';
import { RealmError } from './errors.js';
import type { Named } from './names.js';
import type { Target } from './types.js';

/** Finds things by exact name or by search term. Only a realm that searches pays for an index. */
export class Directory<T extends Named> {
  readonly #byName = new Map<string, T>();
  #index: PrefixIndex<T> | undefined;

  get size(): number {
    return this.#byName.size;
  }

  get(name: string): T | undefined {
    return this.#byName.get(name);
  }

  add(item: T): void {
    this.#byName.set(item.name, item);
    this.#index?.add(item);
  }

  delete(item: T): void {
    this.#byName.delete(item.name);
    this.#index?.delete(item);
  }

  /** The matches, in code-point order of name. */
  find(target: Target): T[] {
    if (typeof target === 'string') return this.#search(target);
    const item = this.get(target.name);
    return item ? [item] : [];
  }

  #search(term: string): T[] {
    this.#index ??= new PrefixIndex<T>(this.#byName.values(), { key: (item) => item.name });
    try {
      return this.#index.search(term);
    } catch (error) {
      const { code, message, position } = error as PatternError;
      throw new RealmError(code, message, { position });
    }
  }
}
