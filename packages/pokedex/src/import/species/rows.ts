import { detach, quote } from '@linkworks/engine-kit';
import type { PokemonType } from '../../rules/pokemon-type.js';
import { MAX_TYPES, nameFault, type NewEntry } from '../../rules/species.js';
import { theColumnsOption, type Field, type Settings } from '../table/options.js';
import type { Column, Row, Table } from '../table/table.js';
import { BadCell, expected, readFound, readId } from '../words/cells.js';
import { HEIGHT, WEIGHT, type Quantity } from '../words/units.js';
import { CELLS } from '../words/vocabulary.js';
import { listed } from '../words/words.js';
import type { ChosenColumns } from './columns.js';
import { MeasureReader, type Measure } from './measures.js';
import { unescapeName } from './spreadsheet-escape.js';
import { readTypes } from './types.js';

/** A species, with the row that it came from. */
export interface ReadRow {
  readonly row: Row;
  readonly species: NewEntry;
  readonly measures: Partial<Record<Quantity['field'], Measure>>;
  /** Why its tick could not be read. The species is kept, without `found`. */
  readonly badTick?: string;
}

const causeIn = ({ header }: Column, { problem }: BadCell): string => `${quote(header)} ${problem}`;

/** The column may be about something else altogether, as a `Found` that lists places is. */
const causeInOptional = (field: Field, column: Column, cell: BadCell): string =>
  `${causeIn(column, cell)}; ${theColumnsOption(field, '')} can ignore the column`;

/** @param isTyped - Whether the format has a null of its own, so that any text is a name. */
function readName(cell: unknown, isTyped: boolean): string | BadCell {
  if (typeof cell !== 'string' || cell === '') return expected('a name', cell);
  if (!isTyped && listed(CELLS.noName).has(cell))
    return new BadCell(`is ${quote(cell)}, which stands for a blank`);
  const written = isTyped ? cell : unescapeName(cell);
  // Checked before normalising, which is slow on a huge cell, and after, as NFC can lengthen a name.
  const name = nameFault(written) ? written : written.normalize('NFC');
  const fault = nameFault(name);
  return fault ? new BadCell(fault.problem) : detach(name);
}

function typesIn({ cells }: Row, columns: readonly Column[]): PokemonType[] | string {
  let types: PokemonType[] = [];
  for (const column of columns) {
    const more = readTypes(cells[column.slot]);
    if (more instanceof BadCell) return causeIn(column, more);
    types = types.concat(more);
  }
  if (types.length >= 1 && types.length <= MAX_TYPES) return types;
  return `it must have one type or two, got ${types.length}`;
}

/** A function from a row to its species, or to the cause for leaving it out. */
export function createRowReader(
  table: Table,
  columns: ChosenColumns,
  settings: Settings,
): (row: Row) => ReadRow | string {
  const measured = [columns.height, columns.weight].filter((column) => column !== undefined);
  const reader = new MeasureReader(table, measured, settings.decimal);

  return (row) => {
    const id = readId(row.cells[columns.id.slot]);
    if (id instanceof BadCell) return causeIn(columns.id, id);
    const name = readName(row.cells[columns.name.slot], table.format === 'json');
    if (name instanceof BadCell) return causeIn(columns.name, name);
    const types = typesIn(row, columns.types);
    if (typeof types === 'string') return types;

    const species: NewEntry = { id, name, types };
    const measures: ReadRow['measures'] = {};
    for (const quantity of [HEIGHT, WEIGHT]) {
      const column = columns[quantity.field];
      const measure = column && reader.read(row, column, quantity);
      if (!measure) continue;
      if (measure instanceof BadCell) return causeInOptional(quantity.field, column, measure);
      species[quantity.field] = measure.value;
      measures[quantity.field] = measure;
    }
    if (columns.found) {
      const found = readFound(row.cells[columns.found.slot]);
      if (found instanceof BadCell)
        return { row, species, measures, badTick: causeInOptional('found', columns.found, found) };
      species.found = found;
    }
    return { row, species, measures };
  };
}
