import Papa from 'papaparse/papaparse.min.js';
import { PokedexError } from '../../rules/errors.js';
import { MAX_COLUMNS, tooLarge } from './limits.js';

export interface CsvRow {
  /** From 1. */
  readonly number: number;
  /** Trimmed. */
  readonly cells: string[];
  readonly hasBadQuote: boolean;
}

/** Delimited text whose separator is not known yet. */
export interface Csv {
  readonly text: string;
  /** The start of the text, which is enough to find the separator and the header in. */
  readonly start: string;
  /** The separators that it may have, the likeliest first. */
  readonly separators: readonly string[];
}

/** Excel's `sep=;` line. A spreadsheet does not show it, so it is not counted as a row. */
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t ]*(?:\n|$)/i;
const SEPARATORS = [',', ';', '\t', '|', ':', ' '];
const SAMPLE_LENGTH = 2 ** 20;

export const emptyFile = (): PokedexError =>
  new PokedexError('INVALID_FILE', 'The file is empty; expected a header and rows');

export function openCsv(file: string): Csv {
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(file) ?? [];
  const rest = file.slice(separatorLine.length);
  // Blank lines at the end only cost time, but Papa Parse accepts `"a" ` only before a newline.
  const end = rest.indexOf('\n', rest.trimEnd().length);
  const text = end === -1 ? `${rest}\n` : rest.slice(0, end + 1);
  const separators = declared === undefined ? SEPARATORS : [declared];
  return { text, start: text.slice(0, SAMPLE_LENGTH), separators };
}

/** Papa Parse allocates all of a row's cells at once, so a huge row must be refused beforehand. */
export function checkWidths(text: string, separator: string): void {
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end === -1) end = text.length;
    if (end - start < MAX_COLUMNS) continue;
    const { length } = text.slice(start, end).split(separator, MAX_COLUMNS + 1);
    if (length > MAX_COLUMNS) throw tooLarge(MAX_COLUMNS, 'columns');
  }
}

/** Papa Parse sees a quote only at the very start of a cell, and people type `1, "a, b"`. */
function closeUpQuotes(text: string, separator: string): string {
  if (separator === ' ' || !text.includes(' "')) return text;
  return text.replace(/([^ ]) +"(?!")/g, (match, before) =>
    before === separator ? `${separator}"` : match,
  );
}

/** Calls `visit` with each row, until it returns `false`. */
export function forEachRow(text: string, separator: string, visit: (row: CsvRow) => unknown): void {
  let number = 0;
  Papa.parse<string[]>(closeUpQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text before the first step.
    fastMode: false,
    step({ data, errors }, parser) {
      number++;
      const cells = data.map((cell) => cell.trim());
      if (visit({ number, cells, hasBadQuote: errors.length > 0 }) === false) parser.abort();
    },
  });
}
