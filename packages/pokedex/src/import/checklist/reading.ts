// What lists and tables have in common: what a row says, and the refusals that apply to both.
import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { nameKey } from '../../rules/fold.js';
import { theColumnsOption } from '../table/options.js';
import type { Row } from '../table/table.js';
import { plainTextOf, readFound, type BadCell } from '../words/cells.js';
import { isFormOf } from '../words/forms.js';
import { CELLS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import type { SpeciesRef } from './species-index.js';

/** Which species a row names. */
export interface Identity {
  readonly row: Row;
  /** The species that has the row's number. */
  numbered?: SpeciesRef | undefined;
  /** The species that has the row's name. */
  named?: SpeciesRef | undefined;
}

export interface Reading extends Identity {
  readonly found: boolean | BadCell;
  /** In a plain list, whether the line has words that are no known name. */
  readonly hasUnknownName?: boolean;
}

export const isSpecies = ({ numbered, named }: Identity): boolean =>
  (numbered ?? named) !== undefined;

/** Whether a row's number and name are one species, or `undefined` if either is unknown. */
export function agreementOf({ numbered, named }: Identity): boolean | undefined {
  if (!numbered || !named) return undefined;
  return (
    numbered === named ||
    nameKey(numbered.name) === nameKey(named.name) ||
    isFormOf(numbered.name, named.name)
  );
}

export const ambiguous = (message: string): PokedexError =>
  new PokedexError('AMBIGUOUS_FILE', message);

export const OR_ALL_CAUGHT = `If every row is caught, say so with ${/* @__PURE__ */ theColumnsOption('found', '')}`;

export const unclearMarks = (problem: string, advice: string): PokedexError =>
  ambiguous(`${problem}. ${advice}. ${OR_ALL_CAUGHT}`);

export function unclearRow(number: number, text: string, problem: string): PokedexError {
  return unclearMarks(
    // Row 0 stands for the key that a JSON list is under.
    `${number === 0 ? 'The key' : `Row ${number}`} is ${quote(text)}, ${problem}`,
    'Write one species on each line, with a ✓ beside those that are caught, and no headings or other text',
  );
}

/** Refuses a sheet in which every species has an `x` or a `✓`, as the `x` then seems to mean no. */
export function checkCrosses(cells: readonly unknown[]): void {
  const marks = new Set(cells.map((cell) => plainTextOf(cell) ?? ''));
  const opposite = [...marks].find((mark) => listed(CELLS.oppositeOfX).has(mark));
  if (!['x', '[x]', '☒'].some((cross) => marks.has(cross)) || opposite === undefined) return;
  // If some rows have neither, both mean yes. An `o` is not a known mark, so that does not hold for it.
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
