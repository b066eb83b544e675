import { Notifier, type Listener } from '@linkworks/engine-kit';
import { Catalog, type EntryRecord } from './catalog.js';
import { check } from './errors.js';
import type { PokedexEvent } from './events.js';
import { drawFinds, type ExploreOptions } from './explore.js';
import { fold, foldToLetters, nameKey } from './fold.js';
import { hasId } from './id-set.js';
import { chainFrom, treeFrom, type EvolutionTree } from './evolutions.js';
import type { PokemonType } from './pokemon-type.js';
import { fromSnapshot, toSnapshot, type PokedexSnapshot } from './snapshot.js';
import { checkId, checkSpecies, checkType, type Entry, type NewEntry } from './species.js';

/** Options of {@link Pokedex.searchByName}. */
export interface SearchOptions {
  /** Also ignores spaces and punctuation, and takes ♀ for f and ♂ for m. `false` by default. */
  ignorePunctuation?: boolean | undefined;
}

/**
 * Species in the order added, each found or not, with one of them selected.
 *
 * Every {@link Entry} that it hands out is a plain copy, which costs as much as the entry has
 * evolutions. An absent id is no error: the call returns `false`, `undefined` or nothing.
 *
 * @example
 * ```ts
 * import { Pokedex } from '@linkworks/pokedex';
 *
 * const dex = new Pokedex([
 *   { id: 25, name: 'Pikachu', types: ['electric'], evolvesTo: [26] },
 *   { id: 26, name: 'Raichu', types: ['electric'] },
 * ]);
 * dex.markFound(25);
 * console.log(`${dex.foundCount} of ${dex.size}`); // => 1 of 2
 * console.log(dex.evolutionChain().map(({ name }) => name)); // => [ 'Pikachu', 'Raichu' ]
 * ```
 */
export class Pokedex implements Iterable<Entry> {
  #catalog = new Catalog();
  readonly #notifier = new Notifier<PokedexEvent>();

  /**
   * Starts with these species, as if by {@link add}: of two with one id, the first stays. The first
   * entry is selected. O(n).
   *
   * @throws `INVALID_ARGUMENT` or `INVALID_NAME` for a bad species, and `LIMIT_EXCEEDED`.
   */
  constructor(species: Iterable<NewEntry> = []) {
    for (const one of check.iterable(species, 'species')) this.#append(one);
  }

  /**
   * A new Pokedex from what {@link Pokedex.snapshot | snapshot} gave. O(n).
   *
   * @throws `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED`, with the `path` of the bad field.
   */
  static fromSnapshot(snapshot: unknown): Pokedex {
    const dex = new Pokedex();
    dex.#catalog = fromSnapshot(snapshot);
    return dex;
  }

  /** The number of entries. O(1). */
  get size(): number {
    return this.#catalog.records.size;
  }

  /** The number of found entries now in the list. O(1). */
  get foundCount(): number {
    return this.#catalog.foundCount;
  }

  /** The selected entry, or `undefined` while the Pokedex is empty. O(1). */
  get current(): Entry | undefined {
    const record = this.#catalog.current;
    return record && this.#catalog.entryOf(record);
  }

  /** Grows by one with every change, including a move of the selection. It starts at 0. O(1). */
  get revision(): number {
    return this.#notifier.revision;
  }

  /**
   * The entry with this id. O(1).
   *
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  get(id: number): Entry | undefined {
    const record = this.#recordOf(id);
    return record && this.#catalog.entryOf(record);
  }

  /**
   * The entry with this whole name, ignoring case, accents, spaces and punctuation. ♀ is f and ♂ is
   * m. Of several, it is the first that is spelled exactly so, or else the first. O(n).
   *
   * @throws `INVALID_ARGUMENT` if the name is no string.
   *
   * @example
   * ```ts
   * import { Pokedex } from '@linkworks/pokedex';
   * import { nationalDex } from '@linkworks/pokedex/data';
   *
   * const dex = new Pokedex(nationalDex());
   * console.log(dex.getByName('mr mime')?.id, dex.getByName('Nidoran F')?.id); // => 122 29
   * ```
   */
  getByName(name: string): Entry | undefined {
    const key = nameKey(check.string(name, 'name'));
    const alike = this.#recordsWhere((record) => nameKey(record.name) === key);
    const record = alike.find((one) => one.name === name) ?? alike[0];
    return record && this.#catalog.entryOf(record);
  }

