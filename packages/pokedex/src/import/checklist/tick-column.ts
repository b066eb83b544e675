// Chooses the column of a table that says what is caught.
import { KEY_COLUMN, theColumnsOption } from '../table/options.js';
import { filledCells, type Column, type Row, type Table } from '../table/table.js';
import { isCountOrDate, isMarkOrBlank, isTick, plainTextOf } from '../words/cells.js';
import { meansCaught, meansDateCaught, meansNotCaught } from '../words/headers.js';
import { saysCaughtFirst, saysNotCaught } from '../words/headings.js';
import { isBlank, isUnnamed } from '../words/words.js';
import { hasNoHeader, labelOf, type Sheet } from './columns.js';
import { EXPLAIN_THE_MARKS, OR_ALL_CAUGHT, unclear, unfamiliar, type Doubt } from './doubts.js';
import { describe, textOf } from './headings.js';

/** With neither a column nor a doubt, the file is to be read as a list. */
export interface TickColumn {
  readonly column?: Column;
  /** Whether an option or its header says that it holds the ticks. */
  readonly isDeclared?: boolean;
  readonly doubt?: Doubt;
}

const NAME_THE_TICKS = `Name the column of ticks with ${/* @__PURE__ */ theColumnsOption('found')}`;
const COLUMNS_SHOWN = 6;
/** A cross, or a word such as `Unobtainable`. In a title, these need not mean "not caught". */
const NEGATIVE_HEADER = /^([✗✘❌]|un(?!locked|named|titled)[a-z]+(ed|able)\b)/i;

const isNegative = ({ header }: Column): boolean =>
  meansNotCaught(header) || NEGATIVE_HEADER.test(header);

// Under an unknown header, a `1` or a `0` may be a count, and an `F` a sex.
const saysYes = (text: string): boolean => isTick(text) && text !== '1';
const saysNo = (text: string): boolean =>
  isMarkOrBlank(text) ? !isTick(text) && !/^[0f]$/.test(text) : saysNotCaught(text);

function holdsCounts(rows: readonly Row[], column: Column): boolean {
  const cells = filledCells(rows, column);
  return cells.filter((one) => isMarkOrBlank(one) || isCountOrDate(one)).length * 2 > cells.length;
}

/** What pandas and R put before each row. Over two rows, its 0 and 1 would pass for marks. */
function isIndex({ header, position, slot }: Column, { rows }: Table): boolean {
  if (position !== 1 || !(isUnnamed(header) || header === 'index')) return false;
  return [0, 1].some((start) => rows.every(({ cells }, at) => cells[slot] === String(start + at)));
}

const labelsOf = (columns: readonly Column[]): string =>
  columns.slice(0, COLUMNS_SHOWN).map(labelOf).join(', ') +
  (columns.length > COLUMNS_SHOWN ? ' and more' : '');

/** The distinct texts of each column, without the blanks. */
function textsOf(table: Table, speciesRows: ReadonlySet<Row>): string[][] {
  const texts = table.columns.map(() => new Set<string>());
  for (const row of table.rows) {
    // Rows from JSON can be long, sparse arrays, and `forEach` visits only the cells that exist.
    row.cells.forEach((cell, slot) => {
      // The only tick of a column with no header may be beside a misspelt name.
      if (speciesRows.has(row) ? !isBlank(cell) : table.headers[slot] === '' && isTick(cell))
        texts[slot]?.add(plainTextOf(cell) ?? '…');
    });
  }
  return texts.map((column) => [...column]);
}

