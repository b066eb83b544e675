// Reads the rows of a table that has a column of ticks.
import { quote } from '@linkworks/engine-kit';
import { filledCells, type Column, type Row } from '../table/table.js';
import { BadCell, isCountOrDate, plainTextOf, readFound } from '../words/cells.js';
import { meansCaught } from '../words/headers.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import { hasNoHeader, labelOf, namingCells, type Sheet } from './columns.js';
import { EXPLAIN_THE_MARKS, unclear, unfamiliar, type Doubt } from './doubts.js';
import { describe, headingDoubts } from './headings.js';
import { isMarkedName, parseLine } from './line.js';
import { crossDoubt, isSpecies, noTickDoubt } from './readings.js';
import type { Findings, Identity, Reading } from './readings.js';
import { findTickColumn } from './tick-column.js';

function identify(row: Row, sheet: Sheet): Identity {
  const { index } = sheet;
  const cells = namingCells(row, sheet);
  const [numbered, cell] = [index.byNumber(cells[0]), cells.at(-1)];
  // A column on its own may mix numbers and names.
  if (numbered && cells.length === 1) return { numbered };
  const named = index.byName(cell);
  if (named || typeof cell !== 'string') return { numbered, named };
  if (listed(CHECKLIST_WORDS.total).has(plainTextOf(cell.replace(':', '')) ?? '')) return {};
  const line = parseLine(cell, index);
  return { numbered, named: line.notes[0] && !line.words[0] ? line.named : undefined };
}

function unknownMarksDoubt(species: Reading[], column: Column): Doubt {
  const filled = species.filter(({ row }) => !isBlank(row.cells[column.slot]));
  const unknown = filled.filter(({ found }) => found instanceof BadCell);
  if (unknown.length * 2 <= filled.length) return undefined;
  const { number, cells } = unknown[0]!.row;
  const those = `cells of ${labelOf(column)}, such as ${quote(cells[column.slot])} in row ${number},`;
  return unknown.length === filled.length
    ? unclear(`The ${those} are not yes or no`, EXPLAIN_THE_MARKS)
    : unfamiliar(`most ${those} are only notes`, EXPLAIN_THE_MARKS);
}

/** The doubts that something besides the column says what is caught. */
function otherEvidenceDoubts(readings: Reading[], column: Column, sheet: Sheet): Doubt[] {
  const { table, main, index } = sheet;
  const advice = `${EXPLAIN_THE_MARKS}, or edit that row`;
  const filled = filledCells(table.rows, column);
  const marked =
    !filled.length && table.rows.find((row) => isMarkedName(row.cells[main.slot], index));
  if (marked) return [unclear(`Row ${marked.number} has a mark beside its name`, advice)];

  const others = readings.filter((one) => !isSpecies(one)).map(({ row }) => row);
  if (!hasNoHeader(column)) {
    // Such as `Name,Wanted` below `Name,Caught`.
    const header = others.find(({ cells }) => {
      const [name, cell] = [main, column].map(({ slot }) => plainTextOf(cells[slot]));
      const isNew = cell && cell !== plainTextOf(column.header) && !meansCaught(cell);
      return isNew && name && name === plainTextOf(main.header);
    });
    return [header && unclear(`${describe(header)}, which may change what ticks mean`, advice)];
  }
  const cells = readings.filter(isSpecies).map(({ row }) => row.cells[column.slot]);
  const marks = new Set(cells.filter((cell) => !isBlank(cell)));
  // The `missing` of `Pikachoo,missing` is that row's own mark.
  const headings = others.filter((row) => !marks.has(row.cells[column.slot]));
  // A misspelt name's tick counts, but a title's lack of one does not.
  const noTick = noTickDoubt(cells.concat(filled), EXPLAIN_THE_MARKS);
  return [...headingDoubts(table.titles.concat(headings), readings, advice), noTick];
}

/** `undefined` if the sheet has no column that could hold ticks. */
export function readTable(sheet: Sheet): Findings | undefined {
  const { table, main, index, settings } = sheet;
  const { isFound } = settings;
  // A plain list has no columns to choose from, and finds its own species.
  const rows = table.columns.length > 1 ? table.rows : [];
  const identities = rows.map((row) => ({ row, ...identify(row, sheet) }));
  const speciesRows = identities
    .filter((one) => isSpecies(one) || index.mentionIn(plainTextOf(one.row.cells[main.slot]) ?? ''))
    .map(({ row }) => row);
  const { column, isDeclared, doubt } = findTickColumn(sheet, speciesRows);
  if (!column) return doubt && [[], [doubt]];

  const hasNames = identities.filter(({ named }) => named).length * 2 > rows.length;
  const readMark = (one: Omit<Reading, 'found'>): boolean | BadCell => {
    const { cells } = one.row;
    const cell = cells[column.slot] ?? '';
    if (!isSpecies(one)) return false;
    if (isFound) return isFound(typeof cell === 'string' ? cell : JSON.stringify(cell));
    if (isDeclared && isCountOrDate(cell)) {
      // In a sheet of names, a row with a count and nothing like a name is a row of totals.
      const isName = (other: unknown): boolean => index.resemblesName(plainTextOf(other) ?? '');
      if (!hasNames || one.named || cells.some(isName)) return true;
    }
    if (isBlank(cell) && !one.named && isMarkedName(cells[main.slot], index))
      return new BadCell(`its mark is beside its name, and not in ${labelOf(column)}`);
    const found = readFound(cell);
    if (!(found instanceof BadCell)) return found;
    return new BadCell(`its tick ${found.problem}; the isFound option (--caught) can explain it`);
  };
  const readings = identities.map((one) => ({ ...one, found: readMark(one) }));
  if (isFound) return [readings, [doubt]];

  const species = readings.filter(isSpecies);
  const marks = species.map(({ row }) => plainTextOf(row.cells[column.slot]) ?? '');
  const doubts = [doubt, crossDoubt(marks, EXPLAIN_THE_MARKS), unknownMarksDoubt(species, column)];
  if (settings.columns.has('found')) return [readings, doubts];
  return [readings, doubts.concat(otherEvidenceDoubts(readings, column, sheet))];
}
