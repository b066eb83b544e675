// Chooses the columns that name a checklist's species.
import { quote } from '@linkworks/engine-kit';
import { ColumnChooser, missing } from '../table/columns.js';
import { isIgnored, theColumnsOption, type Settings } from '../table/options.js';
import { filledCells, type Column, type Row, type Table } from '../table/table.js';
import { isMarkOrBlank, isTick } from '../words/cells.js';
import { meansCaught } from '../words/headers.js';
import { isBlank, plain } from '../words/words.js';
import { unclear, unfamiliar, type Doubt } from './doubts.js';
import type { SpeciesIndex } from './species-index.js';

/** The columns that say which species a row is. There is at least one. */
interface NamingColumns {
  readonly id: Column | undefined;
  readonly name: Column | undefined;
}

/** The species and the options that the caller gave. */
export interface Context {
  readonly index: SpeciesIndex;
  readonly settings: Settings;
}

/** A table, and all that is needed to read its rows. */
export interface Sheet extends Context, NamingColumns {
  /** The column of names, or else that of numbers. */
  readonly main: Column;
  readonly table: Table;
  readonly chooser: ColumnChooser;
}

const SAMPLE_ROWS = 100;
const SAMPLE_COLUMNS = 256;
const EVOLUTIONS = /evo|entwick|famil|\b(next|prev|previous|into|stage|line|base)\b/;

export const hasNoHeader = ({ header, position }: Column): boolean =>
  header === '' || header === `column ${position}`;

export const labelOf = (column: Column): string =>
  hasNoHeader(column) ? `column ${column.position}` : quote(column.header);

export const namingCells = ({ cells }: Row, { id, name }: Sheet): unknown[] =>
  [id, name].flatMap((column) => (column ? [cells[column.slot]] : []));

const holdsEvolutions = ({ header, meaning }: Column): boolean =>
  meaning ? meaning.role.startsWith('evolves') : EVOLUTIONS.test(plain(header));

/** Finds the columns of numbers and names by their headers, or else by their cells. */
function findNaming(table: Table, chooser: ColumnChooser, index: SpeciesIndex): NamingColumns {
  const [id, name] = [chooser.one('id'), chooser.one('name')];
  if (chooser.fromOptions('name') && (name ?? id)) return { id, name };

  // With no header, titles and headings are rows too, but they have only one cell.
  const firstRows = table.rows.slice(0, SAMPLE_ROWS);
  const splitRows = table.columns.every(hasNoHeader)
    ? firstRows.filter(({ cells }) => cells.length > 1)
    : [];
  const sample = splitRows.length > 0 ? splitRows : firstRows;
  const countNames = (column: Column): number =>
    filledCells(sample, column).filter((cell) => index.byName(cell)).length;
  const namesInHeaded = name ? countNames(name) : 0;
  if (name && namesInHeaded * 2 >= sample.length) return { id, name };

  // `Name` may hold nicknames or another language, and then a column such as `Species` is better.
  const bestName =
    table.columns.find((column) => {
      const isName = column.meaning?.role === 'name';
      if ((id ?? name) && (holdsEvolutions(column) || (column.meaning && !isName))) return false;
      const count = countNames(column);
      return (
        count > namesInHeaded && count * 2 >= (isName ? filledCells(sample, column) : sample).length
      );
    }) ?? name;
  if (id || name || (bestName && chooser.fromOptions('id'))) return { id, name: bestName };
  if (bestName) {
    const agrees = ({ cells }: Row, { slot }: Column): boolean => {
      const species = index.byName(cells[bestName.slot]);
      // The 1 of `Bulbasaur,1` may be a tick.
      return (
        species !== undefined &&
        !isMarkOrBlank(cells[slot]) &&
        index.byNumber(cells[slot])?.id === species.id
      );
    };
    const agreeingId = table.columns.find(
      (column) => sample.filter((row) => agrees(row, column)).length * 2 >= sample.length,
    );
    return { id: agreeingId, name: bestName };
  }
  // Numbers under a header that is not known could be anything, such as levels.
  const [first, second] = table.columns;
  const startsWithTicks = sample.length > 1 && sample.every(({ cells }) => isMarkOrBlank(cells[0]));
  if (first && (!second || (hasNoHeader(first) && !startsWithTicks)))
    return { id: undefined, name: first };
  throw missing(
    table,
    'No column for the id or the name was recognised',
    `Name one, by header or position, with ${theColumnsOption('name')}`,
  );
}

