import { quote } from '@linkworks/engine-kit';
import { CELLS, CHECKLIST_WORDS } from './vocabulary.js';
import { LONGEST_WORD, anyOf, isBlank, listed, plain } from './words.js';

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

/** A mark is a word or a sign for yes or for no. A tick is a mark for yes. */
export const isMarkOrBlank = (cell: unknown): boolean => typeof readFound(cell) === 'boolean';

export const isTick = (cell: unknown): boolean => readFound(cell) === true;

/** `3`, `2024-01-05`, `5/1/24 10:30`, `5 Jan` or `January 5, 2024`, but no date of zeros. */
const COUNT_OR_DATE = /* @__PURE__ */ (() => {
  const part = '0?[1-9]\\d{0,3}';
  const month = `${anyOf(CHECKLIST_WORDS.months)}[a-z]*\\.?`;
  const date = `${part}[-/.]${part}[-/.]${part}|(${part}\\S{0,2}[ -])?${month}[ -]${part}(,? \\d{4})?|${part}[ -]${month}`;
  // `Gen 4` is a generation, though `gen` is also January in Italian.
  return new RegExp(`^(?!gen\\S* \\d+$)(0*[1-9]\\d*(\\.0+)?|(${date})([ t,]+\\d+:\\d\\d.*)?)$`);
})();

export const isCountOrDate = (cell: unknown): boolean =>
  COUNT_OR_DATE.test(plainTextOf(cell) ?? '');
