import { decodeText } from '@linkworks/engine-kit';
import { PokedexError, check, makeError } from '../../rules/errors.js';
import { MAX_TYPES } from '../../rules/species.js';
import {
  HEIGHT,
  WEIGHT,
  type DecimalMark,
  type HeightUnit,
  type WeightUnit,
} from '../words/units.js';

/**
 * A column, by its header or by its position from 1. A nested JSON key is written `name.french`.
 * Two more columns always exist: `(row)` counts the data rows from 1, and, in a JSON object of
 * records, `(key)` holds each record's key.
 */
export type ColumnRef = string | number;

/** Which column holds each field. `null` ignores a column that would otherwise be read. */
export interface Columns {
  /** Such as `25` or `#025`. */
  id?: ColumnRef | undefined;
  /** Trimmed, and normalised to NFC. */
  name?: ColumnRef | undefined;
  /** One column, which may hold both types, or two columns. No other is then read for types. */
  types?: ColumnRef | readonly ColumnRef[] | undefined;
  /** Converted to metres. */
  height?: ColumnRef | null | undefined;
  /** Converted to kilograms. */
  weight?: ColumnRef | null | undefined;
  /** Such as `yes`, `x`, `TRUE` or `1`. A blank is not found. */
  found?: ColumnRef | null | undefined;
  /** The ids or names of later stages. */
  evolvesTo?: ColumnRef | null | undefined;
  /** The ids or names of earlier stages. Read only when there is no `evolvesTo`. */
  evolvesFrom?: ColumnRef | null | undefined;
}

/** What settles a file that could be read in more than one way. Most files need none of it. */
export interface ParseSpeciesOptions {
  /**
   * The encoding of bytes that are not UTF-8 or UTF-16: any `TextDecoder` label, such as
   * `windows-1252` or `gbk`. A byte order mark overrules it.
   */
  encoding?: string | undefined;
  /** For columns with unusual names, and to choose between two with usual ones. */
  columns?: Columns | undefined;
  /** The decimal mark, which says whether `1,234` is about one or about a thousand. */
  decimal?: DecimalMark | undefined;
  /** The unit of heights that have none after them. It overrules the header. */
  heightUnit?: HeightUnit | undefined;
  /** The unit of weights that have none after them. It overrules the header. */
  weightUnit?: WeightUnit | undefined;
  /** Where the species are in a JSON document with several lists, such as `data.kanto`. */
  jsonKey?: string | undefined;
}

/** What settles a checklist that could be read in more than one way. */
export interface ParseChecklistOptions {
  /** As for {@link ParseSpeciesOptions.encoding | species files}. */
  encoding?: string | undefined;
  /** Which column holds each field. `null` ignores a column that would otherwise be read. */
  columns?:
    | {
        /** The species' number. Ignore a column of regional numbers. */
        id?: ColumnRef | null | undefined;
        /** The species' name. */
        name?: ColumnRef | null | undefined;
        /** The ticks. With `null`, every row is found. */
        found?: ColumnRef | null | undefined;
      }
    | undefined;
  /**
   * Says what a table's marks mean. It gets the trimmed text of the tick cell of each row that names
   * a species, `''` for a blank. Its answer is final: neither the marks nor their header are checked.
   */
  isFound?: ((cell: string) => boolean) | undefined;
  /**
   * Refuses the guesses that are otherwise made, such as that a column with an unknown header holds
   * the ticks, or that an unknown heading is harmless. The error says what settles the guess.
   */
  strict?: boolean | undefined;
}

export type Field = keyof Columns;

export const ROW_COLUMN = '(row)';
export const KEY_COLUMN = '(key)';

export const REQUIRED_FIELDS: readonly Field[] = ['id', 'name', 'types'];
const OPTIONAL_FIELDS = ['height', 'weight', 'found', 'evolvesTo', 'evolvesFrom'] as const;
export const FIELDS = /* @__PURE__ */ REQUIRED_FIELDS.concat(OPTIONAL_FIELDS);
export const CHECKLIST_FIELDS: readonly Field[] = ['id', 'name', 'found'];

