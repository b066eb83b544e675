import { PokedexError } from '../../rules/errors.js';
import { checkWidths, forEachRow, type CsvRow } from '../raw/csv.js';
import { LAST_RESORT, isHeader, meaningOf } from '../words/headers.js';
import type { Role } from '../words/vocabulary.js';
import { isBlank, isUnnamed } from '../words/words.js';
import type { Settings } from './options.js';
import type { Table } from './table.js';

/** A table's header and separator, as judged from its first rows. */
export interface HeaderRow {
  readonly separator: string;
  readonly headers: readonly string[];
  /** The numbers of the header's row and of any row of units. Empty if there is no header. */
  readonly rowNumbers: readonly number[];
  /** The fewest and the most cells that an undamaged row has. */
  readonly widths: readonly [number, number];
  /** Tells a row of data from a title, or from a line of a note. */
  readonly isRecord: (cells: readonly string[]) => boolean;
  /** Corrects how a row was split into cells. */
  readonly mend?: (cells: string[]) => string[];
}

const SAMPLE_ROWS = 100;
const SAMPLE_CELLS = 1000;

/** The line under the header of a Markdown table counts as empty too. */
const isEmpty = ({ cells, hasBadQuote }: CsvRow): boolean =>
  !hasBadQuote && cells.every((cell) => isBlank(cell) || /^:?-+:?$/.test(cell));

/** The first rows that are not blank. */
export function sampleOf(text: string, separator: string): CsvRow[] {
  const rows: CsvRow[] = [];
  forEachRow(text, separator, (row) => isEmpty(row) || rows.push(row) < SAMPLE_ROWS);
  return rows;
}

/** The fields that a row's cells would name, were it the header. */
export function fieldsNamedBy(cells: readonly string[], { columns }: Settings): Set<Role> {
  const fields = new Set<Role>();
  for (const cell of cells.slice(0, SAMPLE_CELLS)) {
    const named = [...columns].find(([, refs]) =>
      refs.some((ref) => typeof ref === 'string' && isHeader(cell, ref)),
    );
    const field = named?.[0] ?? meaningOf(cell)?.role;
    if (field) fields.add(field);
  }
  return fields;
}

/** R's `write.table` starts each row with a name of its own, and writes no header above those. */
export function hasRowNames(header: CsvRow, rows: readonly CsvRow[]): boolean {
  return (
    rows.every(({ cells }) => cells.length === header.cells.length + 1) &&
    rows.some(({ cells }) => cells.at(-1) !== '') &&
    new Set(rows.map(({ cells }) => cells[0])).size === rows.length &&
    rows.length > 1
  );
}

/** Two stray quotes turn all the rows between them into one valid cell. */
function holdsRow(cell: string, { separator, headers, isRecord }: HeaderRow): boolean {
  if (!cell.includes('\n')) return false;
  const laterLines = cell.split('\n', 100).slice(1);
  return laterLines.some((line) => isRecord(line.split(separator, headers.length)));
}

const widthOf = (cells: readonly string[], { headers }: HeaderRow): string =>
  `it has ${cells.length} cells and the header has ${headers.length}`;

function damageIn(cells: string[], header: HeaderRow): string | undefined {
  if (cells.some((cell) => holdsRow(cell, header)))
    return 'one of its cells seems to hold other rows; look for a stray quote';
  const [least, most] = header.widths;
  if (cells.length >= least && cells.length <= most) return undefined;
  return `${widthOf(cells, header)}, so some may be in the wrong column`;
}

/** Fills an empty table with the text's columns and rows. */
export function fillFromCsv(table: Table, text: string, headerRow: HeaderRow): Table {
  const { separator, headers, rowNumbers, isRecord } = headerRow;
  headers.forEach((header, at) => {
    // A heading merged across both type columns is exported above the first one only.
    const isSecondType = isUnnamed(header) && meaningOf(headers[at - 1] ?? '')?.role === 'types';
    table.addColumn(header, isSecondType ? { role: 'secondType', rank: LAST_RESORT } : undefined);
  });

  checkWidths(text, separator);
  forEachRow(text, separator, (row) => {
    if (isEmpty(row)) return;
    const { number } = row;
    const cells = headerRow.mend?.(row.cells) ?? row.cells;
    if (row.hasBadQuote) {
      throw new PokedexError(
        'INVALID_FILE',
        `Row ${number} has a quote that is not closed at the end of its cell, so the rows ` +
          'after it cannot be told apart. Close it, and write a quote inside a cell as ""',
      );
    }
    if (rowNumbers.includes(number)) return;
    // Sorting a sheet can leave a species above the header.
    if (number < (rowNumbers[0] ?? 0) && !isRecord(cells)) {
      table.titles.push({ number, cells });
      return;
    }
    if (cells.findLastIndex((cell) => cell !== '') >= headers.length) {
      const advice = 'put quotes around a cell that holds the separator';
      table.addMalformedRow(number, `${widthOf(cells, headerRow)}; ${advice}`);
      return;
    }
    table.addToSample(cells);
    table.addRow({ number, cells: table.select(cells), damage: damageIn(cells, headerRow) });
  });
  return table;
}