export function sheetOf(table: Table, { index, settings }: Context): Sheet {
  const chooser = new ColumnChooser(table, settings);
  const { id, name } = findNaming(table, chooser, index);
  return { id, name, main: (name ?? id)!, table, chooser, index, settings };
}

/** The columns that hold other species, with ticks of their own: tables side by side. */
function findSideTables({ table, main, index }: Sheet): Column[] {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const columns = table.columns.slice(0, SAMPLE_COLUMNS);
  const ticks = columns.filter((column) => {
    const cells = filledCells(sample, column);
    return (
      column.meaning?.role === 'found' || cells.filter(isMarkOrBlank).length * 2 > cells.length
    );
  });
  return columns.filter((column) => {
    const [left, right] = [Math.min(main.slot, column.slot), Math.max(main.slot, column.slot)];
    // Ticks in rows with no second species, as under `Shiny`, do not belong to a second table.
    const isOutside = ({ slot }: Column): boolean =>
      slot < left ||
      (slot > right && sample.every(({ cells }) => !isBlank(cells[right]) || !isTick(cells[slot])));
    return (
      ticks.some(({ slot }) => slot > left && slot < right) &&
      filledCells(sample, column).some((cell) => index.byName(cell)) &&
      ticks.some(isOutside)
    );
  });
}

/** The doubt that only a part of the sheet would be read: it may be a grid, or tables side by side. */
export function otherSpeciesDoubt(sheet: Sheet): Doubt {
  const { table, chooser, main, index, settings } = sheet;
  if (chooser.fromOptions('name')) return undefined;
  const ticks = chooser.fromOptions('found') ?? chooser.candidatesFor('found');
  const isLikeMain = (column: Column): boolean =>
    column.slot > main.slot && (hasNoHeader(column) || (!main.meaning && !column.meaning));
  const grid = ticks.some((column) => column !== main) ? [] : table.columns.filter(isLikeMain);
  const others = [...findSideTables(sheet), ...grid].filter((column) => !holdsEvolutions(column));
  const slots = new Set(others.map(({ slot }) => slot));
  if (slots.size === 0) return undefined;

  for (const { number, cells } of table.rows) {
    // A number after a name may be a level, and a 1 may be a tick.
    const by = index.byName(cells[main.slot]) ? 'byName' : 'byNumber';
    const first = index[by](cells[main.slot]);
    const slot = cells.findIndex(
      (cell, at) => slots.has(at) && !isMarkOrBlank(cell) && (index[by](cell) ?? first) !== first,
    );
    const other = table.columns[slot];
    if (!first || !other) continue;
    const advice = `If just one column counts, choose it with ${theColumnsOption('name')}, and its ticks with ${theColumnsOption('found')}`;
    // A second table has no header that is known, or heads its ticks as the first does.
    const headers = table.columns.map(({ header }) => header.replace(/[\d .]+$/, ''));
    const isRepeated = headers.some((one, at) => meansCaught(one) && headers.indexOf(one) < at);
    if (isRepeated || hasNoHeader(other) || table.columns.every(({ meaning }) => !meaning)) {
      const problem = `Row ${number} names two species, ${quote(cells[main.slot])} and ${quote(cells[slot])}`;
      return unclear(problem, `Put one species on each line. ${advice}`);
    }
    // If every row is caught, no column has ticks of its own.
    if (isIgnored(settings, 'found') && main.meaning) return undefined;
    return unfamiliar(`the species under ${labelOf(other)} do not count`, advice);
  }
  return undefined;
}
