import { quote } from '@linkworks/engine-kit';
import { CELLS } from './vocabulary.js';
import { LONGEST_WORD, isBlank, listed, plain } from './words.js';

/** A cell that cannot be read. It is returned, not thrown: a file may have millions. */
export class BadCell {
  /** @param problem - Continues a sentence that starts with the column's name. */
  constructor(readonly problem: string) {}
}

export function expected(what: string, cell: unknown): BadCell {
  return new BadCell(`must be ${what}, got ${cell === undefined ? 'nothing' : quote(cell)}`);
}

/** A cell that holds one short value, as {@link plain} text. */
export function plainTextOf(cell: unknown): string | undefined {
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  return typeof cell === 'string' && cell.length <= LONGEST_WORD ? plain(cell).trim() : undefined;
}

/** `#025`, `No. 25`, Excel's `="025"` and `'025`, pandas' `25.0`, R's `1e+05`, and `1,025`. */
const ID = /^(?:#|no\.?|n°|'|=")?\s*(\d+|\de\+\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:[.,]00?)?"?$/;

export function readId(cell: unknown): number | BadCell {
  const id = Number(ID.exec(plainTextOf(cell) ?? '')?.[1]!.replace(/[, ]/g, ''));
  return Number.isSafeInteger(id) ? id : expected('a whole number from 0 up', cell);
}

export function readFound(cell: unknown): boolean | BadCell {
  const text = plainTextOf(cell) ?? '';
  if (isBlank(cell) || listed(CELLS.no).has(text)) return false;
  return listed(CELLS.yes).has(text) || expected('yes or no', cell);
}

/** Whether a cell may be in a column of ticks: a yes, a no or a blank. */
export const isTick = (cell: unknown): boolean => typeof readFound(cell) === 'boolean';
