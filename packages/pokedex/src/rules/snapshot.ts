import {
  LIMITS,
  boundedArray,
  describeLimit,
  integer,
  readSnapshot,
  snapshotError,
} from '@linkworks/engine-kit';
import * as v from 'valibot';
import { Catalog } from './catalog.js';
import { makeError } from './errors.js';
import { hasId } from './id-set.js';
import { POKEMON_TYPES } from './pokemon-type.js';
import { MAX_TYPES, isMeasure, nameFault, type Entry } from './species.js';

/** A whole Pokedex as plain JSON. Every later release opens version 1. */
export interface PokedexSnapshot {
  /** Tells it from another game's snapshot. */
  format: '@linkworks/pokedex';
  /** The version of this format, not of the package. */
  version: 1;
  /** Every entry, in list order. */
  entries: Entry[];
  /** The selected entry's id, or `null` when there are no entries. */
  currentId: number | null;
}

const FORMAT = '@linkworks/pokedex';
const VERSION = 1;

export function toSnapshot(catalog: Catalog): PokedexSnapshot {
  return {
    format: FORMAT,
    version: VERSION,
    entries: Array.from(catalog.records, (record) => catalog.entryOf(record)),
    currentId: catalog.current?.id ?? null,
  };
}

function readFields(snapshot: unknown): Pick<PokedexSnapshot, 'entries' | 'currentId'> {
  const id = integer(0);
  const measure = v.optional(v.pipe(v.number(), v.check(isMeasure, 'a finite number from 0 up')));
  const entry = v.strictObject({
    id,
    name: v.string(),
    height: measure,
    weight: measure,
    types: v.array(v.picklist(POKEMON_TYPES)),
    evolvesTo: boundedArray(id, LIMITS.items, 'evolution links'),
    found: v.boolean(),
  });
  const fields = {
    entries: boundedArray(entry, LIMITS.items, 'entries'),
    currentId: v.nullable(id),
  };
  return readSnapshot(snapshot, { format: FORMAT, version: VERSION, fields }, makeError);
}

function addEntry(catalog: Catalog, entry: Entry, index: number): void {
  const refuse = (field: string, problem: string, isLimit = false): never => {
    const code = isLimit ? 'LIMIT_EXCEEDED' : 'INVALID_SNAPSHOT';
    throw snapshotError(makeError, `entries[${index}].${field}`, problem, code);
  };
  const { name, types, evolvesTo } = entry;
  const id = entry.id + 0; // Turns -0 into 0.
  const fault = nameFault(name);
  if (catalog.records.has(id)) refuse('id', `repeats the id ${id}`);
  if (fault) refuse('name', fault.problem, fault.code === 'LIMIT_EXCEEDED');
  if (types.length < 1 || types.length > MAX_TYPES) {
    refuse('types', `must hold one type or two, got ${types.length}`);
  }
  if (evolvesTo.length > catalog.roomForLinks) {
    const limit = describeLimit(LIMITS.items, 'evolution links');
    refuse('evolvesTo', `takes the Pokedex over the limit of ${limit}`, true);
  }

  const record = catalog.add({ ...entry, id, evolvesTo: [] });
  evolvesTo.forEach((target, at) => {
    if (hasId(record.evolvesTo, target)) refuse(`evolvesTo[${at}]`, `repeats the id ${target}`);
    catalog.link(record, target + 0);
  });
}

export function fromSnapshot(snapshot: unknown): Catalog {
  const { entries, currentId } = readFields(snapshot);
  const catalog = new Catalog();
  entries.forEach((entry, index) => addEntry(catalog, entry, index));
  if (currentId === null ? entries.length === 0 : catalog.select(currentId)) return catalog;
  const expected = entries.length === 0 ? 'null, as there are no entries' : 'the id of an entry';
  throw snapshotError(makeError, 'currentId', `must be ${expected}, got ${String(currentId)}`);
}
