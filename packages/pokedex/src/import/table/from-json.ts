import { isObject, quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import type { JsonObject } from '../raw/json.js';
import { MAX_COLUMNS, checkCount, tooLarge } from '../raw/limits.js';
import { LAST_RESORT, isHeader, meaningOf, type Meaning } from '../words/headers.js';
import { JSON_KEYS, type Role } from '../words/vocabulary.js';
import { listed } from '../words/words.js';
import { KEY_COLUMN, theOption, type Settings } from './options.js';
import type { Column, Table } from './table.js';

/** The records of a JSON document, with their keys if it holds them in an object. */
export interface Records {
  readonly values: readonly unknown[];
  readonly keys?: readonly string[];
}

/** A list of lists. Its reader decides whether the first is a header. */
interface Grid {
  readonly rows: readonly unknown[];
}

const DEEPEST_LIST = 3;
const MAX_SEARCHED = 1000;
const SAMPLE = 20;

function isField(key: string, { columns }: Settings): boolean {
  const isNamed = (ref: unknown): boolean =>
    typeof ref === 'string' && isHeader(key, ref.split('.')[0]!);
  return meaningOf(key) !== undefined || [...columns.values()].flat().some(isNamed);
}

const fieldsOf = (object: JsonObject, settings: Settings): string[] =>
  Object.keys(object)
    .slice(0, MAX_SEARCHED)
    .filter((key) => isField(key, settings));

function isSpecies(value: unknown, settings: Settings): boolean {
  return isObject(value) && fieldsOf(value, settings).length >= 2;
}

/** Rows as arrays under one list of headers: pandas' `split`, or a sheet's values. */
function fromRows(headers: readonly unknown[], rows: readonly unknown[]): Records {
  checkCount(rows.length);
  if (headers.length > MAX_COLUMNS) throw tooLarge(MAX_COLUMNS, 'columns');
  const names = headers.map((header, at) =>
    typeof header === 'string' ? header : `column ${at + 1}`,
  );
  const toRecord = (row: unknown): unknown =>
    Array.isArray(row) && row.length <= names.length
      ? Object.fromEntries(row.map((cell, at) => [names[at]!, cell]))
      : row;
  return { values: rows.map(toRecord) };
}

export function fromGrid({ rows }: Grid, { hasHeader }: { hasHeader: boolean }): Records {
  const first = rows[0] as unknown[];
  const headers = hasHeader ? first : first.map(() => null);
  return fromRows(headers, hasHeader ? rows.slice(1) : rows);
}

/** A list per field: pandas' default, and R's. `undefined` if the object is not that. */
function fromColumns(object: JsonObject, settings: Settings): Records | undefined {
  const fields = fieldsOf(object, settings);
  const isColumn = (value: unknown): boolean =>
    Array.isArray(value) ||
    (isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key)));
  if (fields.length < 2 || !fields.every((field) => isColumn(object[field]))) return undefined;
  const columns = fields.map((field) => Object.values(object[field] as JsonObject));
  // Lists of whole records under `pokemon` and `types` are two tables, not two columns.
  if (columns.some(([first]) => isSpecies(first, settings))) return undefined;
  for (const { length } of columns) checkCount(length);

  const records = new Map<string, JsonObject>();
  for (const field of fields) {
    for (const [key, cell] of Object.entries(object[field] as JsonObject))
      checkCount(records.set(key, { ...records.get(key), [field]: cell }).size);
  }
  return { keys: [...records.keys()], values: [...records.values()] };
}

function fromKeyed(object: JsonObject): Records {
  const keys = Object.keys(object);
  checkCount(keys.length);
  // An object lists "100" before "001", whatever the file's order was.
  if (keys.every((key) => /^\d+$/.test(key))) keys.sort((a, b) => Number(a) - Number(b));
  return { keys, values: keys.map((key) => object[key]) };
}

/** The records that this value itself holds, in any of the usual shapes. */
function recordsIn(value: unknown, settings: Settings): Records | Grid | undefined {
  const areSpecies = (items: readonly unknown[]): boolean =>
    items.slice(0, SAMPLE).some((item) => isSpecies(item, settings));
  if (Array.isArray(value)) {
    if (areSpecies(value)) return { values: value };
    return Array.isArray(value[0]) ? { rows: value } : undefined;
  }
  if (!isObject(value)) return undefined;
  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data)) return fromRows(columns, data);
  const items = Object.values(value);
  const isKeyed = areSpecies(items) && !items.some(Array.isArray) && !isSpecies(value, settings);
  return fromColumns(value, settings) ?? (isKeyed ? fromKeyed(value) : undefined);
}

