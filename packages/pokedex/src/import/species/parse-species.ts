import { quote } from '@linkworks/engine-kit';
import type { NewEntry } from '../../rules/species.js';
import { checkOptions, theOption, type ParseSpeciesOptions } from '../table/options.js';
import { kept, leftOut, type ImportWarning } from '../table/warnings.js';
import { isFormOf } from '../words/forms.js';
import { convertBareUnits } from './bare-units.js';
import { chooseColumns } from './columns.js';
import { addEvolutions } from './evolutions.js';
import { readTable } from './layout.js';
import { createRowReader, type ReadRow } from './rows.js';

/** What a species file held. */
export interface ParsedSpecies {
  /**
   * In the file's order, with distinct ids, ready for `new Pokedex`. A field that the file lacks is
   * left out, as is a blank height or weight.
   */
  species: NewEntry[];
  /** In row order. Every row that was left out has one. */
  warnings: ImportWarning[];
}

function damageInName(name: string): string | undefined {
  if (!name.includes('\uFFFD')) return undefined;
  return `characters of ${quote(name)} were lost in decoding; pass the file's bytes, with ${theOption('encoding')}`;
}

function warningAboutUnits({ name, height }: NewEntry): string {
  return (
    `${quote(name)} was read as ${height!} m tall, and the file's whole numbers may be decimetres and ` +
    `hectograms. Set ${theOption('heightUnit')} and ${theOption('weightUnit')}`
  );
}

/**
 * Reads species from CSV, TSV or JSON. It works out the format, the separator, the header, the
 * columns and the units, and converts to metres and kilograms. Of rows with one id, the first that
 * is not a form stays. O(n) in the size of the file.
 *
 * @param input - The file's bytes, which lets the encoding be checked, or its text.
 * @throws `INVALID_ENCODING`, `MISSING_COLUMN` or `AMBIGUOUS_FILE`, with a message that names the
 * option to set; `INVALID_FILE` for an empty file, broken JSON or an unclosed quote; and
 * `LIMIT_EXCEEDED`. `INVALID_ARGUMENT` for a bad option, or for bytes where there is no `TextDecoder`.
 *
 * @example
 * ```ts
 * import { parseSpecies } from '@linkworks/pokedex/import';
 *
 * const { species, warnings } = parseSpecies(`No.;Name;Type;Height (cm)
 * #025;Pikachu;Electric;40
 * #026;Raichu;Thunder;80`);
 * console.log(species); // => [ { id: 25, name: 'Pikachu', types: [ 'electric' ], height: 0.4 } ]
 * console.log(warnings.map(({ row, code }) => `${row} ${code}`)); // => [ '3 INVALID_VALUE' ]
 * ```
 */
export function parseSpecies(
  input: string | Uint8Array,
  options: ParseSpeciesOptions = {},
): ParsedSpecies {
  const settings = checkOptions(options);
  const table = readTable(input, settings);
  // An empty JSON list has no columns to look for.
  if (table.headers.length === 0 && table.rows.length === 0)
    return { species: [], warnings: table.warnings };

  const columns = chooseColumns(table, settings);
  const readRow = createRowReader(table, columns, settings);
  const byId = new Map<number, ReadRow>();
  const forms: ReadRow[] = [];
  const warnings = [...table.warnings];

  for (const row of table.rows) {
    const read = readRow(row);
    if (typeof read === 'string') {
      warnings.push(leftOut('INVALID_VALUE', row.number, read));
      continue;
    }
    const { id, name } = read.species;
    const earlier = byId.get(id);
    if (earlier && !isFormOf(earlier.species.name, name)) {
      forms.push(read);
      continue;
    }
    if (earlier) forms.push(earlier);
    // Deleted first, so that the map stays in the order of the rows that are kept.
    byId.delete(id);
    byId.set(id, read);
  }
  for (const { row, species } of forms) {
    const cause = `${quote(species.name)} repeats the id ${species.id} of row ${byId.get(species.id)!.row.number}`;
    warnings.push(leftOut('DUPLICATE_ID', row.number, cause));
  }

  for (const read of byId.values()) {
    const concern = read.row.damage ?? damageInName(read.species.name) ?? read.badTick;
    if (concern !== undefined) warnings.push(kept('SUSPECT_ROW', read.row.number, concern));
  }
  const suspect = convertBareUnits([...byId.values()], table, columns, settings);
  if (suspect)
    warnings.push(
      kept('SUSPECT_ROW', byId.get(suspect.id)!.row.number, warningAboutUnits(suspect)),
    );
  const allWarnings = warnings.concat(addEvolutions(byId, forms, columns));
  allWarnings.sort((a, b) => a.row - b.row);
  return { species: Array.from(byId.values(), ({ species }) => species), warnings: allWarnings };
}
