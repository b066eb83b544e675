// Chooses the columns that name a checklist's species.
import { quote } from '@linkworks/engine-kit';
import { missing, type ColumnChooser } from '../table/columns.js';
import { theColumnsOption } from '../table/options.js';
import { filledCells, type Column, type Row, type Table } from '../table/table.js';
import { isTick, readFound } from '../words/cells.js';
import { isBlank, plain } from '../words/words.js';
import { ambiguous } from './reading.js';
import type { SpeciesIndex } from './species-index.js';

/** The columns that say which species a row is. There is at least one. */
export interface NamingColumns {
  readonly id: Column | undefined;
  readonly name: Column | undefined;
}

const SAMPLE_ROWS = 100;
const SAMPLE_COLUMNS = 256;
const EVOLUTIONS = /evo|entwick|famil|\b(next|prev|previous|into|stage|line|base)\b/;

export const hasNoHeader = ({ header, position }: Column): boolean =>
  header === '' || header === `column ${position}`;

export const labelOf = (column: Column): string =>
  hasNoHeader(column) ? `column ${column.position}` : quote(column.header);

export const mainColumnOf = ({ id, name }: NamingColumns): Column => (name ?? id)!;

const holdsEvolutions = ({ header, meaning }: Column): boolean =>
  meaning ? meaning.role.startsWith('evolves') : EVOLUTIONS.test(plain(header));

/** Finds the columns of numbers and names by their headers, or else by their cells. */
export function findNamingColumns(
  table: Table,
  chooser: ColumnChooser,
  index: SpeciesIndex,
): NamingColumns {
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
        !isTick(cells[slot]) &&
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
  const startsWithTicks = sample.length > 1 && sample.every(({ cells }) => isTick(cells[0]));
  if (first && (!second || (hasNoHeader(first) && !startsWithTicks)))
    return { id: undefined, name: first };
  throw missing(
    table,
    'No column for the id or the name was recognised',
    `Name one, by header or position, with ${theColumnsOption('name')}`,
  );
}

/** The columns that hold other species, with ticks of their own: tables side by side. */
function findSideTables(table: Table, main: Column, index: SpeciesIndex): Column[] {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const columns = table.columns.slice(0, SAMPLE_COLUMNS);
  const ticks = columns.filter((column) => {
    const cells = filledCells(sample, column);
    return column.meaning?.role === 'found' || cells.filter(isTick).length * 2 > cells.length;
  });
  return columns.filter((column) => {
    const [left, right] = [Math.min(main.slot, column.slot), Math.max(main.slot, column.slot)];
    // Ticks in rows with no second species, as under `Shiny`, do not belong to a second table.
    const isOutside = ({ slot }: Column): boolean =>
      slot < left ||
      (slot > right &&
        sample.every(({ cells }) => !isBlank(cells[right]) || readFound(cells[slot]) !== true));
    return (
      ticks.some(({ slot }) => slot > left && slot < right) &&
      filledCells(sample, column).some((cell) => index.byName(cell)) &&
      ticks.some(isOutside)
    );
  });
}

/** Refuses a sheet of which only a part would be read: a grid of species, or tables side by side. */
export function checkOneSpeciesPerRow(
  table: Table,
  chooser: ColumnChooser,
  naming: NamingColumns,
  index: SpeciesIndex,
): void {
  if (chooser.fromOptions('name')) return;
  const main = mainColumnOf(naming);
  const hasTickColumn = (chooser.fromOptions('found') ?? chooser.candidatesFor('found')).some(
    (column) => column !== main,
  );
  const isLikeMain = (column: Column): boolean =>
    column.slot > main.slot && (hasNoHeader(column) || (!main.meaning && !column.meaning));
  const others = findSideTables(table, main, index).concat(
    hasTickColumn ? [] : table.columns.filter(isLikeMain),
  );
  const slots = new Set(
    others.filter((column) => !holdsEvolutions(column)).map(({ slot }) => slot),
  );
  if (slots.size === 0) return;

  for (const { number, cells } of table.rows) {
    // A number after a name may be a level, and a 1 may be a tick.
    const by = index.byName(cells[main.slot]) ? 'byName' : 'byNumber';
    const first = index[by](cells[main.slot]);
    const second = cells.find(
      (cell, at) => slots.has(at) && !isTick(cell) && (index[by](cell) ?? first) !== first,
    );
    if (!first || second === undefined) continue;
    throw ambiguous(
      `Row ${number} names two species, ${quote(cells[main.slot])} and ${quote(second)}. Put one ` +
        `species on each line. If just one column counts, choose it with ${theColumnsOption('name')}, ` +
        `and its ticks with ${theColumnsOption('found')}`,
    );
  }
}
