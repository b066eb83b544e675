import { detach } from '@linkworks/engine-kit';
import { ColumnChooser } from '../table/columns.js';
import {
  FIELDS,
  KEY_COLUMN,
  ROW_COLUMN,
  checkOptions,
  type ParseSpeciesOptions,
} from '../table/options.js';
import { findColumns } from './columns.js';
import { readTable } from './layout.js';

/** A species file's headers, as it spells them. */
export interface ColumnReport {
  /** By the field that they fill, such as `types`. A field with no column is left out. */
  read: Record<string, string[]>;
  /** The other headers, in the file's order. Blank ones are left out. */
  unread: string[];
}

/**
 * Which columns {@link parseSpecies} would read with these options, and which it would not. It
 * answers even for a file that lacks a needed column. O(n) in the size of the file.
 *
 * @throws `MISSING_COLUMN` if the options name a column that is not there, and `AMBIGUOUS_FILE` for
 * two that could fill one field. `INVALID_ARGUMENT`, `INVALID_ENCODING`, `INVALID_FILE` and
 * `LIMIT_EXCEEDED` as from `parseSpecies`.
 *
 * @example
 * ```ts
 * import { describeColumns } from '@linkworks/pokedex/import';
 *
 * const { read, unread } = describeColumns('No.,Name,Type,Mine\n25,Pikachu,Electric,x');
 * console.log(read); // => { id: [ 'No.' ], name: [ 'Name' ], types: [ 'Type' ] }
 * console.log(unread); // => [ 'Mine' ]
 * ```
 */
export function describeColumns(
  input: string | Uint8Array,
  options: ParseSpeciesOptions = {},
): ColumnReport {
  const settings = checkOptions(options);
  const table = readTable(input, settings);
  const read: ColumnReport['read'] = {};
  const positions = new Set<number>();
  const columns = findColumns(table, new ColumnChooser(table, settings));
  for (const field of FIELDS) {
    for (const { header, position } of [columns[field] ?? []].flat()) {
      (read[field] ??= []).push(detach(header));
      positions.add(position);
    }
  }
  // A nested JSON object is listed by its keys, such as `base.hp`.
  const parents =
    table.format === 'json' ? table.headers.map((header) => /^(.*)\./.exec(header)?.[1]) : [];
  const unlisted = new Set(['', KEY_COLUMN, ROW_COLUMN, ...parents]);
  const unread = table.headers.filter(
    (header, at) => !positions.has(at + 1) && !unlisted.has(header),
  );
  return { read, unread: unread.map(detach) };
}
