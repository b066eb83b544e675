// Chooses the columns of a checklist: those that name the species, and the one that has the ticks.
import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { missing, type ColumnChooser } from '../table/columns.js';
import { KEY_COLUMN, theColumnsOption } from '../table/options.js';
import type { Column, Row, Table } from '../table/table.js';
import { isTick, plainTextOf, readFound } from '../words/cells.js';
import { meaningOf, meansNotCaught } from '../words/headers.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { anyOf, isBlank, isUnnamed, plain } from '../words/words.js';
import { unclearMarks } from './marks.js';
import type { SpeciesIndex } from './species-index.js';

/** The columns that say which species a row is. There is at least one. */
export interface NamingColumns {
  readonly id: Column | undefined;
  readonly name: Column | undefined;
}

const SAMPLE_ROWS = 100;
const COLUMNS_SHOWN = 6;
const EVOLUTIONS = /evo|entwick|famil|\b(next|prev|previous|into|stage|line|base)\b/;

/** `3`, `2024-01-05`, `5/1/24 10:30`, `5 Jan` or `January 5, 2024`, but no date of zeros. */
const COUNT_OR_DATE = /* @__PURE__ */ (() => {
  const [part, month] = ['0?[1-9]\\d{0,3}', `${anyOf(CHECKLIST_WORDS.months)}[a-z]*\\.?`];
  const date = `${part}[-/.]${part}[-/.]${part}|(${part}\\S{0,2}[ -])?${month}[ -]${part}(,? \\d{4})?|${part}[ -]${month}`;
  return new RegExp(`^(0*[1-9]\\d*(\\.0+)?|(${date})([ t,]+\\d+:\\d\\d.*)?)$`);
})();

export const isCountOrDate = (cell: unknown): boolean =>
  COUNT_OR_DATE.test(plainTextOf(cell) ?? '');

export const hasNoHeader = ({ header, position }: Column): boolean =>
  header === '' || header === `column ${position}`;

export const labelOf = (column: Column): string =>
  hasNoHeader(column) ? `column ${column.position}` : quote(column.header);

export const filledCells = (rows: readonly Row[], { slot }: Column): unknown[] =>
  rows.map(({ cells }) => cells[slot]).filter((cell) => !isBlank(cell));

const holdsEvolutions = ({ header, meaning }: Column): boolean =>
  meaning ? meaning.role.startsWith('evolves') : EVOLUTIONS.test(plain(header));

/** By their headers, or else by their cells. */
export function findNamingColumns(
  table: Table,
  chooser: ColumnChooser,
  index: SpeciesIndex,
): NamingColumns {
  const [id, name] = [chooser.one('id'), chooser.one('name')];
  if (chooser.named('name') && (name ?? id)) return { id, name };

  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const countNames = (column: Column): number =>
    filledCells(sample, column).filter((cell) => index.byName(cell)).length;
  const namesInHeaded = name ? countNames(name) : 0;
  if (name && namesInHeaded * 2 >= sample.length) return { id, name };

  // `Name` may hold nicknames or another language, and then a column such as `Species` is better.
  const names =
    table.columns.find((column) => {
      const isName = column.meaning?.role === 'name';
      if ((id ?? name) && (holdsEvolutions(column) || (column.meaning && !isName))) return false;
      const count = countNames(column);
      return (
        count > namesInHeaded && count * 2 >= (isName ? filledCells(sample, column) : sample).length
      );
    }) ?? name;
  if (id || name || (names && chooser.named('id'))) return { id, name: names };
  if (names) {
    // The 1 of `Bulbasaur,1` may be a tick.
    const agrees = ({ cells }: Row, { slot }: Column): boolean =>
      !isTick(cells[slot]) &&
      index.byNumber(cells[slot])?.id === (index.byName(cells[names.slot])?.id ?? NaN);
    const ids = table.columns.find(
      (column) => sample.filter((row) => agrees(row, column)).length * 2 >= sample.length,
    );
    return { id: ids, name: names };
  }
  // Numbers under a header that is not known could be anything, such as levels.
  const [first, second] = table.columns;
  if (first && (hasNoHeader(first) || !second)) return { id: undefined, name: first };
  throw missing(
    table,
    'No column for the id or the name was recognised',
    `Name one, by header or position, with ${theColumnsOption('name')}`,
  );
}

/**
 * Refuses a sheet of which only a part would be read: a grid or a run of species, or two tables side
 * by side.
 *
 * @param mayBeGrid - Whether nothing says which column has the ticks.
 */
export function checkOneSpeciesPerRow(
  table: Table,
  naming: NamingColumns,
  index: SpeciesIndex,
  mayBeGrid: boolean,
): void {
  const main = (naming.name ?? naming.id)!;
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const ticks = table.columns.filter((column) => {
    const cells = filledCells(sample, column);
    return (
      column.meaning?.role === 'found' ||
      (cells.length > 0 && cells.filter(isTick).length * 2 > cells.length)
    );
  });
  /** Whether it has ticks on its far side, as the main column has on the near side. */
  const hasOwnTicks = (column: Column): boolean => {
    const [left, right] = [main.slot, column.slot].sort((a, b) => a - b) as [number, number];
    const isOwn = ({ slot }: Column): boolean =>
      (slot < left || slot > right) &&
      (slot < left ||
        sample.every(({ cells }) => !isBlank(cells[right]) || readFound(cells[slot]) !== true));
    return ticks.some(({ slot }) => slot > left && slot < right) && ticks.some(isOwn);
  };
  const isPeer = (column: Column): boolean =>
    hasNoHeader(column) || (!main.meaning && !column.meaning);
  const others = table.columns.filter(
    (column) =>
      column !== main &&
      column !== naming.id &&
      !holdsEvolutions(column) &&
      !ticks.includes(column),
  );
  const seconds = others.filter(
    (column) =>
      (mayBeGrid && column.slot > main.slot && isPeer(column)) ||
      (filledCells(sample, column).some((cell) => index.byName(cell)) && hasOwnTicks(column)),
  );

  for (const { number, cells } of table.rows) {
    // A number after a name may be a level, and a 1 may be a tick.
    const by = index.byName(cells[main.slot]) ? 'byName' : 'byNumber';
    const first = index[by](cells[main.slot]);
    const second = seconds.find(
      ({ slot }) =>
        slot < cells.length && !isTick(cells[slot]) && (index[by](cells[slot]) ?? first) !== first,
    );
    if (!first || !second) continue;
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `Row ${number} names two species, ${quote(cells[main.slot])} and ${quote(cells[second.slot])}. Put one ` +
        `species on each line, or, if just one column counts, choose it with ${theColumnsOption('name')}, and its ticks with ${theColumnsOption('found')}`,
    );
  }
}