  /**
   * Whether an entry has this id. O(1).
   *
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  has(id: number): boolean {
    return this.#recordOf(id) !== undefined;
  }

  /** The entries in list order, at O(1) each. Edits during the loop work as they do on a `Map`. */
  *[Symbol.iterator](): IterableIterator<Entry> {
    const catalog = this.#catalog;
    for (const record of catalog.records) yield catalog.entryOf(record);
  }

  /**
   * Appends a species. The selection moves only if the Pokedex was empty. O(1).
   *
   * @returns `false` if the id is taken. The earlier entry then stays as it is.
   * @throws `INVALID_ARGUMENT` or `INVALID_NAME` for a bad field, even if the id is taken, and
   * `LIMIT_EXCEEDED` for too long a name, or too many entries or evolution links.
   */
  add(species: NewEntry): boolean {
    const record = this.#append(species);
    if (!record) return false;
    const events = this.#notifier.begin();
    events?.push({ type: 'entry-added', entry: this.#catalog.entryOf(record) });
    if (this.size === 1) events?.push(this.#selectionEvent());
    this.#notifier.commit(events);
    return true;
  }

  /**
   * Removes an entry with its found state and its own evolutions, and returns it. Evolutions into it
   * stay. If it was selected, the next entry is, or else the last. O(1).
   *
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  remove(id: number): Entry | undefined {
    const record = this.#recordOf(id);
    return record && this.#remove(record);
  }

  /** {@link remove}s the selected entry. O(1). */
  removeCurrent(): Entry | undefined {
    const record = this.#catalog.current;
    return record && this.#remove(record);
  }

  /** Selects the following entry. At the end it stays, and returns `false`. O(1). */
  selectNext(): boolean {
    const moved = this.#catalog.selection.moveNext();
    if (moved) this.#announceSelection();
    return moved;
  }

  /** Selects the preceding entry. At the start it stays, and returns `false`. O(1). */
  selectPrevious(): boolean {
    const moved = this.#catalog.selection.movePrevious();
    if (moved) this.#announceSelection();
    return moved;
  }

  /**
   * Selects the entry with this id. O(1).
   *
   * @returns Whether that entry is now selected: `false` only if the id is absent.
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  select(id: number): boolean {
    const before = this.#catalog.current;
    const isPresent = this.#catalog.select(check.number(id, 'id'));
    if (this.#catalog.current !== before) this.#announceSelection();
    return isPresent;
  }

  /**
   * Marks an entry as found, or as unfound. O(1).
   *
   * @returns Whether that changed anything: `false` if the id is absent or was so marked already.
   * @throws `INVALID_ARGUMENT` if the id is no number, or `found` no boolean.
   */
  markFound(id: number, found = true): boolean {
    const record = this.#recordOf(id);
    check.boolean(found, 'found');
    if (!record || record.found === found) return false;
    this.#toggleFound([record]);
    return true;
  }

  /**
   * Draws ids from the C library's random sequence, and marks their entries as found, until `count`
   * draws have matched or all in reach is found. The selection stays. With a count of 0 or less, or
   * no entries, nothing happens. It costs the draws, whatever the size of the Pokedex.
   *
   * @returns The newly found entries in the order drawn, which may be fewer than `count`.
   * @throws `INVALID_ARGUMENT` for a factor below 1, `NOTHING_IN_REACH` if no id is below the
   * factor, and `LIMIT_EXCEEDED` for too many draws, counting those that match nothing.
   *
   * @example
   * ```ts
   * import { Pokedex } from '@linkworks/pokedex';
   * import { nationalDex } from '@linkworks/pokedex/data';
   *
   * const dex = new Pokedex(nationalDex());
   * const finds = dex.explore({ seed: 1, factor: 152, count: 2 });
   * console.log(finds.map(({ name }) => name)); // => [ 'Jolteon', 'Weezing' ]
   * ```
   */
  explore(options: ExploreOptions): Entry[] {
    const finds = drawFinds(this.#catalog, options);
    // Copied first, as a listener may go on to change the Pokedex.
    const entries = finds.map((record) => ({ ...this.#catalog.entryOf(record), found: true }));
    if (finds.length > 0) this.#toggleFound(finds);
    return entries;
  }

  /**
   * Lets an entry evolve into `evolutionId`, after any evolutions that it has. The target need not
   * be in the Pokedex, and cycles are allowed. O(1).
   *
   * @returns `false` if `id` is absent, or has this evolution already.
   * @throws `INVALID_ARGUMENT` if the target could be no id, and `LIMIT_EXCEEDED` for too many links.
   */
  addEvolution(id: number, evolutionId: number): boolean {
    const record = this.#recordOf(id);
    const target = checkId(evolutionId, 'evolutionId');
    if (!record || hasId(record.evolvesTo, target)) return false;
    this.#catalog.link(record, target);
    this.#announce({ type: 'evolution-added', id: record.id, evolutionId: target });
    return true;
  }

  /**
   * Undoes {@link addEvolution}, and returns whether there was such an evolution. O(1).
   *
   * @throws `INVALID_ARGUMENT` if either id is no number.
   */
  removeEvolution(id: number, evolutionId: number): boolean {
    const record = this.#recordOf(id);
    const target = check.number(evolutionId, 'evolutionId') + 0; // Turns -0 into 0.
    if (!record || !hasId(record.evolvesTo, target)) return false;
    this.#catalog.unlink(record, target);
    this.#announce({ type: 'evolution-removed', id: record.id, evolutionId: target });
    return true;
  }

  /**
   * An entry, by default the selected one, and the stages after it, taking the first evolution of
   * each. It ends before an absent target or a repeat, whose id is then the last stage's
   * `evolvesTo[0]`. It is empty if there is no such entry. Costs the length of the chain.
   *
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  evolutionChain(id?: number): Entry[] {
    return chainFrom(this.#catalog, this.#recordOrCurrent(id));
  }

  /**
   * An entry, by default the selected one, and every branch after it. Each entry appears once, as
   * near the root as it can, and absent targets are left out. Costs the size of the tree.
   *
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  evolutionTree(id?: number): EvolutionTree | undefined {
    const record = this.#recordOrCurrent(id);
    return record && treeFrom(this.#catalog, record);
  }

  /**
   * The entries that evolve directly into this id, present or not, in list order. The first call
   * indexes every link; after that, k results cost O(k log k).
   *
   * @throws `INVALID_ARGUMENT` if the id is no number.
   */
  evolvesFrom(id: number): Entry[] {
    const origins = this.#catalog.originsOf(check.number(id, 'id'));
    return origins.map((record) => this.#catalog.entryOf(record));
  }

  /**
   * A new Pokedex of the entries with this type in either slot, found or not, in list order. O(n).
   *
   * @throws `INVALID_ARGUMENT` for a type that does not exist.
   */
  ofType(type: PokemonType): Pokedex {
    checkType(type);
    return this.#subList(this.#recordsWhere((record) => record.types.includes(type)));
  }

  /** A new Pokedex of the found entries, by ascending id. O(n log n). */
  found(): Pokedex {
    return this.#subList(this.#recordsWhere((record) => record.found).sort((a, b) => a.id - b.id));
  }

  /**
   * A new Pokedex of the entries whose name contains this text, found or not, in list order. Case,
   * accents and the style of an apostrophe are ignored; otherwise the text is literal. O(n).
   *
   * @throws `INVALID_ARGUMENT` if the text is no string, or for a bad option.
   */
  searchByName(text: string, options?: SearchOptions): Pokedex;
  /** @hidden Lets `map` and `forEach` call it, though they pass an index too. */
  searchByName(text: string): Pokedex;
  searchByName(text: string, options: SearchOptions = {}): Pokedex {
    check.string(text, 'text');
    const { ignorePunctuation = false } = check.options(options);
    // Text of nothing but punctuation would otherwise match every name.
    const isLoose =
      check.boolean(ignorePunctuation, 'ignorePunctuation') && foldToLetters(text) !== '';
    const spell = isLoose ? foldToLetters : fold;
    const wanted = spell(text);
    return this.#subList(this.#recordsWhere((record) => spell(record.name).includes(wanted)));
  }

  /**
   * A new Pokedex of the entries that pass, in list order, as they were at the call. O(n).
   *
   * @throws `INVALID_ARGUMENT` if the predicate is no function.
   */
  filter(predicate: (entry: Entry) => unknown): Pokedex {
    check.callback(predicate, 'predicate');
    // The predicate may change this Pokedex, or the entry that it is given.
    const entries = [...this];
    return new Pokedex(
      entries.filter((entry) =>
        predicate({ ...entry, types: [...entry.types], evolvesTo: [...entry.evolvesTo] }),
      ),
    );
  }

  /** An independent copy with the same selection, no listeners and revision 0. O(n). */
  clone(): this {
    const { records, current } = this.#catalog;
    const copy = new (this.constructor as new () => this)();
    copy.#catalog = this.#catalog.copyOf(records);
    if (current) copy.#catalog.select(current.id);
    return copy;
  }

  /** The whole state as plain JSON. Equal states give equal snapshots. O(n). */
  snapshot(): PokedexSnapshot {
    return toSnapshot(this.#catalog);
  }

  /** The snapshot, so that `JSON.stringify(dex)` is a save. O(n). */
  toJSON(): PokedexSnapshot {
    return this.snapshot();
  }

  /**
   * Replaces the whole state. Listeners stay, and are told `restored`. O(n).
   *
   * @throws `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED`, with the `path` of the bad field.
   */
  restore(snapshot: unknown): void {
    this.#catalog = fromSnapshot(snapshot);
    this.#announce({ type: 'restored' });
  }

  /**
   * Calls the listener after each change. A call that changes nothing calls no listener. O(1).
   *
   * @returns A function that ends the subscription.
   * @throws `INVALID_ARGUMENT` if the listener is no function.
   */
  subscribe(listener: Listener<PokedexEvent>): () => void {
    return this.#notifier.subscribe(check.callback(listener, 'listener'));
  }

  #recordOf(id: number): EntryRecord | undefined {
    return this.#catalog.records.get(check.number(id, 'id'));
  }

  #recordOrCurrent(id: number | undefined): EntryRecord | undefined {
    return id === undefined ? this.#catalog.current : this.#recordOf(id);
  }

  #recordsWhere(passes: (record: EntryRecord) => boolean): EntryRecord[] {
    return [...this.#catalog.records].filter(passes);
  }

  #subList(records: readonly EntryRecord[]): Pokedex {
    const dex = new Pokedex();
    dex.#catalog = this.#catalog.copyOf(records);
    return dex;
  }

  #append(species: NewEntry): EntryRecord | undefined {
    const entry = checkSpecies(species);
    return this.#catalog.records.has(entry.id) ? undefined : this.#catalog.add(entry);
  }

  #remove(record: EntryRecord): Entry {
    const entry = this.#catalog.entryOf(record);
    const wasSelected = record === this.#catalog.current;
    const events = this.#notifier.begin();
    events?.push({ type: 'entry-removed', entry: this.#catalog.entryOf(record) });
    this.#catalog.remove(record);
    if (wasSelected) events?.push(this.#selectionEvent());
    this.#notifier.commit(events);
    return entry;
  }

  #toggleFound(records: readonly EntryRecord[]): void {
    const events = this.#notifier.begin();
    for (const record of records) {
      this.#catalog.toggleFound(record);
      events?.push({ type: 'entry-marked', id: record.id, found: record.found });
    }
    this.#notifier.commit(events);
  }

  #selectionEvent(): PokedexEvent {
    return { type: 'selection-moved', id: this.#catalog.current?.id ?? null };
  }

  /** Unlike `#announce`, this builds no event unless there is a listener. */
  #announceSelection(): void {
    const events = this.#notifier.begin();
    events?.push(this.#selectionEvent());
    this.#notifier.commit(events);
  }

  #announce(event: PokedexEvent): void {
    const events = this.#notifier.begin();
    events?.push(event);
    this.#notifier.commit(events);
  }
}
