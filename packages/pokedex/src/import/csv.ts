import { PokedexError } from '../rules/errors.js';
import { readId, readTypes } from './cells.js';
import { meaningOf, type Role } from './headers.js';
import { findLayout, type Layout } from './layout.js';
import type { Settings } from './options.js';
import { forEverySoundLine } from './split.js';
import { Table } from './table.js';
import { BadCell } from './warnings.js';

/** Excel's hint. A spreadsheet does not show it, so it is no row. */
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t ]*(?:\n|$)/i;

/** Columns that are blank so often that a row typed by hand may simply stop before them. */
const OFTEN_BLANK: readonly (Role | undefined)[] = [
  'secondType',
  'found',
  'evolvesTo',
  'evolvesFrom',
];

/** Tells a title from a species that sorting the sheet has left above the header. */
function looksLikeSpecies(cells: readonly string[]): boolean {
  const isType = (cell: string): boolean => {
    const types = readTypes(cell);
    return !(types instanceof BadCell) && types.length > 0;
  };
  return cells.some(isType) && cells.some((cell) => typeof readId(cell) === 'number');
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

/** Blank lines at the end would each cost a step of the parser. */
function withoutBlankEnd(text: string): string {
  const end = text.indexOf('\n', text.trimEnd().length);
  return end === -1 ? text : text.slice(0, end + 1);
}

export function readCsv(file: string, settings: Settings): Table {
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(file) ?? [];
  const text = withoutBlankEnd(file.slice(separatorLine.length));
  const layout = findLayout(text, declared, settings);
  if (!layout)
    throw new PokedexError('INVALID_FILE', 'The file is empty; expected a header and rows');

  const { separator, headers, headerRows } = layout;
  const table = new Table(separator, settings);
  for (const header of headers) table.addColumn(header);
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
