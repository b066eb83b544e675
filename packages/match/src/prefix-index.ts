import {
  checkIterable,
  checkOptionalFunction,
  checkString,
  invalid,
  keyOf,
  readCount,
} from './arguments.js';
import { ChurnMap } from './churn-map.js';
import { PatternError } from './errors.js';
import { exposeItems } from './expose-items.js';
import { withoutAccents } from './letters/accents.js';
import { type MatchOptions, readSettings, type Settings } from './options.js';
import { Pattern } from './pattern.js';
import { Counter, type Filter, FilteringLister, Lister } from './trie/collectors.js';
import { emptyTrie, insert, remove } from './trie/edit.js';
import { listPrefixes } from './trie/prefixes.js';
import { searchByRank } from './trie/ranked-search.js';
import { walk } from './trie/search.js';

/**
 * How a {@link PrefixIndex} reads its items, and how it matches unless a search says otherwise.
 * Items that differ only in case or accents stay distinct.
 */
export interface PrefixIndexOptions<T> extends MatchOptions {
  /**
   * Gives the text that an item is found by. It is called once, when the item is added. Without it
   * or `keys`, the items must be strings, and are their own keys.
   */
  key?: ((item: T) => string) | undefined;
  /**
   * In place of `key`, gives any number of texts that an item is found by, such as each of its
   * words. A search gives the item once, at the first of its keys that matches, in code-point order.
   */
  keys?: ((item: T) => Iterable<string>) | undefined;
  /**
   * Gives an item's rank, which is any number but `NaN`. A search then gives the highest ranks
   * first, and keeps its usual order among equal ones. It is called once, when the item is added.
   * `count`, `prefixesOf` and iteration ignore it.
   */
  rank?: ((item: T) => number) | undefined;
}

/**
 * How one {@link PrefixIndex.search | search} matches, where that differs from its index, and which
 * of its results it gives. Only `ignoreAccents` cannot differ, as it decides how keys are stored.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a bare `SearchOptions` fits any index
export interface SearchOptions<T = any> extends Omit<MatchOptions, 'ignoreAccents'> {
  /**
   * Keeps only the items for which it gives a truthy value, before `offset` and `limit` apply. It
   * is called once for each item that matches, in the order of the results, until the page is full.
   * If it throws, its error passes through. It may read or search the index, but not edit it.
   */
  filter?: ((item: T) => unknown) | undefined;
  /** Leaves out this many results from the start: a whole number from 0, the default. */
  offset?: number | undefined;
  /** Gives at most this many results: a whole number from 0, or `Infinity`, the default. */
  limit?: number | undefined;
}

/** A single key is stored without an array, to save memory. */
type StoredKeys = string | readonly string[];

const listOf = (keys: StoredKeys): readonly string[] => (typeof keys === 'string' ? [keys] : keys);

/** This is outside the class because the bundler renames a class that mentions its own name. */
const isSubclass = (target: unknown): boolean => target !== PrefixIndex;

/**
 * A set of items that finds those whose key matches a pattern, without looking at the rest. Edits
 * and searches can alternate freely: nothing is ever rebuilt.
 *
 * It holds items as a `Set` does, each once and by identity. Any number of them may share a key.
 * An item keeps the keys and rank that it had when added: to change them, `delete` and `add` it.
 * Printing, `JSON.stringify` and deep equality see the items, in the order of their adding.
 *
 * @example
 * ```ts
 * import { PrefixIndex } from '@linkworks/match';
 *
 * const rooms = new PrefixIndex([{ code: 'B12' }, { code: 'A31' }, { code: 'C10' }], {
 *   key: (room) => room.code,
 * });
 * rooms.add({ code: 'A17' });
 * console.log(rooms.search('[AB]1')); // => [ { code: 'A17' }, { code: 'B12' } ]
 * console.log(rooms.count('A')); // => 2
 * ```
 */
export class PrefixIndex<T = string> implements Iterable<T> {
  /** Each item's keys as they were when it was added, so that it can be deleted after it changes. */
  readonly #entries = new ChurnMap<T, StoredKeys>();
  readonly #key: PrefixIndexOptions<T>['key'];
  readonly #keys: PrefixIndexOptions<T>['keys'];
  readonly #rank: PrefixIndexOptions<T>['rank'];
  readonly #settings: Settings;
  #root = emptyTrie<T>();
  /** How many calls of a `filter` are under way. An edit would move the nodes under their searches. */
  #runningFilters = 0;