/** Checked options. A field that the caller named has its columns in `columns`, or none to ignore it. */
export interface Settings extends Omit<ParseSpeciesOptions & ParseChecklistOptions, 'columns'> {
  readonly columns: ReadonlyMap<Field, readonly ColumnRef[]>;
}

/** Names an option in a message, with its flag in brackets, as either kind of user may read it. */
export function theOption(name: Exclude<keyof ParseSpeciesOptions, 'columns'>): string {
  return `the ${name} option (--${name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)})`;
}

/** As {@link theOption}. An empty value stands for `null`, which ignores the column. */
export function theColumnsOption(field: Field, value: 'HEADER' | '' = 'HEADER'): string {
  return `the columns option (--column ${field}=${value})`;
}

function checkRefs(field: Field, value: unknown): ColumnRef[] {
  if (value === null) return [];
  const isList = field === 'types' && Array.isArray(value);
  const refs: unknown[] = isList ? [...(value as unknown[])] : [value];
  if (refs.length === 0 || refs.length > MAX_TYPES) {
    const message = `columns.types must name one column or two, got ${refs.length}`;
    throw new PokedexError('INVALID_ARGUMENT', message);
  }
  return refs.map((ref) =>
    typeof ref === 'number'
      ? check.integer(ref, `columns.${field}`, 1)
      : check.string(ref, `columns.${field}`),
  );
}

function checkColumns(fields: readonly Field[], columns: object = {}): Settings['columns'] {
  const checked = new Map<Field, ColumnRef[]>();
  for (const [key, value] of Object.entries(check.object(columns, 'columns'))) {
    const field = check.oneOf(key, 'a key of columns', fields);
    if (value !== undefined) checked.set(field, checkRefs(field, value));
  }
  return checked;
}

function checkEncoding(encoding: string | undefined): void {
  // Only a decoder knows which labels there are.
  if (encoding !== undefined)
    decodeText(new Uint8Array(), makeError, check.string(encoding, 'encoding'));
}

export function checkChecklistOptions(options: ParseChecklistOptions): Settings {
  const { encoding, columns, isFound, strict = false } = check.object(options, 'options');
  checkEncoding(encoding);
  check.boolean(strict, 'strict');
  if (isFound !== undefined) check.callback(isFound, 'isFound');
  if (isFound && columns?.found === null) {
    const message = `The marks cannot be both explained and ignored. Name their column with ${theColumnsOption('found')}`;
    throw new PokedexError('INVALID_ARGUMENT', message);
  }
  return { encoding, isFound, strict, columns: checkColumns(CHECKLIST_FIELDS, columns) };
}

export function checkOptions(options: ParseSpeciesOptions): Settings {
  const { encoding, decimal, heightUnit, weightUnit, jsonKey } = check.object(options, 'options');
  const columns = checkColumns(FIELDS, options.columns);
  const ignored = REQUIRED_FIELDS.find((field) => columns.get(field)?.length === 0);
  if (ignored)
    throw new PokedexError('INVALID_ARGUMENT', `The ${ignored} column cannot be ignored`);
  checkEncoding(encoding);
  if (decimal !== undefined) check.oneOf(decimal, 'decimal', ['.', ',']);
  if (heightUnit !== undefined) check.oneOf(heightUnit, 'heightUnit', Object.keys(HEIGHT.units));
  if (weightUnit !== undefined) check.oneOf(weightUnit, 'weightUnit', Object.keys(WEIGHT.units));
  if (jsonKey !== undefined) check.string(jsonKey, 'jsonKey');
  return { encoding, columns, decimal, heightUnit, weightUnit, jsonKey };
}

/** Whether the options say that no column is to be read for a field. */
export const isIgnored = ({ columns }: Settings, field: Field): boolean =>
  columns.get(field)?.length === 0;
