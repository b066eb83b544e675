import { PokedexError } from '../rules/errors.js';
import { countTypes, readId } from './cells.js';
import { LAST_RESORT, meaningOf, type Role } from './headers.js';
import { findLayout, type Layout } from './layout.js';
import type { Settings } from './options.js';
import { forEverySoundLine } from './split.js';
import { Table } from './table.js';

/** Excel's hint. A spreadsheet does not show it, so it is no row. */
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t ]*(?:\n|$)/i;

/** A blank header, and what pandas and R make of one. */
const NO_HEADER = /^(|Unnamed: \d+|X|\.{3}\d+)$/;

/** Columns that are blank so often that a row typed by hand may simply stop before them. */
const OFTEN_BLANK: readonly (Role | undefined)[] = [
  'secondType',
  'found',
  'evolvesTo',
  'evolvesFrom',
];

/** Tells a title from a species that sorting the sheet has left above the header. */
function looksLikeSpecies(cells: readonly string[]): boolean {
  return (
    cells.some((cell) => countTypes(cell) > 0) &&
    cells.some((cell) => typeof readId(cell) === 'number')
  );
}

/** Two stray quotes make a valid cell of everything between them. */
function holdsRow(cell: string, { separator, headers }: Layout): boolean {
  if (!cell.includes('\n')) return false;
  const laterLines = cell.split('\n', 100).slice(1);
  return laterLines.some((line) => looksLikeSpecies(line.split(separator, headers.length)));
}

function doubtAbout(
  cells: readonly string[],
  layout: Layout,
  leastWidth: number,
): string | undefined {
  const { headers, usualWidth } = layout;
  if (cells.some((cell) => holdsRow(cell, layout))) {
    return 'one of its cells seems to hold other rows; look for a stray quote';
  }
  if (cells.length >= leastWidth && cells.length <= Math.max(headers.length, usualWidth))
    return undefined;
  return `it has ${cells.length} cells and the header has ${headers.length}, so some may be in the wrong column`;
}

/** Each blank line at the end would cost a step, and the parser takes `"a" ` only before a newline. */
function withOneFinalNewline(text: string): string {
  const end = text.indexOf('\n', text.trimEnd().length);
  return end === -1 ? `${text}\n` : text.slice(0, end + 1);
}

export function readCsv(file: string, settings: Settings): Table {
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(file) ?? [];
  const text = withOneFinalNewline(file.slice(separatorLine.length));
  const layout = findLayout(text, declared, settings);
  if (!layout)
    throw new PokedexError('INVALID_FILE', 'The file is empty; expected a header and rows');

  const { separator, headers, headerRows } = layout;
  const table = new Table(separator, settings);
  headers.forEach((header, at) => {
    // A heading merged across both type columns is exported above the first alone.
    const isSecondType =
      NO_HEADER.test(header) && meaningOf(headers[at - 1] ?? '')?.role === 'types';
    table.addColumn(header, isSecondType ? { role: 'secondType', rank: LAST_RESORT } : undefined);
  });
  const leastWidth =
    1 +
    headers.findLastIndex(
      (header) => header !== '' && !OFTEN_BLANK.includes(meaningOf(header)?.role),
    );

  forEverySoundLine(text, separator, ({ number, cells }) => {
    if (headerRows.includes(number)) return;
    if (number < (headerRows[0] ?? 0) && !looksLikeSpecies(cells)) return;
    if (cells.findLastIndex((cell) => cell !== '') >= headers.length) {
      const cause = `it has ${cells.length} cells and the header has ${headers.length}`;
      table.addMalformedRow(number, `${cause}; put quotes around a cell that holds the separator`);
      return;
    }
    table.addRow({
      number,
      cells: table.columns.map(({ position }) => cells[position - 1]),
      doubt: doubtAbout(cells, layout, leastWidth),
    });
  });
  return table;
}
