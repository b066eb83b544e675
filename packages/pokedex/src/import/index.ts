/**
 * Reads species and checklists from spreadsheets and JSON files as people really save them, and
 * writes CSV.
 *
 * @packageDocumentation
 */
export { parseChecklist, type ParsedChecklist } from './checklist/parse-checklist.js';
export { describeColumns, type ColumnReport } from './species/describe-columns.js';
export { formatCsv } from './species/format-csv.js';
export { parseSpecies, type ParsedSpecies } from './species/parse-species.js';
export type {
  ColumnRef,
  Columns,
  ParseChecklistOptions,
  ParseSpeciesOptions,
} from './table/options.js';
export type { ImportWarning, ImportWarningCode } from './table/warnings.js';
export type { DecimalMark, HeightUnit, WeightUnit } from './words/units.js';
