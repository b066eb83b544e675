// Finds a table's column of ticks, and reads it.
import { quote } from '@linkworks/engine-kit';
import type { PokedexError } from '../../rules/errors.js';
import type { ColumnChooser } from '../table/columns.js';
import { KEY_COLUMN, theColumnsOption } from '../table/options.js';
import { filledCells, type Column, type Row, type Table } from '../table/table.js';
import { BadCell, isTick, plainTextOf, readFound } from '../words/cells.js';
import { meaningOf, meansNotCaught } from '../words/headers.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { anyOf, isBlank, isUnnamed } from '../words/words.js';
import { hasNoHeader, labelOf, mainColumnOf, type NamingColumns } from './columns.js';
import { isMarkedName } from './line.js';
import {
  ambiguous,
  checkCrosses,
  checkOnlyNoes,
  isSpecies,
  unclearMarks,
  unclearRow,
  type Identity,
  type Reading,
} from './reading.js';
import type { SpeciesIndex } from './species-index.js';

export interface Ticks {
  readonly column: Column;
  /**
   * How the column was found: an option or its header declares it, or it is the only other column
   * of a table with no header, or it is a guess.
   */
  readonly source: 'declared' | 'only column' | 'guess';
}

export const NAME_THE_TICKS = `Name the column of ticks with ${/* @__PURE__ */ theColumnsOption('found')}`;

const COLUMNS_SHOWN = 6;
/** A cross, or a word such as `Unobtainable`. In a title, these need not mean "not caught". */
const NEGATIVE_HEADER = /^([✗✘❌]|un(?!locked|named|titled)[a-z]+(ed|able)\b)/i;

/** `3`, `2024-01-05`, `5/1/24 10:30`, `5 Jan` or `January 5, 2024`, but no date of zeros. */
const COUNT_OR_DATE = /* @__PURE__ */ (() => {
  const part = '0?[1-9]\\d{0,3}';
  const month = `${anyOf(CHECKLIST_WORDS.months)}[a-z]*\\.?`;
  const date = `${part}[-/.]${part}[-/.]${part}|(${part}\\S{0,2}[ -])?${month}[ -]${part}(,? \\d{4})?|${part}[ -]${month}`;
  return new RegExp(`^(0*[1-9]\\d*(\\.0+)?|(${date})([ t,]+\\d+:\\d\\d.*)?)$`);
})();

const isCountOrDate = (cell: unknown): boolean => COUNT_OR_DATE.test(plainTextOf(cell) ?? '');

/** The column that the options or its header name as the ticks. */
function findDeclaredTicks(
  table: Table,
  chooser: ColumnChooser,
  naming: NamingColumns,
): Column | undefined {
  const holdsCounts = (column: Column): boolean => {
    const cells = filledCells(table.rows, column);
    return cells.filter((cell) => isTick(cell) || isCountOrDate(cell)).length * 2 > cells.length;
  };
  // In English, `Capture` above numbers is a rate.
  const headedCaught = table.columns.filter(
    ({ meaning, header }) => meaning?.role === 'found' && !/^capture$/i.test(header),
  );
  const column =
    chooser.one('found') ??
    (chooser.fromOptions('found') || headedCaught.length > 1
      ? undefined
      : headedCaught.find(holdsCounts));
  // A list of names may itself be headed `Caught`.
  return column === mainColumnOf(naming) ? undefined : column;
}

/** What pandas and R put before each row. Over two rows, its 0 and 1 would pass for ticks. */
function isIndex({ header, position, slot }: Column, { rows }: Table): boolean {
  if (position !== 1 || !(isUnnamed(header) || header === 'index')) return false;
  return [0, 1].some((start) => rows.every(({ cells }, at) => cells[slot] === String(start + at)));
}

const labelsOf = (columns: readonly Column[]): string =>
  columns.slice(0, COLUMNS_SHOWN).map(labelOf).join(', ') +
  (columns.length > COLUMNS_SHOWN ? ' and more' : '');

const askForTicks = (problem: string): PokedexError => unclearMarks(problem, NAME_THE_TICKS);

