// What a row says, and the checks that apply to lists and tables alike.
import { quote } from '@linkworks/engine-kit';
import { nameKey } from '../../rules/fold.js';
import { isIgnored, theColumnsOption } from '../table/options.js';
import { filledCells, type Column, type Row } from '../table/table.js';
import { BadCell, isMarkOrBlank, isTick } from '../words/cells.js';
import { isFormOf } from '../words/forms.js';
import { CELLS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import { hasNoHeader, labelOf, namingCells, type Sheet } from './columns.js';
import { unclear, unfamiliar, type Doubt } from './doubts.js';
import type { SpeciesRef } from './species-index.js';

/** The species that has a row's number, and the one that has its name. */
export interface Identity {
  readonly numbered?: SpeciesRef | undefined;
  readonly named?: SpeciesRef | undefined;
}

export interface Reading extends Identity {
  readonly row: Row;
  /** Whether the row is caught, or else why that is not clear. */
  readonly found: boolean | BadCell;
  /** In a list, whether the line has words that are no known name. */
  readonly hasUnknownName?: boolean;
}

/** One reading for each row, and the doubts about the file as a whole. */
export type Findings = [readings: Reading[], doubts: Doubt[]];

export const isSpecies = ({ numbered, named }: Identity): boolean =>
  (numbered ?? named) !== undefined;

/** Whether a row's number and name are one species, or `undefined` if either is unknown. */
export function agreementOf({ numbered, named }: Identity): boolean | undefined {
  if (!numbered || !named) return undefined;
  return nameKey(numbered.name) === nameKey(named.name) || isFormOf(numbered.name, named.name);
}

const describeMismatch = ({ numbered, named }: Identity): string =>
  `${numbered!.id} is ${quote(numbered!.name)}, but ${quote(named!.name)} is ${named!.id}`;

export function rowDoubt(reading: Reading, sheet: Sheet): Doubt {
  const { row, found } = reading;
  const about = { kind: 'row', row: row.number } as const;
  if (!isSpecies(reading)) {
    const cells = namingCells(row, sheet).filter((cell) => !isBlank(cell));
    const shown = cells.map(quote).join(' or ');
    const text = shown ? `no species is known as ${shown}` : 'it names no species';
    return { ...about, code: 'UNKNOWN_SPECIES', text };
  }
  if (agreementOf(reading) === false)
    return { ...about, code: 'SPECIES_MISMATCH', text: describeMismatch(reading) };
  if (found instanceof BadCell) return { ...about, code: 'INVALID_VALUE', text: found.problem };
  return undefined;
}

/** The column whose numbers decide some row's species though no name confirms any of them. */
function unconfirmedNumbers(readings: Reading[], { table, id, main }: Sheet): Column | undefined {
  if (readings.some(agreementOf) || !readings.some(({ numbered }) => numbered)) return undefined;
  if (id) return id.meaning?.rank === 0 ? undefined : id;
  if (readings.some(({ numbered, hasUnknownName }) => numbered && hasUnknownName)) return main;
  // With no header, numbers and marks alone are a plain list.
  const hasText = (column: Column): boolean =>
    column !== main && !filledCells(table.rows, column).every(isMarkOrBlank);
  return hasNoHeader(main) && table.columns.some(hasText) ? main : undefined;
}

/** The doubt that the numbers are not national ones. */
export function numbersDoubt(readings: Reading[], sheet: Sheet): Doubt {
  const mismatches = readings.filter((reading) => agreementOf(reading) === false);
  if (mismatches.length > readings.filter(agreementOf).length) {
    return unclear(
      `Most numbers disagree with the names in ${labelOf(sheet.main)}: in row ${mismatches[0]!.row.number}, ${describeMismatch(mismatches[0]!)}`,
      `If they are not national numbers, ignore them with ${theColumnsOption('id', '')}`,
    );
  }
  const column = unconfirmedNumbers(readings, sheet);
  const { settings } = sheet;
  if (!column || settings.columns.get('id')?.length || isIgnored(settings, 'name')) return;
  return unfamiliar(
    `${labelOf(column)} holds national numbers, as no name confirms them`,
    `If it does, name it with ${theColumnsOption('id')}. If the numbers are regional, add a column of English names`,
  );
}

/** An `x` is a tick. But beside an `o`, or where no row is left to be not caught, it may be a cross. */
export function crossDoubt(marks: readonly string[], advice: string): Doubt {
  const opposite = marks.find((mark) => listed(CELLS.oppositeOfX).has(mark));
  if (!opposite || !['x', '[x]', '☒'].some((cross) => marks.includes(cross))) return;
  if (isTick(opposite) && marks.some((mark) => isMarkOrBlank(mark) && !isTick(mark))) return;
  return unclear(`The marks are "x" and ${quote(opposite)}, so the x may mean not caught`, advice);
}

/** With no header to go by, species that are marked "no" may be the only ones that are missing. */
export function noTickDoubt(marks: readonly unknown[], advice: string): Doubt {
  const no = marks.find((mark) => !isBlank(mark));
  if (no === undefined || !marks.some(isBlank) || marks.some(isTick)) return;
  const problem = `Some species are marked ${quote(no)} and none is ticked, so the others may or may not be caught`;
  return unclear(problem, advice);
}
