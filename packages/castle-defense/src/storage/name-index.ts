import { KeyedList } from '@linkworks/list';
import { PrefixIndex } from '@linkworks/match';
import { nameOf, type Named } from './named.js';

/**
 * Uniquely named items, found by name or by search term. The first search builds the prefix index.
 */
export class NameIndex<T extends Named> {
  readonly #items = new KeyedList<string, T>(nameOf);
  #prefixes: PrefixIndex<T> | undefined;

  get size(): number {
    return this.#items.size;
  }

  has(name: string): boolean {
    return this.#items.has(name);
  }

  get(name: string): T | undefined {
    return this.#items.get(name);
  }

  /** The matches in name order. A bad term throws the matcher's `PatternError`. */
  search(term: string): T[] {
    return (this.#prefixes ??= new PrefixIndex<T>(this.#items, { key: nameOf })).search(term);
  }

  add(item: T): void {
    this.#items.push(item);
    this.#prefixes?.add(item);
  }

  delete(item: T): void {
    this.#items.delete(item.name);
    this.#prefixes?.delete(item);
  }
}