/** @param rows - Those that name a species, as a title or a total says nothing about a column. */
function inferColumn({ table, id, name, main, settings }: Sheet, rows: Row[]): TickColumn {
  const texts = textsOf(table, new Set(rows));
  const isEmpty = ({ slot }: Column): boolean => texts[slot]!.length === 0;
  const rest = table.columns.filter((column) => column !== id && column !== name);
  const others = rest.filter((column) => {
    const isNaming = column.header === KEY_COLUMN || /^(id|name)$/.test(column.meaning?.role ?? '');
    return !isNaming && !(isEmpty(column) && column.header === '') && !isIndex(column, table);
  });
  // A height of 1 is no tick.
  const unknown = others.filter(({ meaning }) => !meaning || meaning.role === 'found');
  const filled = unknown.filter((column) => !isEmpty(column));
  const marked = filled.filter(({ slot }) => texts[slot]!.every(isMarkOrBlank));
  const adviceOn = (chosen?: Column): string => {
    const hasNoes = (one: Column): unknown =>
      one.meaning ??
      (isNegative(one) || texts[one.slot]!.some(one === chosen ? (text) => !isTick(text) : saysNo));
    const mayBeAll = !unknown.some(hasNoes) && !table.titles.map(textOf).some(saysNotCaught);
    return `${NAME_THE_TICKS}. ${EXPLAIN_THE_MARKS}${mayBeAll ? OR_ALL_CAUGHT : ''}`;
  };
  const ask = (problem: string): TickColumn => ({ doubt: unclear(problem, adviceOn()) });
  const choose = (column: Column, isGuess: boolean): TickColumn => ({
    column,
    doubt: isGuess
      ? unfamiliar(`${labelOf(column)} says what is caught`, adviceOn(column))
      : undefined,
  });

  if (others.length === 0) {
    const isDash = (cell: unknown): boolean => /^[-–—]+$/.test(plainTextOf(cell) ?? '');
    const row = rows.find(({ cells }) => rest.some(({ slot }) => isDash(cells[slot])));
    return row ? ask(`Row ${row.number} has a dash, which may mean not caught`) : {};
  }

  // Dates under `Date caught` are the ticks, unless another column has as many ticks.
  const dates = filled.find((one) => meansDateCaught(one.header) && holdsCounts(rows, one));
  if (dates) {
    const dateCount = filledCells(rows, dates).filter(isCountOrDate).length;
    const hasAsMany = (one: Column): boolean =>
      filledCells(rows, one).filter(isTick).length >= dateCount;
    const isBetter = marked.some((one) => isNegative(one) || hasAsMany(one));
    // A column of ticks, counts or statuses may know of catches that have no date.
    const all = filled.flatMap(({ slot }) => texts[slot]!);
    const isGuess = all.some((text) => text === '0' || saysYes(text) || meansCaught(text));
    if (!isBetter && !filled.some(({ meaning }) => meaning))
      return { ...choose(dates, isGuess), isDeclared: true };
  }

  // Failing a column of only marks, an empty one is taken, or else one with notes among its ticks.
  // The values that `isFound` explains cannot be in an empty one.
  const empty = settings.isFound && filled[0] ? [] : unknown.filter(isEmpty);
  const ticked = filled.filter(({ slot }) => texts[slot]!.some(saysYes));
  const candidates = [marked, empty, ticked].find(({ length }) => length) ?? [];
  const [column] = candidates;
  if (!column) {
    const row = rows.find(({ cells }) => !isMarkOrBlank(cells[others[0]!.slot])) ?? rows[0]!;
    return ask(`No column holds only ticks, among ${labelsOf(others)}. ${describe(row)}`);
  }
  // Marks that are not understood must not leave another column to be read in their place.
  const isRival = (other: Column): boolean =>
    other.meaning !== undefined ||
    (marked.length === 0 && (isNegative(other) || texts[other.slot]!.some(isMarkOrBlank)));
  const possible = unknown.filter((other) => candidates.includes(other) || isRival(other));
  if (possible.length > 1) return ask(`Any of ${labelsOf(possible)} could hold the ticks`);
  const hasOtherText = filled.some((other) => other !== column);
  if (settings.isFound) return choose(column, hasOtherText);

  // A title such as `3 caught, 9 left` may have been taken for two headers.
  const headers = [column.header, `${main.header}, ${column.header}`];
  if (isNegative(column) && !headers.some(saysCaughtFirst)) {
    const problem = `The ticks under ${labelOf(column)} seem to mean not caught`;
    return { doubt: unclear(problem, EXPLAIN_THE_MARKS) };
  }
  const isUnfamiliar = candidates === ticked || !(hasNoHeader(column) || column.meaning);
  return choose(column, others.length > 1 || isUnfamiliar);
}

/** A vague header such as `Capturé`, above counts, dates or marks that the caller explains. */
function findVaguelyHeaded({ table, settings }: Sheet): Column | undefined {
  // In English, `Capture` above numbers is a rate.
  const [column, second] = table.columns.filter(
    ({ meaning, header }) => meaning?.role === 'found' && !/^capture$/i.test(header),
  );
  return column && !second && (settings.isFound ?? holdsCounts(table.rows, column))
    ? column
    : undefined;
}

export function findTickColumn(sheet: Sheet, speciesRows: Row[]): TickColumn {
  const { chooser, id, main, settings } = sheet;
  const isNamed = settings.columns.has('found');
  const column = chooser.one('found') ?? (isNamed ? undefined : findVaguelyHeaded(sheet));
  // The names or the numbers may themselves be headed `Caught`.
  if (column && column !== main && column !== id) return { column, isDeclared: true };
  const inferred = isNamed || speciesRows.length === 0 ? {} : inferColumn(sheet, speciesRows);
  if (!settings.isFound || (inferred.column ?? inferred.doubt)) return inferred;
  return {
    doubt: unclear('There is no column of ticks, whose values could mean caught', NAME_THE_TICKS),
  };
}
