// What lists and tables have in common: how a row is reported, and the marks that cannot be trusted.
import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { theColumnsOption } from '../table/options.js';
import type { Row } from '../table/table.js';
import { plainTextOf, readFound, type BadCell } from '../words/cells.js';
import { CELLS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import type { Named } from './species-index.js';

/** What one row says. */
export interface Reading {
  readonly row: Row;
  /** The species that has the row's number, and the one that has its name. */
  readonly numbered?: Named | undefined;
  readonly named?: Named | undefined;
  readonly found: boolean | BadCell;
}

/** An `AMBIGUOUS_FILE` error that `found: null` settles, if every species is caught. */
export function unclearMarks(problem: string, advice: string): PokedexError {
  return new PokedexError(
    'AMBIGUOUS_FILE',
    `${problem}. ${advice}. If every row is caught, say so with ${theColumnsOption('found', '')}`,
  );
}

export function unclearRow(number: number, text: string, problem: string): PokedexError {
  return unclearMarks(
    `Row ${number} is ${quote(text)}, ${problem}`,
    'Write one species on each line, with a ✓ beside those that are caught and nothing else',
  );
}

/** Refuses a sheet in which every species has an `x` or a `✓`, as the `x` then seems to mean no. */
export function checkCrosses(cells: readonly unknown[]): void {
  const marks = new Set(cells.map((cell) => plainTextOf(cell) ?? ''));
  const opposite = [...marks].find((mark) => listed(CELLS.oppositeOfX).has(mark));
  if (!marks.has('x') || opposite === undefined) return;
  // A third kind of mark, or a blank, shows that both mean yes. That needs both to be understood.
  if (marks.size > 2 && readFound(opposite) === true) return;
  throw unclearMarks(
    `The marks are "x" and ${quote(opposite)}, so the x may mean not caught`,
    'Write yes and no in their place',
  );
}

/** With no header to go by, species that are marked "no" may be the only ones that are missing. */
export function checkOnlyNoes(cells: readonly unknown[]): void {
  const no = cells.find((cell) => !isBlank(cell));
  if (no === undefined || !cells.some(isBlank) || cells.some((cell) => readFound(cell) === true))
    return;
  throw unclearMarks(
    `Some species are marked ${quote(no)} and none is ticked, so the others may or may not be caught`,
    'Put a ✓ beside those that are',
  );
}