/** Every list of records at the shallowest depth that has one, by its path. */
function searchLists(document: unknown, settings: Settings): [path: string[], Records | Grid][] {
  let level: [string[], unknown][] = [[[], document]];
  for (let depth = 0; depth <= DEEPEST_LIST; depth++) {
    const lists = level.flatMap(([path, value]): [string[], Records | Grid][] => {
      const records = recordsIn(value, settings);
      return records ? [[path, records]] : [];
    });
    if (lists.length > 0) return lists;
    level = level
      .flatMap(([path, value]) =>
        Object.entries(isObject(value) ? value : {})
          .slice(0, MAX_SEARCHED)
          .map(([key, child]): [string[], unknown] => [[...path, key], child]),
      )
      .slice(0, MAX_SEARCHED);
  }
  return [];
}

/** A single species, as PokeAPI serves it. A name is no proof, as a list's wrapper may have one. */
function isLoneSpecies(value: unknown): boolean {
  if (!isObject(value)) return false;
  const keys = Object.keys(value).slice(0, MAX_SEARCHED);
  const keysOf = (role: Role): string[] => keys.filter((key) => meaningOf(key)?.role === role);
  return keysOf('id').some((key) => typeof value[key] !== 'object') && keysOf('types').length > 0;
}

/** The lists that an object holds, with their keys. */
export const listsIn = (object: JsonObject): [key: string, items: unknown[]][] =>
  Object.entries(object).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));

export const isUsualKey = (key = ''): boolean => listed(JSON_KEYS.lists).has(key.toLowerCase());

/** A list, and the key that it is under. */
export type JsonList = (Records | Grid) & { key?: string };

/** The document's list of species, if its fields give it away. */
export function findRecords(document: unknown, settings: Settings): JsonList | undefined {
  if (isLoneSpecies(document)) return { values: [document] };

  const lists = searchLists(document, settings);
  const usual = lists.filter(([path]) => isUsualKey(path.at(-1)));
  const [best, second] = usual.length > 0 ? usual : lists;
  if (best && second) {
    const [one, other] = [best, second].map(([path]) => quote(path.join('.')));
    const advice =
      'jsonKey' in settings ? `choose with ${theOption('jsonKey')}` : 'keep only one of them';
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `Both ${one!} and ${other!} could hold the species; ${advice}`,
    );
  }
  return best && { ...best[1], key: best[0].join('.') };
}

/** Keys are ids or names where records have none. Keys that count from 0 are an index instead. */
function meaningOfKeys(keys: readonly string[]): Meaning | undefined {
  if (!keys.every((key) => /^#?\d+$/.test(key))) return { role: 'name', rank: LAST_RESORT };
  return keys[0] === '0' ? undefined : { role: 'id', rank: LAST_RESORT };
}

/** Fills an empty table with a column for each key, and a row for each record. */
export function fillFromJson(table: Table, { values, keys }: Records): Table {
  checkCount(values.length);
  const columns = new Map<string, Column | undefined>();

  /** Returns whether the value has a column to go in. */
  function store(cells: unknown[], header: string, value: unknown): boolean {
    if (!columns.has(header)) columns.set(header, table.addColumn(header));
    const column = columns.get(header);
    table.addToSample([value]);
    if (column) cells[column.slot] = typeof value === 'string' ? value.trim() : value;
    return column !== undefined;
  }

  /** A nested object gives columns such as `name.english`, or else is a cell itself. */
  function flatten(record: JsonObject): unknown[] {
    const cells: unknown[] = [];
    for (const [key, value] of Object.entries(record)) {
      const parts = Object.entries(isObject(value) ? value : {});
      const stored = parts.filter(([part, cell]) => store(cells, `${key}.${part}`, cell));
      if (stored.length === 0) store(cells, key, value);
    }
    return cells;
  }

  if (keys) columns.set(KEY_COLUMN, table.addColumn(KEY_COLUMN, meaningOfKeys(keys)));
  values.forEach((record, index) => {
    if (isObject(record)) {
      const cells = flatten(record);
      if (keys) store(cells, KEY_COLUMN, keys[index]);
      table.addRow({ number: index + 1, cells });
    } else if (record !== undefined) {
      table.addMalformedRow(index + 1, `it must be an object, got ${quote(record)}`);
    }
  });
  return table;
}
