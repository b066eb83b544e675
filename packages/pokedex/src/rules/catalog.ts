import { LIMITS } from '@linkworks/engine-kit';
import { KeyedList, type Cursor } from '@linkworks/list';
import { addId, deleteId, listIds, type IdSet } from './id-set.js';
import type { PokemonType } from './pokemon-type.js';
import { overLimit, type Entry } from './species.js';

/** An entry as it is stored. Callers of the Pokedex only ever see copies. */
export interface EntryRecord {
  readonly id: number;
  readonly name: string;
  readonly height: number | undefined;
  readonly weight: number | undefined;
  readonly types: readonly PokemonType[];
  /** Increases along the list, so a few records can be sorted into list order without a walk. */
  readonly rank: number;
  found: boolean;
  evolvesTo: IdSet;
}

/** The ids that evolve into one id. */
interface Origins {
  readonly id: number;
  ids: IdSet;
}

/** JSON cannot hold -0, and a saved Pokedex must equal the one that was saved. */
const withoutNegativeZero = (value: number | undefined): number | undefined =>
  value === 0 ? 0 : value;

/** The storage behind a Pokedex: its entries, selection, counts and indexes. It checks no arguments. */
export class Catalog {
  readonly records = new KeyedList<number, EntryRecord>((record) => record.id);
  readonly selection: Cursor<EntryRecord> = this.records.cursor();
  /** A reverse index of the evolutions. It is built on first use, and updated from then on. */
  #origins: KeyedList<number, Origins> | undefined;
  #linkCount = 0;
  #foundCount = 0;
  #nextRank = 0;

  get current(): EntryRecord | undefined {
    return this.selection.node?.value;
  }

  get foundCount(): number {
    return this.#foundCount;
  }

  get roomForLinks(): number {
    return LIMITS.items - this.#linkCount;
  }

  /** Appends an entry whose id is new. */
  add({ id, name, height, weight, types, evolvesTo, found }: Entry): EntryRecord {
    if (this.records.size === LIMITS.items) throw overLimit('entries');
    if (evolvesTo.length > this.roomForLinks) throw overLimit('evolution links');
    const record: EntryRecord = {
      id,
      name,
      height: withoutNegativeZero(height),
      weight: withoutNegativeZero(weight),
      types,
      rank: this.#nextRank++,
      found,
      evolvesTo: undefined,
    };
    this.records.push(record);
    if (found) this.#foundCount++;
    for (const target of evolvesTo) this.link(record, target);
    return record;
  }

  /** Evolutions into the entry stay. They are only ids, and work again if that id is added. */
  remove(record: EntryRecord): void {
    for (const target of listIds(record.evolvesTo)) this.unlink(record, target);
    if (record.found) this.#foundCount--;
    this.records.delete(record.id);
  }

  /** Returns whether the id is present. */
  select(id: number): boolean {
    const node = this.records.nodeOf(id);
    if (node) this.selection.moveTo(node);
    return node !== undefined;
  }

  toggleFound(record: EntryRecord): void {
    record.found = !record.found;
    this.#foundCount += record.found ? 1 : -1;
  }

  link(record: EntryRecord, target: number): void {
    if (this.roomForLinks === 0) throw overLimit('evolution links');
    record.evolvesTo = addId(record.evolvesTo, target);
    this.#linkCount++;
    this.#noteOrigin(record, target);
  }

  unlink(record: EntryRecord, target: number): void {
    record.evolvesTo = deleteId(record.evolvesTo, target);
    this.#linkCount--;
    const origins = this.#origins?.get(target);
    if (origins) origins.ids = deleteId(origins.ids, record.id);
    if (origins?.ids === undefined) this.#origins?.delete(target);
  }

  /** The records that evolve directly into this id, in list order. */
  originsOf(id: number): EntryRecord[] {
    if (!this.#origins) {
      this.#origins = new KeyedList((origins) => origins.id);
      for (const record of this.records)
        for (const target of listIds(record.evolvesTo)) this.#noteOrigin(record, target);
    }
    const origins = listIds(this.#origins.get(id)?.ids).map((origin) => this.records.get(origin)!);
    return origins.sort((a, b) => a.rank - b.rank);
  }

  entryOf({ id, name, height, weight, types, evolvesTo, found }: EntryRecord): Entry {
    return {
      id,
      name,
      ...(height !== undefined && { height }),
      ...(weight !== undefined && { weight }),
      types: [...types],
      evolvesTo: listIds(evolvesTo),
      found,
    };
  }

  /** An independent catalog of these records, with the first selected. */
  copyOf(records: Iterable<EntryRecord>): Catalog {
    const copy = new Catalog();
    for (const record of records) copy.add(this.entryOf(record));
    return copy;
  }

  #noteOrigin({ id }: EntryRecord, target: number): void {
    const origins = this.#origins?.get(target);
    if (origins) origins.ids = addId(origins.ids, id);
    else this.#origins?.push({ id: target, ids: id });
  }
}
