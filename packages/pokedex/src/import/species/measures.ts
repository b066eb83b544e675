import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { isMeasure } from '../../rules/species.js';
import { theOption } from '../table/options.js';
import type { Column, Row, Table } from '../table/table.js';
import { expected, plainTextOf, type BadCell } from '../words/cells.js';
import { unitSpelled, type DecimalMark, type Quantity, type Unit } from '../words/units.js';
import { isBlank } from '../words/words.js';

/** A number as written, and the unit after it, if any. */
type Term = readonly [digits: string, unit: string | undefined];

export interface Measure {
  /** In metres or kilograms if the cell gave a unit, and otherwise bare: not yet converted. */
  readonly value: number;
  readonly unit?: Unit;
}

/** Matches some invalid numbers too, which {@link toNumber} then refuses. */
const NUMBER = /\+?((?:\d{1,3}(?: \d{3})+(?!\d)|\d|[.,]\d)[\d.,]*(?:e[-+]?\d+)?)/;

const GRAMMARS: Record<DecimalMark, RegExp> = {
  '.': /^([1-9]\d{0,2}([, ]\d{3})+|\d*)(\.\d*)?(e.+)?$/,
  ',': /^([1-9]\d{0,2}([. ]\d{3})+|\d*)(,\d*)?(e.+)?$/,
};

/** What a match of {@link NUMBER} means under a decimal mark, or NaN. */
function toNumber(digits: string, mark: DecimalMark): number {
  if (!GRAMMARS[mark].test(digits)) return NaN;
  return Number(
    mark === '.' ? digits.replace(/[, ]/g, '') : digits.replace(/[. ]/g, '').replace(',', '.'),
  );
}

/** The mark that a number must have been written with: `0,7` shows it, but `7` and `1,234` do not. */
function markShownBy(digits: string): DecimalMark | undefined {
  const [withPoint, withComma] = [GRAMMARS['.'].test(digits), GRAMMARS[','].test(digits)];
  if (withPoint === withComma) return undefined;
  return withPoint ? '.' : ',';
}

/** One term, or two as in `2'04"`, and then perhaps the same again in brackets. */
const MEASURE = /* @__PURE__ */ (() => {
  const term = `${NUMBER.source} ?([a-z]+|''|['"])?\\.?`;
  return new RegExp(`^${term}(?:(?<![\\d.,]) ?${term})?(?: ?\\([^()]*\\))?$`);
})();

const SIGNIFICANT_DIGITS = 12;

function termsOf(cell: unknown): [Term, Term?] | undefined {
  const text = plainTextOf(cell)?.replace(/[′’‘]/g, "'").replace(/[”“]/g, '"').replace(/\s+/g, ' ');
  const [, digits, unit, lesserDigits, lesserUnit] = MEASURE.exec(text ?? '') ?? [];
  if (digits === undefined) return undefined;
  const first: Term = [digits, unit];
  if (lesserDigits === undefined) return [first];
  return [first, [lesserDigits, lesserUnit ?? (unit === "'" ? '"' : undefined)]];
}

/** Drops the noise of multiplying, so that 70 cm is 0.7 and not 0.7000000000000001. */
export function convert(value: number, { size }: Pick<Unit, 'size'>): number {
  return size === 1 ? value : Number((value * size).toPrecision(SIGNIFICANT_DIGITS));
}

/** Reads heights and weights, settling `1,234` by how the file writes its other numbers. */
export class MeasureReader {
  #marksInFile: ReadonlySet<DecimalMark> | undefined;

  constructor(
    readonly table: Table,
    readonly columns: readonly Column[],
    readonly chosenMark: DecimalMark | undefined,
  ) {}

  /** `undefined` for a blank. */
  read(row: Row, column: Column, quantity: Quantity): Measure | BadCell | undefined {
    const cell = row.cells[column.slot];
    if (isBlank(cell)) return undefined;
    const measure =
      typeof cell === 'number' ? { value: cell + 0 } : this.#parse(cell, row, quantity);
    if (measure && isMeasure(measure.value)) return measure;
    const units = Object.keys(quantity.units).join(', ');
    return expected(`a number from 0 up, with or without a unit (${units})`, cell);
  }

  #parse(cell: unknown, row: Row, quantity: Quantity): Measure | undefined {
    const terms = termsOf(cell);
    if (!terms) return undefined;
    const [[digits, spelling], lesser] = terms;
    const value = this.#toNumber(digits, row);
    // Brackets usually repeat the value and are skipped, but in `7 (dm)` they hold its unit.
    if (spelling === undefined) return lesser || String(cell).includes('(') ? undefined : { value };

    const unit = unitSpelled(quantity, spelling);
    if (!unit) return undefined;
    if (!lesser) return { value: convert(value, unit), unit };
    const lesserUnit = unitSpelled(quantity, lesser[1] ?? '');
    if (!lesserUnit || lesserUnit.size >= unit.size || lesserUnit.isImperial !== unit.isImperial)
      return undefined;
    const inLesserUnits = (value * unit.size) / lesserUnit.size + this.#toNumber(lesser[0], row);
    return { value: convert(inLesserUnits, lesserUnit), unit };
  }

  #toNumber(digits: string, row: Row): number {
    const mark = this.chosenMark ?? markShownBy(digits);
    if (mark) return toNumber(digits, mark);
    const [withPoint, withComma] = [toNumber(digits, '.'), toNumber(digits, ',')];
    if (Object.is(withPoint, withComma)) return withPoint;

    const marks = (this.#marksInFile ??= this.#findMarks());
    if (marks.size === 1) return marks.has('.') ? withPoint : withComma;
    // Spreadsheets separate with semicolons in the countries where 1.234 means 1,234.
    if (!marks.has(',') && digits.includes('.') && this.table.format !== ';') return withPoint;
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `Row ${row.number} has ${quote(digits)}, which could be ${withPoint} or ${withComma}; ` +
        `set ${theOption('decimal')} to "." or ","`,
    );
  }

  #findMarks(): Set<DecimalMark> {
    const marks = new Set<DecimalMark>();
    for (const { cells } of this.table.rows) {
      for (const { slot } of this.columns) {
        // A JSON number always has a point, so it says nothing about the file's text.
        const terms = typeof cells[slot] === 'string' ? termsOf(cells[slot]) : undefined;
        const mark = terms && markShownBy(terms[0][0]);
        if (mark) marks.add(mark);
      }
    }
    return marks;
  }
}
