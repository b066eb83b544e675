// Reads a checklist that is not JSON into rows and columns.
import { emptyFile, openCsv } from '../raw/csv.js';
import { checkCount } from '../raw/limits.js';
import { fillFromCsv } from '../table/from-csv.js';
import type { Settings } from '../table/options.js';
import { Table, type Row } from '../table/table.js';
import { meaningOf } from '../words/headers.js';
import { isBlank } from '../words/words.js';
import type { Context } from './columns.js';
import { chooseLayout, isRunOfNames } from './layout.js';

export const newTable = (format: string, settings: Settings): Table =>
  new Table(format, settings, { storesAll: true });

/** A plain list is a table of one column with no header. */
export function tableOfLines(rows: readonly Row[], settings: Settings): Table {
  const table = newTable('\n', settings);
  table.addColumn('');
  for (const row of rows) table.addRow(row);
  return table;
}

/** @param separator - What stands between the names of a line that has several. */
function readLines(text: string, { settings, index }: Context, separator?: string): Table {
  const rows: Row[] = [];
  let number = 0;
  let headerEnd = 0;
  let isAbove = true;
  for (const [written] of text.matchAll(/[^\n]*\n/g)) {
    const line = written.trim();
    number++;
    if (isBlank(line) || /^[\s,;|]*$/.test(line)) continue;
    const parts = separator ? line.split(separator).map((part) => part.trim()) : [];
    for (const cell of isRunOfNames(parts, index) ? parts.filter(Boolean) : [line])
      checkCount(rows.push({ number, cells: [cell] }));
    isAbove &&= !index.mentionIn(line) && !index.byNumber(line);
    if (isAbove && (meaningOf(line) ?? line.split(' ', 9).every((word) => meaningOf(word))))
      headerEnd = rows.length;
  }
  if (rows.length === 0) throw emptyFile();
  const table = tableOfLines(rows.slice(headerEnd), settings);
  for (const row of rows.slice(0, headerEnd)) table.titles.push(row);
  return table;
}

export function readCsvOrList(file: string, context: Context): Table {
  const csv = openCsv(file);
  if (csv.text.trim() === '') throw emptyFile();
  const layout = chooseLayout(csv, context);
  return typeof layout === 'object'
    ? fillFromCsv(newTable(layout.separator, context.settings), csv.text, layout)
    : readLines(csv.text, context, layout);
}
