// Decides whether a checklist is a table or a plain list, and finds a table's separator and header.
// The header may be one word, or absent, so rows of data are recognised by the species they name.
import type { Csv, CsvRow } from '../raw/csv.js';
import { fieldsNamedBy, hasRowNames, sampleOf, type HeaderRow } from '../table/from-csv.js';
import type { Settings } from '../table/options.js';
import { isMarkOrBlank } from '../words/cells.js';
import { meaningOf } from '../words/headers.js';
import { isStatusWord } from '../words/headings.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { hasWord } from '../words/words.js';
import type { Context } from './columns.js';
import { refusal } from './doubts.js';
import { isMarked, isMarkedName, isUnderstood, parseLine, type Line } from './line.js';
import type { SpeciesIndex } from './species-index.js';

/** How the start of a text reads with one separator. */
export interface Layout extends HeaderRow {
  /** The header's cells, before any were added for columns that have none. */
  readonly writtenHeaders: readonly string[];
  /** The rows that name a species. */
  readonly rows: readonly (readonly string[])[];
  /** Whether some row is written like a line of a plain list. */
  readonly hasListLine: boolean;
  readonly score: number;
}

/** Lists and titles have these too, so they separate columns only under a header that fits. */
const WEAK_SEPARATORS = [':', ' '];
const MOST_WORDS_JOINED = 5;
/** Names come early in a row, and looking for them in a very long one would be slow. */
const MOST_CELLS_JOINED = 20;

const isFilled = (cell: string): boolean => cell !== '';
const isSplit = ({ cells }: CsvRow): boolean => cells.length > 1;
export const isNaming = (cell: string, settings: Settings): boolean => {
  const fields = fieldsNamedBy([cell], settings);
  return fields.has('id') || fields.has('name');
};

/** Puts together again the names that splitting at spaces has cut up, such as `Mr. Mime`. */
function joinNames(cells: string[], index: SpeciesIndex): string[] {
  for (let at = 0; at < Math.min(cells.length, MOST_CELLS_JOINED); at++) {
    for (let count = Math.min(MOST_WORDS_JOINED, cells.length - at); count > 1; count--) {
      const words = cells.slice(at, at + count);
      const isName = words.every(
        (word, nth) =>
          /[\p{L}♀♂]/u.test(word) &&
          (!isMarkOrBlank(word) || !index.byName(words.slice(0, nth).join(' '))),
      );
      if (!isName || !index.byName(words.join(' '))) continue;
      cells.splice(at, count, words.join(' '));
      break;
    }
  }
  return cells;
}

/** Whether one cell has several parts of a line, as `- #25`, `25 Pikachu` and `Pikachu ✓` do. */
function isListLine(cells: readonly string[], index: SpeciesIndex): boolean {
  const [first = '', second] = cells.filter(isFilled);
  if (isMarkedName(first, index) || isMarkedName(second, index)) return true;
  if (!first.includes(' ') || index.byEither(first)) return false;
  const line = parseLine(first, index);
  const parts = [line.bullet, line.marks[0], line.numbers[0], line.named].filter(Boolean);
  // `Missing: 12` is a total.
  return parts.length > 1 && isUnderstood(line) && !isStatusWord(line.marks[0]);
}

/** One of the first rows of a file. */
interface SampleRow extends CsvRow {
  /** The fields that it would name, were it the header. */
  readonly fields: ReadonlySet<string>;
}