function isNegative({ header }: Column): boolean {
  // `Caught/Missing` heads both answers.
  if (meaningOf(header.split(/\/| or /i)[0]!)?.role === 'found') return false;
  return meansNotCaught(header) || NEGATIVE_HEADER.test(header);
}

/** Rows from JSON can be long, sparse arrays, so this visits only the cells that exist. */
function* filledEntries(rows: readonly Row[]): Generator<[slot: number, cell: unknown]> {
  for (const { cells } of rows)
    for (const [slot, cell] of Object.entries(cells))
      if (!isBlank(cell)) yield [Number(slot), cell];
}

/** What each column that is not all blank holds, by its slot: only ticks, or other text too. */
function contentsOf(table: Table, speciesRows: readonly Row[]): Map<number, 'ticks' | 'text'> {
  const contents = new Map<number, 'ticks' | 'text'>();
  for (const [slot, cell] of filledEntries(speciesRows))
    if (contents.get(slot) !== 'text') contents.set(slot, isTick(cell) ? 'ticks' : 'text');
  // The only tick of a column with no header may be beside a misspelt name.
  for (const [slot, cell] of filledEntries(table.rows)) {
    if (!contents.has(slot) && table.headers[slot] === '' && readFound(cell) === true)
      contents.set(slot, 'ticks');
  }
  return contents;
}

/**
 * The one other column that holds only ticks and blanks, or `undefined` if there are no others.
 *
 * @param rows - Those that name a species, as a title or a total says nothing about a column.
 */
function inferTicks(
  table: Table,
  { id, name }: NamingColumns,
  rows: readonly Row[],
): Ticks | undefined {
  const contents = contentsOf(table, rows);
  const others = table.columns.filter(
    (column) =>
      column !== id &&
      column !== name &&
      column.header !== KEY_COLUMN &&
      column.meaning?.role !== 'id' &&
      column.meaning?.role !== 'name' &&
      (contents.has(column.slot) || column.header !== '') &&
      !isIndex(column, table),
  );
  if (others.length === 0) {
    const isDash = (cell: unknown, slot: number): boolean =>
      slot !== id?.slot && slot !== name?.slot && /^[-–—]+$/.test(plainTextOf(cell) ?? '');
    const dashed = rows.find(({ cells }) => cells.some(isDash));
    if (!dashed) return undefined;
    throw unclearMarks(
      `Row ${dashed.number} has a dash, which may mean not caught`,
      'Write yes or no in its place',
    );
  }

  // A height of 1 is no tick. Empty columns are ignored if another has ticks.
  const unknown = others.filter(({ meaning }) => !meaning || meaning.role === 'found');
  const ticked = unknown.filter(({ slot }) => contents.get(slot) === 'ticks');
  const candidates = ticked.length > 0 ? ticked : unknown.filter(({ slot }) => !contents.has(slot));
  const [column] = candidates;
  if (!column) {
    const { number, cells } = rows.find(({ cells }) => !isTick(cells[others[0]!.slot])) ?? rows[0]!;
    const line = cells.filter((cell) => typeof cell !== 'object').join(', ');
    throw askForTicks(
      `No column holds only ticks and blanks, among ${labelsOf(others)}: row ${number} is ${quote(line)}`,
    );
  }

  // Ticks that are not understood must not leave another column to be read in their place.
  const mayHoldTicks = (other: Column): boolean =>
    other.meaning !== undefined ||
    isNegative(other) ||
    (ticked.length === 0 && filledCells(rows, other).some(isTick));
  const possible = unknown.filter((other) => candidates.includes(other) || mayHoldTicks(other));
  if (possible.length > 1) throw askForTicks(`Any of ${labelsOf(possible)} could hold the ticks`);
  if (isNegative(column)) {
    throw ambiguous(
      `The ticks under ${labelOf(column)} seem to mean not caught. Add a column headed Caught, and tick there what you have`,
    );
  }
  const isGuess = others.length > 1 || !(hasNoHeader(column) || column.meaning);
  return { column, source: isGuess ? 'guess' : 'only column' };
}

/**
 * Refuses what else may say which species are caught: a mark beside a name, or a heading such as
 * `Name,Missing` that changes what the ticks below it mean.
 */
