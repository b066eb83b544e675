// Decides whether a checklist is a table or a plain list, and finds a table's separator and header.
// The header may be one word, or absent, so rows of data are recognised by the species they name.
import { quote } from '@linkworks/engine-kit';
import { emptyFile, openCsv, type Csv, type CsvRow } from '../raw/csv.js';
import { isObject, parseJson } from '../raw/json.js';
import { checkCount } from '../raw/limits.js';
import { readText } from '../raw/text.js';
import {
  fieldsNamedBy,
  fillFromCsv,
  hasRowNames,
  sampleOf,
  type HeaderRow,
} from '../table/from-csv.js';
import {
  fillFromJson,
  findRecords,
  fromGrid,
  isUsualKey,
  listsIn,
  type JsonList,
} from '../table/from-json.js';
import type { Settings } from '../table/options.js';
import { Table, type Row } from '../table/table.js';
import { isTick } from '../words/cells.js';
import { meaningOf } from '../words/headers.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { isBlank, listed, wordsOf } from '../words/words.js';
import { isMarkedName, isUnderstood, parseLine } from './line.js';
import { ambiguous } from './reading.js';
import type { SpeciesIndex } from './species-index.js';

/** How the start of a text reads with one separator. */
interface Layout extends HeaderRow {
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
const isNaming = (cell: string, settings: Settings): boolean => {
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
          (!isTick(word) || !index.byName(words.slice(0, nth).join(' '))),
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
  const parts = [line.bullet, line.mark, line.numbers[0], line.named].filter(Boolean);
  return parts.length > 1 && isUnderstood(line);
}

/** One of the first rows of a file. */
interface SampleRow extends CsvRow {
  /** How many fields it would name, were it the header. */
  readonly fieldCount: number;
}

/** @param speciesRows - Those of the sample that name a species. */
function findHeader(
  sample: readonly SampleRow[],
  speciesRows: readonly SampleRow[],
  separator: string,
  index: SpeciesIndex,
): SampleRow | undefined {
  /** Whether the row's one header word is a tick like those below it, as in `Pikachoo,no`. */
  const isData = (cells: string[]): boolean => {
    const at = cells.findIndex((cell) => meaningOf(cell));
    if (at === -1 || !isTick(cells[at]) || cells.filter(isFilled).length < 2) return false;
    const below = speciesRows.map((row) => row.cells[at] ?? '');
    if (meaningOf(cells[at]!)!.role === 'id') return !below.some((cell) => index.byEither(cell));
    return (
      below.includes(cells[at]!) || cells.some((cell) => !isTick(cell) && index.resemblesName(cell))
    );
  };

  let header: SampleRow | undefined;
  const firstRow = speciesRows[0]?.number ?? Infinity;
  for (const row of sample) {
    if (speciesRows.includes(row) || (row.fieldCount === 1 && isData(row.cells))) continue;
    const toBeat = Math.max(header?.fieldCount ?? 0, 1);
    if (row.number < firstRow ? row.fieldCount >= toBeat : row.fieldCount > toBeat) header = row;
  }
  if (header || WEAK_SEPARATORS.includes(separator) || !speciesRows.some(isSplit)) return header;

  // A header may have no known word at all, as in `Creature,Mine`.
  const above = sample.findLast(({ number }) => number < firstRow);
  const isHeader =
    above?.cells.slice(1).some(isFilled) &&
    above.cells.filter(isFilled).every((cell) => /\p{L}/u.test(cell) && !isTick(cell)) &&
    !index.resemblesName(above.cells[0]!);
  return isHeader ? above : undefined;
}

function layoutWith(
  text: string,
  separator: string,
  settings: Settings,
  index: SpeciesIndex,
): Layout {
  const namesSpecies = (cell: unknown): boolean => index.byEither(cell) !== undefined;
  const mend = (cells: string[]): string[] => (separator === ' ' ? joinNames(cells, index) : cells);
  const sample = sampleOf(text, separator).map((row) => ({
    ...row,
    cells: mend(row.cells),
    fieldCount: fieldsNamedBy(row.cells, settings).size,
  }));
  // One header word may be a tick, as in `Eevee,No`, or part of a title or a footer.
  const rows = sample.filter(({ cells, fieldCount }) => fieldCount < 2 && cells.some(namesSpecies));
  const header = findHeader(sample, rows, separator, index);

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
      (rows.length + 1) * ((header?.fieldCount ?? 0) + 1) +
      rows.filter(isSplit).length / (sample.length + 1),
  };
}