/** @param speciesRows - Those of the sample that name a species. */
function findHeader(
  sample: readonly SampleRow[],
  speciesRows: readonly SampleRow[],
  separator: string,
  index: SpeciesIndex,
): SampleRow | undefined {
  /** Whether the row's one header word is a mark like those below it, as in `Pikachoo,no`. */
  const isData = (cells: string[]): boolean => {
    const at = cells.findIndex((cell) => meaningOf(cell));
    if (at === -1 || !isMarkOrBlank(cells[at]) || cells.filter(isFilled).length < 2) return false;
    const below = speciesRows.map((row) => row.cells[at] ?? '');
    if (meaningOf(cells[at]!)!.role === 'id') return !below.some((cell) => index.byEither(cell));
    return (
      below.includes(cells[at]!) ||
      cells.some((cell) => !isMarkOrBlank(cell) && index.resemblesName(cell))
    );
  };

  let header: SampleRow | undefined;
  const firstRow = speciesRows[0]?.number ?? Infinity;
  for (const row of sample) {
    if (speciesRows.includes(row) || (row.fields.size === 1 && isData(row.cells))) continue;
    const toBeat = Math.max(header?.fields.size ?? 0, 1);
    if (row.number < firstRow ? row.fields.size >= toBeat : row.fields.size > toBeat) header = row;
  }
  if (header || WEAK_SEPARATORS.includes(separator) || !speciesRows.some(isSplit)) return header;

  // A header may have no known word at all, as in `Creature,Mine`.
  const above = sample.findLast(({ number }) => number < firstRow);
  const isHeader =
    above?.cells.slice(1).some(isFilled) &&
    above.cells.filter(isFilled).every((cell) => /\p{L}/u.test(cell) && !isMarkOrBlank(cell)) &&
    !index.resemblesName(above.cells[0]!);
  return isHeader ? above : undefined;
}

function layoutWith(text: string, separator: string, { settings, index }: Context): Layout {
  const namesSpecies = (cell: unknown): boolean => index.byEither(cell) !== undefined;
  const mend = (cells: string[]): string[] => (separator === ' ' ? joinNames(cells, index) : cells);
  const sample = sampleOf(text, separator).map((row) => ({
    ...row,
    cells: mend(row.cells),
    fields: fieldsNamedBy(row.cells, settings),
  }));
  // A header word may be a mark, as in `Eevee,No` and `Eevee,Have,No`.
  const isEntry = ({ cells, fields }: SampleRow): boolean =>
    fields.size < 2
      ? cells.some(namesSpecies)
      : !fields.has('name') && cells.some((cell) => index.byName(cell));
  const rows = sample.filter(isEntry);
  // A legend such as `x = caught, blank = missing` is no header.
  const candidates = sample.filter(({ cells }) => !/.=/.test(cells[0]!));
  const header = findHeader(candidates, rows, separator, index);

  const headers = [...(header?.cells ?? [''])];
  if (header && rows[0]?.cells[0] === '1' && hasRowNames(header, rows)) headers.unshift('');
  const writtenHeaders = [...headers];
  // The ticks may be in a column with no header.
  if (headers.length === 1 || !fieldsNamedBy(headers, settings).has('found'))
    for (const { cells } of rows) while (headers.length < cells.length) headers.push('');
  const naming = headers.flatMap((cell, at) => (isNaming(cell, settings) ? [at] : []));
  return {
    separator,
    headers,
    rowNumbers: header ? [header.number] : [],
    widths: [0, Infinity],
    isRecord: (cells) =>
      (naming.length > 0 ? naming.map((at) => cells[at]) : cells).some(namesSpecies),
    mend,
    writtenHeaders,
    rows: rows.map(({ cells }) => cells),
    hasListLine: sample.some(({ cells }) => isListLine(cells, index)),
    // The number of rows that the separator splits only breaks a tie.
    score:
      (rows.length + 1) * ((header?.fields.size ?? 0) + 1) +
      rows.filter(isSplit).length / (sample.length + 1),
  };
}

const bestOf = (layouts: readonly Layout[]): Layout =>
  layouts.reduce((best, layout) => (layout.score > best.score ? layout : best));

const hasHeader = (layout: Layout): boolean => layout.writtenHeaders.filter(isFilled).length > 1;