  /**
   * Indexes items of any type by `options.key` or `options.keys`, at the cost of an `add` for each.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if `items` is not iterable, `add` refuses an
   * item, an option is wrong, or both `key` and `keys` are given.
   */
  constructor(
    items: Iterable<T> | undefined,
    options: PrefixIndexOptions<T> &
      ({ key: (item: T) => string } | { keys: (item: T) => Iterable<string> }),
  );
  /**
   * Indexes strings, which need no `key`, at the cost of an `add` for each.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if `items` is not an iterable of strings, or an
   * option or a rank is wrong.
   */
  constructor(
    ...args: T[] extends string[]
      ? [items?: Iterable<T>, options?: PrefixIndexOptions<T>]
      : [items: Iterable<T> | undefined, options: { key: (item: T) => string }]
  );
  constructor(items: Iterable<T> = [], options?: PrefixIndexOptions<T>) {
    checkIterable('items', items);
    this.#settings = readSettings(options);
    this.#key = options?.key;
    this.#keys = options?.keys;
    this.#rank = options?.rank;
    checkOptionalFunction('key', this.#key);
    checkOptionalFunction('keys', this.#keys);
    checkOptionalFunction('rank', this.#rank);
    if (this.#key && this.#keys) throw invalid('key', 'left out when keys is given', this.#key);
    exposeItems(this, isSubclass(new.target));
    for (const item of items) this.add(item);
  }

  /** How many items the index holds. O(1). */
  get size(): number {
    return this.#entries.size;
  }

  /** `'PrefixIndex'`. Having it also stops Vue from wrapping the index in a `Proxy`. */
  get [Symbol.toStringTag](): string {
    return 'PrefixIndex';
  }

  /** Tells whether this very item is held, without calling `key`. O(1). */
  has(item: T): boolean {
    return this.#entries.get(item) !== undefined;
  }

  /**
   * Adds an item, unless it is held already, and returns the index. Takes O(length of its keys), and
   * with `rank`, O(log n) more if n items share a key. If `key`, `keys` or `rank` throws, its error
   * passes through and nothing changes.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if a key of the item is not a string, if
   * `keys` gives a bare string or something that is not iterable, if `rank` gives `NaN` or
   * something that is not a number, or if it is called from a search's `filter`.
   */
  add(item: T): this {
    this.#checkEditable();
    if (this.#entries.get(item) !== undefined) return this;
    const held = withoutNegativeZero(item);
    const keys = this.#keysOf(held);
    const rank = this.#rank && rankOf(held, this.#rank);
    // Those functions are the caller's code, and may have added the item themselves.
    if ((this.#key ?? this.#keys ?? this.#rank) && this.#entries.get(item) !== undefined)
      return this;
    this.#entries.set(held, keys);
    for (const key of listOf(keys)) insert(this.#root, key, held, rank);
    return this;
  }

  /**
   * Removes an item and tells whether it was held. It costs as much as `add`, and does not ask for
   * the item's keys or rank again.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if it is called from a search's `filter`.
   */
  delete(item: T): boolean {
    this.#checkEditable();
    const held = withoutNegativeZero(item);
    const keys = this.#entries.take(held);
    if (keys === undefined) return false;
    for (const key of listOf(keys)) remove(this.#root, key, held);
    return true;
  }

  /**
   * Removes every item. O(size).
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if it is called from a search's `filter`.
   */
  clear(): void {
    this.#checkEditable();
    this.#entries.clear();
    this.#root = emptyTrie();
  }

  /**
   * Gives the items whose key matches as a new array, in code-point order of key (less its accents,
   * if they are ignored), and as added where keys are equal. With `rank`, that list is stably
   * sorted by falling rank before `offset` and `limit` apply.
   *
   * A literal pattern takes O(pattern + offset + results). A class follows each of its members that
   * some key has in that place, and what follows a `*` is tested on each key that gets that far, so
   * the worst case is one test of every key. With `rank`, each result adds a logarithmic cost, and
   * the parts of the index that rank too low for the page are skipped. An item that `filter`
   * rejects costs as much as a result.
   *
   * @throws {@link PatternError} `INVALID_PATTERN` for a malformed pattern, even if the index is
   * empty; `LIMIT_EXCEEDED` for one that is too long; `INVALID_ARGUMENT` for a wrong type or
   * option, such as a negative `limit` or `offset`, or an `ignoreAccents` unlike the index's.
   */
  search(pattern: string, options?: SearchOptions<T>): T[] {
    const parsed = this.#parse(pattern, options);
    const offset = readCount('offset', options?.offset, 0);
    const limit = readCount('limit', options?.limit, Infinity);
    const end = limit === 0 ? 0 : offset + limit;
    const filter = this.#guard(options?.filter);
    let items: T[];
    if (this.#rank) {
      items = searchByRank(this.#root, parsed, end, filter);
    } else if (filter || this.#needsFiltering(parsed)) {
      items = [...walk(this.#root, parsed, new FilteringLister<T>(parsed, end, filter)).items];
    } else {
      items = walk(this.#root, parsed, new Lister<T>(end)).items;
    }
    return offset > 0 ? items.slice(offset) : items;
  }

  /**
   * Tells how many items match, on all the pages of a {@link PrefixIndex.search | search}. A
   * literal pattern takes O(pattern) however many there are. With `keys`, `filter` or anything after
   * a `*`, it costs as much as the search. It ignores `rank`, so `filter` gets items in key order.
   *
   * @throws {@link PatternError} `INVALID_PATTERN` for a malformed pattern; `LIMIT_EXCEEDED` for
   * one that is too long; `INVALID_ARGUMENT` for a wrong type or option.
   */
  count(pattern: string, options?: Omit<SearchOptions<T>, 'offset' | 'limit'>): number {
    const parsed = this.#parse(pattern, options);
    const filter = this.#guard(options?.filter);
    return filter || this.#needsFiltering(parsed)
      ? walk(this.#root, parsed, new FilteringLister<T>(parsed, Infinity, filter)).items.size
      : walk(this.#root, parsed, new Counter<T>()).count;
  }

  /**
   * Gives the items whose key begins this text as a new array, shortest key first, so the last is
   * the longest match. An item with several keys comes once, at the longest that matches. The text
   * is literal, but the index's `ignoreCase` and `ignoreAccents` apply. Takes O(text + results),
   * and with `ignoreCase`, that much for each spelling of the text that the keys have.
   *
   * @throws {@link PatternError} `INVALID_ARGUMENT` if `text` is not a string.
   */
  prefixesOf(text: string): T[] {
    checkString('text', text);
    return listPrefixes(this.#root, this.#plain(text), this.#settings.ignoreCase);
  }

  /**
   * Yields the items as they were added. As with a `Set`, an open loop skips items that are deleted
   * and reaches those that are added. For the order of the keys, use `search('')`. A whole
   * loop takes O(size).
   */
  [Symbol.iterator](): IterableIterator<T> {
    return this.#entries.keys();
  }

  /** Makes `JSON.stringify` write the index as an array of its items. O(size). */
  toJSON(): T[] {
    return [...this];
  }

  #plain(text: string): string {
    return this.#settings.ignoreAccents ? withoutAccents(text) : text;
  }

  #keysOf(item: T): StoredKeys {
    const keys = this.#keys;
    if (!keys) return this.#plain(keyOf(item, this.#key));
    const texts = keys(item);
    // A string is iterable too, but nobody means each of its letters as a key.
    if (typeof texts === 'string') throw invalid('the result of keys', 'a list of strings', texts);
    checkIterable('the result of keys', texts);
    const distinct = new Set<string>();
    for (const text of texts) {
      checkString('each result of keys', text);
      distinct.add(this.#plain(text));
    }
    return [...distinct];
  }

  #parse(pattern: string, options: MatchOptions | undefined): Pattern {
    const settings = readSettings(options, this.#settings);
    const { ignoreAccents } = settings;
    if (ignoreAccents !== this.#settings.ignoreAccents) {
      const expected = `${!ignoreAccents}, as when the index was constructed`;
      throw invalid('ignoreAccents', expected, ignoreAccents);
    }
    return new Pattern(pattern, settings);
  }

  /** Wraps a filter for one search, so that it gets each item once and cannot edit the index. */
  #guard(filter: Filter<T> | undefined): Filter<T> | undefined {
    if (filter === undefined) return undefined;
    checkOptionalFunction('filter', filter);
    const seen = this.#keys && new Set<T>();
    return (item) => {
      if (seen?.has(item)) return false;
      seen?.add(item);
      this.#runningFilters++;
      try {
        return filter(item);
      } finally {
        this.#runningFilters--;
      }
    };
  }

  #checkEditable(): void {
    if (this.#runningFilters === 0) return;
    const message = 'filter must not edit the index: edit it after the search';
    throw new PatternError('INVALID_ARGUMENT', message);
  }

  #needsFiltering(pattern: Pattern): boolean {
    return this.#keys !== undefined || pattern.afterStars.length > 0;
  }
}

function rankOf<T>(item: T, rank: (item: T) => unknown): number {
  const value = rank(item);
  if (typeof value === 'number' && !Number.isNaN(value)) return value;
  throw invalid('the result of rank', 'a number', value);
}

/** A `Set` holds -0 as 0. */
function withoutNegativeZero<T>(item: T): T {
  return item === 0 ? (0 as T) : item;
}