const bestOf = (layouts: readonly Layout[]): Layout =>
  layouts.reduce((best, layout) => (layout.score > best.score ? layout : best));

function isTable(
  { separator, writtenHeaders, rows, hasListLine }: Layout,
  index: SpeciesIndex,
): boolean {
  if (writtenHeaders.filter(isFilled).length > 1) return true;
  if (hasListLine) return false;
  // In a typed list, tabs indent the names and follow the bullets.
  const places = new Set(rows.map((cells) => cells.findIndex((cell) => index.byName(cell))));
  places.delete(-1);
  const isIndented =
    places.size > 1 ||
    rows.some(([first = '']) => /^([•*]|\d+[.)])$/.test(first)) ||
    rows.every(([first, , third]) => first === '-' && third === undefined);
  return rows.some((cells) => cells.length > 1) && !(separator === '\t' && isIndented);
}

/** Whether a header that is split at spaces or colons is one, and not a title such as `Pokemon list`. */
function fitsRows(
  { separator, writtenHeaders, rows, isRecord }: Layout,
  text: string,
  settings: Settings,
): boolean {
  const naming = writtenHeaders.filter((cell) => isNaming(cell, settings));
  const others = writtenHeaders.filter((cell) => isFilled(cell) && !naming.includes(cell));
  if (
    naming.length === 0 ||
    others.length === 0 ||
    writtenHeaders.some((cell) => cell.endsWith(':'))
  )
    return false;
  const hasTickColumn = fieldsNamedBy(others, settings).has('found');
  const isLikeTitle = naming.every(
    (cell) => cell === '#' || wordsOf(cell).some((word) => listed(CHECKLIST_WORDS.title).has(word)),
  );
  // Under `Name Caught`, the lines read just as well as a list, which allows more.
  const needsColumns = hasTickColumn ? others.length > 1 : !isLikeTitle;
  if (separator === ' ' && !needsColumns && !text.includes('" "')) return false;
  if (separator === ' ' && others.length > 1 && writtenHeaders.slice(1).includes('')) {
    const message =
      'The columns are lined up with spaces, so it is unclear which one a tick is in. Separate them with commas or tabs';
    throw ambiguous(message);
  }
  const fits = (cells: readonly string[]): boolean =>
    cells.length <= writtenHeaders.length && isRecord(cells);
  const leastWidth = isLikeTitle ? writtenHeaders.length : naming.length + 1;
  return rows.every(fits) && rows.some((cells) => cells.length >= leastWidth);
}

const newTable = (format: string, settings: Settings): Table =>
  new Table(format, settings, { storesAll: true });

/** A plain list is a table of one column with no header. */
function tableOfLines(rows: readonly Row[], settings: Settings): Table {
  const table = newTable('\n', settings);
  table.addColumn('');
  for (const row of rows) table.addRow(row);
  return table;
}

function readLines(text: string, settings: Settings, index: SpeciesIndex): Table {
  const rows: Row[] = [];
  let number = 0;
  let headerEnd = 0;
  let isAbove = true;
  for (const [line] of text.matchAll(/[^\n]*\n/g)) {
    const cell = line.trim();
    number++;
    if (isBlank(cell) || /^[\s,;|]*$/.test(cell)) continue;
    checkCount(rows.push({ number, cells: [cell] }));
    isAbove &&= !index.mentionIn(cell) && !index.byNumber(cell);
    if (isAbove && (meaningOf(cell) ?? cell.split(' ', 9).every((word) => meaningOf(word))))
      headerEnd = rows.length;
  }
  if (rows.length === 0) throw emptyFile();
  const table = tableOfLines(rows.slice(headerEnd), settings);
  for (const row of rows.slice(0, headerEnd)) table.titles.push(row);
  return table;
}

