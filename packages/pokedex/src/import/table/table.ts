import { MAX_COLUMNS, checkCount, tooLarge } from '../raw/limits.js';
import { isHeader, meaningOf, type Meaning } from '../words/headers.js';
import { isBlank } from '../words/words.js';
import type { ColumnRef, Settings } from './options.js';
import { leftOut, type ImportWarning } from './warnings.js';

export interface Row {
  /** As {@link ImportWarning.row}. */
  readonly number: number;
  /** By {@link Column.slot}: trimmed text, or any JSON value. */
  readonly cells: unknown[];
  /** Why the row may be damaged. It becomes a warning if the row is kept. */
  readonly damage?: string | undefined;
}

export interface Column {
  readonly header: string;
  /** From 1. */
  readonly position: number;
  /** Its index in a row's stored cells. */
  readonly slot: number;
  readonly meaning: Meaning | undefined;
}

const MAX_LIKELY_COLUMNS = 64;
const SAMPLE_ROWS = 20;

export const filledCells = (rows: readonly Row[], { slot }: Column): unknown[] =>
  rows.map(({ cells }) => cells[slot]).filter((cell) => !isBlank(cell));

export function refersTo(ref: ColumnRef, header: string, position: number): boolean {
  return typeof ref === 'number' ? ref === position : isHeader(header, ref);
}

/**
 * A file's rows, whatever its format. To save memory, it stores only the columns that have a known
 * header or that the options name, unless it is told to store all.
 */
export class Table {
  /** Of every column, stored or not. */
  readonly headers: string[] = [];
  readonly columns: Column[] = [];
  readonly rows: Row[] = [];
  /** What stands above the header, or the key that a JSON list is under. */
  readonly titles: Row[] = [];
  /** For the rows that could not even be split into cells. */
  readonly warnings: ImportWarning[] = [];
  /** Every cell of the first rows, stored or not. An error's advice depends on them. */
  readonly sample: unknown[] = [];
  readonly #refs: ColumnRef[];
  readonly #storesAll: boolean;
  #likelyCount = 0;

  constructor(
    /** `json`, or the table's separator. */
    readonly format: string,
    { columns }: Settings,
    { storesAll = false } = {},
  ) {
    this.#refs = [...columns.values()].flat();
    this.#storesAll = storesAll;
  }

  /** Returns the column if it is to be stored. */
  addColumn(header: string, meaning = meaningOf(header)): Column | undefined {
    const position = this.headers.push(header);
    if (position > MAX_COLUMNS) throw tooLarge(MAX_COLUMNS, 'columns');
    const isLikely = meaning ?? this.#refs.some((ref) => refersTo(ref, header, position));
    if (isLikely && ++this.#likelyCount > MAX_LIKELY_COLUMNS)
      throw tooLarge(MAX_LIKELY_COLUMNS, 'columns named like a field');
    if (!isLikely && !this.#storesAll) return undefined;
    const column = { header, position, slot: this.columns.length, meaning };
    this.columns.push(column);
    return column;
  }

  /** The stored ones among a row's cells, by slot. */
  select(cells: unknown[]): unknown[] {
    return this.#storesAll ? cells : this.columns.map(({ position }) => cells[position - 1]);
  }

  addToSample(cells: readonly unknown[]): void {
    if (this.rows.length < SAMPLE_ROWS) for (const cell of cells) this.sample.push(cell);
  }

  addRow(row: Row): void {
    checkCount(this.rows.push(row) + this.warnings.length);
  }

  addMalformedRow(number: number, cause: string): void {
    checkCount(this.warnings.push(leftOut('MALFORMED_ROW', number, cause)) + this.rows.length);
  }
}