/** The column that the options or its header name as the ticks. */
export function findNamedTicks(
  table: Table,
  chooser: ColumnChooser,
  naming: NamingColumns,
): Column | undefined {
  const holdsCounts = (column: Column): boolean => {
    const cells = filledCells(table.rows, column);
    return cells.filter((cell) => isTick(cell) || isCountOrDate(cell)).length * 2 > cells.length;
  };
  // In English, `Capture` above numbers is a rate.
  const vague = table.columns.filter(
    ({ meaning, header }) => meaning?.role === 'found' && !/^capture$/i.test(header),
  );
  const column =
    chooser.one('found') ??
    (chooser.named('found') || vague.length > 1 ? undefined : vague.find(holdsCounts));
  // A list of names may itself be headed `Caught`.
  return column === naming.name ? undefined : column;
}

/** What pandas and R put before each row. Over two rows, its 0 and 1 would pass for ticks. */
function isIndex({ header, position, slot }: Column, { rows }: Table): boolean {
  if (position !== 1 || !(isUnnamed(header) || header === 'index')) return false;
  return [0, 1].some((start) => rows.every(({ cells }, at) => cells[slot] === String(start + at)));
}

const listOf = (columns: readonly Column[]): string =>
  columns.slice(0, COLUMNS_SHOWN).map(labelOf).join(', ') +
  (columns.length > COLUMNS_SHOWN ? ' and more' : '');

export const askForTicks = (problem: string): PokedexError =>
  unclearMarks(problem, `Name the column of ticks with ${theColumnsOption('found')}`);

/** `Caught/Missing` heads both answers, and so is not negative. */
const isNegative = ({ header }: Column): boolean =>
  meansNotCaught(header) && meaningOf(header.split(/\/| or /i)[0]!)?.role !== 'found';

/**
 * The one other column that holds only ticks and blanks, or `undefined` if there are no others.
 *
 * @param rows - Those that name a species, as a title or a total says nothing about a column.
 */
export function findUnnamedTicks(
  table: Table,
  { id, name }: NamingColumns,
  rows: readonly Row[],
): { column: Column; isGuess: boolean } | undefined {
  /** For each column that is not all blank, whether it holds only ticks. */
  const isTicks = new Map<string, boolean>();
  for (const { cells } of rows) {
    for (const [slot, cell] of Object.entries(cells))
      if (isTicks.get(slot) !== false && !isBlank(cell)) isTicks.set(slot, isTick(cell));
  }
  // The only tick of a column with no header may be beside a misspelt name.
  for (const { cells } of table.rows) {
    for (const [slot, cell] of Object.entries(cells))
      if (!isTicks.has(slot) && table.headers[Number(slot)] === '' && readFound(cell) === true)
        isTicks.set(slot, true);
  }
  const hasTicks = ({ slot }: Column): boolean | undefined => isTicks.get(String(slot));
  const others = table.columns.filter(
    (column) =>
      column !== id &&
      column !== name &&
      column.header !== KEY_COLUMN &&
      column.meaning?.role !== 'id' &&
      column.meaning?.role !== 'name' &&
      (hasTicks(column) !== undefined || column.header !== '') &&
      !isIndex(column, table),
  );
  if (others.length === 0) return undefined;

  // A height of 1 is no tick. Empty columns are ignored if another has ticks.
  const unknown = others.filter(({ meaning }) => !meaning || meaning.role === 'found');
  const ticked = unknown.filter(hasTicks);
  const candidates =
    ticked.length > 0 ? ticked : unknown.filter((column) => hasTicks(column) === undefined);
  const [column] = candidates;
  if (!column) {
    const { number, cells } = rows.find(({ cells }) => !isTick(cells[others[0]!.slot])) ?? rows[0]!;
    const line = cells.filter((cell) => typeof cell !== 'object').join(', ');
    throw askForTicks(
      `No column holds only ticks and blanks, among ${listOf(others)}: row ${number} is ${quote(line)}`,
    );
  }

  // Ticks that are not understood must not leave another column to be read in their place.
  const mayHoldTicks = (other: Column): boolean =>
    other.meaning !== undefined ||
    isNegative(other) ||
    (ticked.length === 0 && filledCells(rows, other).some(isTick));
  const possible = unknown.filter((other) => candidates.includes(other) || mayHoldTicks(other));
  if (possible.length > 1) throw askForTicks(`Any of ${listOf(possible)} could hold the ticks`);
  if (isNegative(column)) {
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `The ticks under ${labelOf(column)} seem to mean not caught. Add a column headed Caught, and tick there what you have`,
    );
  }
  return { column, isGuess: others.length > 1 || !(hasNoHeader(column) || column.meaning) };
}