function checkOtherEvidence(
  table: Table,
  identities: readonly Identity[],
  naming: NamingColumns,
  ticks: Column,
  index: SpeciesIndex,
): void {
  const { slot, header } = mainColumnOf(naming);
  const marked = identities.find(
    ({ row, named }) => !named && isMarkedName(row.cells[slot], index),
  );
  if (marked) {
    const { number, cells } = marked.row;
    throw ambiguous(
      `Row ${number} has a mark beside its name, ${quote(cells[slot])}. Put every tick in a column headed Caught`,
    );
  }
  const others = identities
    .slice(0, identities.findLastIndex(isSpecies) + 1)
    .filter((identity) => !isSpecies(identity));
  for (const { number, cells } of [...table.titles, ...others.map(({ row }) => row)]) {
    const [name = '', tick = ''] = [slot, ticks.slot].map((at) => plainTextOf(cells[at]));
    const text = cells
      .filter((cell) => typeof cell === 'string')
      .join(' ')
      .trim();
    const isNewHeader =
      name === plainTextOf(header) &&
      name !== '' &&
      tick !== '' &&
      tick !== plainTextOf(ticks.header) &&
      meaningOf(tick)?.role !== 'found';
    const isMisspeltName = tick !== '' && isTick(tick) && index.resemblesName(name);
    if (isNewHeader || (hasNoHeader(ticks) && meansNotCaught(text) && !isMisspeltName))
      throw unclearRow(number, text, 'which may change what the ticks below it mean');
  }
}

/** The column of ticks, or `undefined` if the file is to be read as a plain list. */
export function findTicks(
  table: Table,
  chooser: ColumnChooser,
  naming: NamingColumns,
  identities: readonly Identity[],
  index: SpeciesIndex,
): Ticks | undefined {
  const declared = findDeclaredTicks(table, chooser, naming);
  let ticks: Ticks | undefined = declared && { column: declared, source: 'declared' };
  if (chooser.fromOptions('found')) return ticks;

  if (!ticks) {
    const mentionsSpecies = ({ row }: Identity): boolean =>
      index.mentionIn(plainTextOf(row.cells[mainColumnOf(naming).slot]) ?? '') !== undefined;
    const rows = identities
      .filter((one) => isSpecies(one) || mentionsSpecies(one))
      .map(({ row }) => row);
    if (rows.length > 0) ticks = inferTicks(table, naming, rows);
  }
  if (ticks) checkOtherEvidence(table, identities, naming, ticks.column, index);
  return ticks;
}

export function readTicks(
  identities: readonly Identity[],
  { column: ticks, source }: Ticks,
  index: SpeciesIndex,
): Reading[] {
  const isDeclared = source === 'declared';
  const hasNames = identities.filter(({ named }) => named).length * 2 > identities.length;
  const readings = identities.map((identity) => {
    const cell = identity.row.cells[ticks.slot];
    // In a sheet of names, a row with a count and nothing like a name is a row of totals.
    const hasName = (): boolean =>
      identity.named !== undefined ||
      identity.row.cells.some((other) => index.resemblesName(plainTextOf(other) ?? ''));
    const isCounted = isDeclared && isCountOrDate(cell) && (!hasNames || hasName());
    return { ...identity, found: isCounted || readFound(cell) };
  });
  const species = readings.filter(isSpecies);
  const cells = species.map(({ row }) => row.cells[ticks.slot]);
  const unread = species.filter(({ found }) => found instanceof BadCell);
  if (unread.length * 2 > cells.filter((cell) => !isBlank(cell)).length) {
    const { number, cells } = unread[0]!.row;
    throw unclearMarks(
      `Most cells of ${labelOf(ticks)} are not yes or no, such as ${quote(cells[ticks.slot])} in row ${number}`,
      `Write yes or no in their place, or name another column with ${theColumnsOption('found')}`,
    );
  }
  checkCrosses(cells);
  if (hasNoHeader(ticks) && !isDeclared) {
    // A misspelt name's tick counts, but a title's lack of one does not.
    const allRows = identities.map(({ row }) => row);
    checkOnlyNoes(cells.concat(filledCells(allRows, ticks)));
  }
  return readings;
}
