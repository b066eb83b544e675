/**
 * What was wrong with a row. These leave it out:
 *
 * - `DUPLICATE_ID`: another row has its id, as is usual for a Mega or regional form.
 * - `INVALID_VALUE`: a needed cell is blank, or a cell cannot be read.
 * - `MALFORMED_ROW`: it has more cells than the header, or is no JSON object.
 * - `UNKNOWN_SPECIES`: in a checklist, it names no species.
 * - `SPECIES_MISMATCH`: in a checklist, its number and its name are two different species.
 *
 * These keep it:
 *
 * - `SUSPECT_ROW`: it may be damaged or in other units, or its tick cannot be read.
 * - `UNKNOWN_EVOLUTION`: it evolves into a name that no row has.
 */
export type ImportWarningCode =
  | 'DUPLICATE_ID'
  | 'INVALID_VALUE'
  | 'MALFORMED_ROW'
  | 'SPECIES_MISMATCH'
  | 'SUSPECT_ROW'
  | 'UNKNOWN_EVOLUTION'
  | 'UNKNOWN_SPECIES';

/** A row that was left out, or that deserves a look. */
export interface ImportWarning {
  /** The kind of problem, which also says whether the row was kept. */
  code: ImportWarningCode;
  /** The row's number and the cause, on one line that is safe to print. */
  message: string;
  /**
   * In a table, the number that a spreadsheet shows: from 1, counting titles, the header and blank
   * rows, but not a `sep=` line. In JSON, the record's position from 1.
   */
  row: number;
}

export function leftOut(code: ImportWarningCode, row: number, cause: string): ImportWarning {
  return { code, message: `Row ${row} was left out: ${cause}`, row };
}

export function kept(code: ImportWarningCode, row: number, concern: string): ImportWarning {
  return { code, message: `Row ${row} was kept, but ${concern}`, row };
}