/** Whether rows with no header are split into columns. */
function hasColumns({ separator, rows, hasListLine }: Layout, index: SpeciesIndex): boolean {
  // In a typed list, tabs indent the names and follow the bullets.
  const places = new Set(rows.map((cells) => cells.findIndex((cell) => index.byName(cell))));
  places.delete(-1);
  const isIndented =
    places.size > 1 ||
    rows.some(([first = '']) => /^([•*]|\d+[.)])$/.test(first)) ||
    rows.every(([first, , third]) => first === '-' && third === undefined);
  // A few lines of a list may have a note after a comma.
  const split = rows.filter((cells) => cells.length > 1);
  const isUsual = split.length * 2 > rows.length || split.flat().some(isMarkOrBlank);
  return isUsual && !hasListLine && !(separator === '\t' && isIndented);
}

/** Whether a header that is split at spaces or colons is one, and not a title such as `Pokemon list`. */
function fitsRows(
  { separator, writtenHeaders, rows, isRecord }: Layout,
  text: string,
  settings: Settings,
): boolean {
  const naming = writtenHeaders.filter((cell) => isNaming(cell, settings));
  const others = writtenHeaders.filter((cell) => isFilled(cell) && !naming.includes(cell));
  if (!naming[0] || !others[0] || writtenHeaders.some((cell) => cell.endsWith(':'))) return false;
  const hasTickColumn = fieldsNamedBy(others, settings).has('found');
  const isLikeTitle = naming.every((cell) => cell === '#' || hasWord(cell, CHECKLIST_WORDS.title));
  // Under `Name Caught`, the lines read just as well as a list, which allows more.
  const needsColumns = hasTickColumn ? others.length > 1 : !isLikeTitle;
  if (separator === ' ' && !needsColumns && !text.includes('" "')) return false;
  if (separator === ' ' && others.length > 1 && writtenHeaders.slice(1).includes('')) {
    const problem = 'The columns are lined up with spaces, so it is unclear which one a tick is in';
    throw refusal(problem, 'Separate them with commas or tabs');
  }
  const fits = (cells: readonly string[]): boolean =>
    cells.length <= writtenHeaders.length && isRecord(cells);
  const leastWidth = isLikeTitle ? writtenHeaders.length : naming.length + 1;
  return rows.every(fits) && rows.some((cells) => cells.length >= leastWidth);
}

/** Whether the parts of a line are mostly names, and none has a mark or a heading. */
export function isRunOfNames(parts: readonly string[], index: SpeciesIndex): boolean {
  const filled = parts.filter(isFilled);
  const others = filled
    .map((part) => parseLine(part, index))
    .filter((line) => line.start !== 'name' || isMarked(line));
  const isUnknownWord = (line: Line): boolean => !line.named && !isMarked(line) && !line.numbers[0];
  return others.length * 2 < filled.length && others.every(isUnknownWord);
}

/** The best layout for a table. For a list, it is the separator within its lines, if there is one. */
export function chooseLayout(csv: Csv, context: Context): Layout | string | undefined {
  const [{ start, separators }, { settings, index }] = [csv, context];
  const layouts = separators.map((separator) => layoutWith(start, separator, context));
  const weak = layouts.slice(1).filter(({ separator }) => WEAK_SEPARATORS.includes(separator));
  const usual = bestOf(layouts.filter((layout) => !weak.includes(layout)));
  const table = hasHeader(usual) || hasColumns(usual, index) ? usual : undefined;
  const optionsPickColumn = [...settings.columns.values()].flat().some((ref) => ref !== 1);
  if (!table && optionsPickColumn) return bestOf(layouts);
  // People type `Mew, Eevee, Onix`. A spreadsheet writes a grid of species without the spaces.
  const isTyped = usual.rows.length === 1 || start.includes(`${usual.separator} `);
  const mayHaveRuns = isTyped && !hasHeader(usual) && !settings.columns.has('name');
  const hasRuns = mayHaveRuns && usual.rows.every((cells) => isRunOfNames(cells, index));
  if (hasRuns && usual.rows.some((cells) => cells[1])) return usual.separator;
  // Padding makes a table with a known header split at spaces too, but wrongly.
  if (fieldsNamedBy(usual.writtenHeaders, settings).size > 1) return usual;
  return weak.find((one) => one.score > usual.score && fitsRows(one, start, settings)) ?? table;
}
