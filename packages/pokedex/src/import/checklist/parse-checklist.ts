import type { Species } from '../../rules/species.js';
import { parseJson } from '../raw/json.js';
import { readText } from '../raw/text.js';
import { checkChecklistOptions, type ParseChecklistOptions } from '../table/options.js';
import { kept, type ImportWarning } from '../table/warnings.js';
import { otherSpeciesDoubt, sheetOf } from './columns.js';
import { settle } from './doubts.js';
import { readJson } from './json.js';
import { readList } from './list.js';
import { numbersDoubt, rowDoubt } from './readings.js';
import { SpeciesIndex } from './species-index.js';
import { readTable } from './table.js';
import { readCsvOrList } from './text.js';

/** What a checklist held. */
export interface ParsedChecklist {
  /** One for each species named, in the file's order. It is found if any of its rows is ticked. */
  marks: {
    /** The species' id. */
    id: number;
    /** Whether it is ticked. */
    found: boolean;
  }[];
  /** In row order. Every row that was left out has one. */
  warnings: ImportWarning[];
}

/** {@link parseChecklist}, with a description of each guess. */
export function readChecklist(
  input: string | Uint8Array,
  species: Iterable<Species>,
  options: ParseChecklistOptions,
): ParsedChecklist & { guesses: string[] } {
  const index = new SpeciesIndex(species);
  const settings = checkChecklistOptions(options);
  const context = { index, settings };
  const text = readText(input, settings.encoding);
  const document = parseJson(text);
  const table = document === undefined ? readCsvOrList(text, context) : readJson(document, context);
  if (table.rows.length === 0) return { marks: [], warnings: table.warnings, guesses: [] };

  const sheet = sheetOf(table, context);
  const otherSpecies = otherSpeciesDoubt(sheet);
  // Tables side by side are refused at once, as they have no one column of ticks to look for.
  settle([otherSpecies]);
  const [readings, doubts] = readTable(sheet) ?? readList(sheet);
  const rowDoubts = readings.map((reading) => rowDoubt(reading, sheet));
  const allDoubts = [otherSpecies].concat(doubts, numbersDoubt(readings, sheet), rowDoubts);
  const [warnings, guesses] = settle(allDoubts, settings.strict);

  const marks = new Map<number, boolean>();
  for (const { row, numbered, named, found } of readings.filter((_, at) => !rowDoubts[at])) {
    const { id } = (numbered ?? named)!;
    marks.set(id, Boolean(found) || marks.get(id) === true);
    if (row.damage !== undefined) warnings.push(kept('SUSPECT_ROW', row.number, row.damage));
  }
  return {
    marks: Array.from(marks, ([id, found]) => ({ id, found })),
    warnings: table.warnings.concat(warnings).sort((a, b) => a.row - b.row),
    guesses,
  };
}

/**
 * Reads which species a list or a sheet has ticked. A row names one by number, by name or both. Names
 * are compared as by `Pokedex.getByName`, and a form such as `Alolan Vulpix` names its species. The
 * ticks are beside the names, or in the column that its header names as such, or else in the only one
 * that holds just ticks and blanks. In a list with no marks, all are found. O(n) in the size of the
 * file and the number of species.
 *
 * @param input - The file's bytes, which lets the encoding be checked, or its text.
 * @param species - What the rows may name, such as `nationalDex()` or a `Pokedex`.
 * @throws `AMBIGUOUS_FILE` if it is unclear what is caught, `MISSING_COLUMN` if no column names
 * species, and `INVALID_ENCODING`, each with the option to set or the line to change; `INVALID_FILE`
 * for an empty file, broken JSON or an unclosed quote; `INVALID_ARGUMENT`; and `LIMIT_EXCEEDED`.
 *
 * @example
 * ```ts
 * import { nationalDex } from '@linkworks/pokedex/data';
 * import { parseChecklist } from '@linkworks/pokedex/import';
 *
 * const sheet = 'Name;Caught\nMr Mime;x\nNidoran F;';
 * const { marks } = parseChecklist(sheet, nationalDex(), { strict: true });
 * console.log(marks); // => [ { id: 122, found: true }, { id: 29, found: false } ]
 * ```
 */
export function parseChecklist(
  input: string | Uint8Array,
  species: Iterable<Species>,
  options: ParseChecklistOptions = {},
): ParsedChecklist {
  const { marks, warnings } = readChecklist(input, species, options);
  return { marks, warnings };
}