/** The best layout for a table, or `undefined` for a plain list. */
function chooseLayout(
  { start, separators }: Csv,
  settings: Settings,
  index: SpeciesIndex,
): Layout | undefined {
  const layouts = separators.map((separator) => layoutWith(start, separator, settings, index));
  const weak = layouts.slice(1).filter(({ separator }) => WEAK_SEPARATORS.includes(separator));
  const usual = bestOf(layouts.filter((layout) => !weak.includes(layout)));
  const table = isTable(usual, index) ? usual : undefined;
  const optionsPickColumn = [...settings.columns.values()].flat().some((ref) => ref !== 1);
  if (!table && optionsPickColumn) return bestOf(layouts);
  // Padding makes a table with a known header split at spaces too, but wrongly.
  if (fieldsNamedBy(usual.writtenHeaders, settings).size > 1) return usual;
  return weak.find((one) => one.score > usual.score && fitsRows(one, start, settings)) ?? table;
}

function readCsvOrList(file: string, settings: Settings, index: SpeciesIndex): Table {
  const csv = openCsv(file);
  if (csv.text.trim() === '') throw emptyFile();
  const layout = chooseLayout(csv, settings, index);
  return layout
    ? fillFromCsv(newTable(layout.separator, settings), csv.text, layout)
    : readLines(csv.text, settings, index);
}

/** The one list of a JSON document that has no records with two known fields, and its key. */
function findList(
  document: unknown,
  settings: Settings,
  index: SpeciesIndex,
): [key: string, items: unknown[]] {
  if (Array.isArray(document)) return ['', document];
  const object = isObject(document) ? document : {};
  const lists = listsIn(object);
  if (lists.length === 0) {
    // Such as `{ "Pikachu": true, "Eevee": false }`.
    const entries = Object.entries(object);
    return ['', entries.some(([key]) => index.byEither(key)) ? entries : [document]];
  }
  const filled = lists.filter(([, items]) => items.length > 0);
  const caught = lists.filter(([key]) => meaningOf(key)?.role === 'found');
  const usual = lists.filter(
    ([key]) => isUsualKey(key) || isNaming(key.replace(/s$/, ''), settings),
  );
  const [list, second] = [caught, usual, filled, lists].find(({ length }) => length > 0)!;
  const isClear =
    caught.length + usual.length > 0 || list![1].every(isObject) || settings.columns.has('found');
  if (isClear && !second) return list!;
  throw ambiguous(
    `It is unclear whether the list ${quote(list![0])} holds what is caught. Put the caught species in one list under the key "caught"`,
  );
}

function tableOfJson(list: JsonList, settings: Settings, index: SpeciesIndex): Table {
  if ('rows' in list) {
    const first = list.rows[0] as unknown[];
    const hasHeader = !first.some((cell) => index.byEither(cell) ?? typeof cell !== 'string');
    return fillFromJson(newTable('json', settings), fromGrid(list, { hasHeader }));
  }
  if (list.values.some((item) => typeof item === 'object')) {
    const values = list.values.map((item) =>
      typeof item === 'object' || item === undefined ? item : { name: item },
    );
    return fillFromJson(newTable('json', settings), { ...list, values });
  }
  const rows = list.values.map((cell, at) => ({
    number: at + 1,
    cells: [typeof cell === 'string' ? cell.trim() : cell],
  }));
  return tableOfLines(rows, settings);
}

function readJson(document: unknown, settings: Settings, index: SpeciesIndex): Table {
  let list = findRecords(document, settings);
  if (!list) {
    const [key, items] = findList(document, settings, index);
    checkCount(items.length);
    list = Array.isArray(items[0]) ? { key, rows: items } : { key, values: items };
  }
  const table = tableOfJson(list, settings, index);
  table.titles.push({ number: 0, cells: [list.key] });
  return table;
}

/** A checklist of any format, as rows and columns. */
export function readSheet(
  input: string | Uint8Array,
  settings: Settings,
  index: SpeciesIndex,
): Table {
  const text = readText(input, settings.encoding);
  const document = parseJson(text);
  return document === undefined
    ? readCsvOrList(text, settings, index)
    : readJson(document, settings, index);
}
