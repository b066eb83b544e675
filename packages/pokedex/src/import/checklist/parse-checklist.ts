import { quote } from '@linkworks/engine-kit';
import type { Species } from '../../rules/species.js';
import { ColumnChooser } from '../table/columns.js';
import {
  checkChecklistOptions,
  isIgnored,
  theColumnsOption,
  type ParseChecklistOptions,
} from '../table/options.js';
import { filledCells, type Column, type Row, type Table } from '../table/table.js';
import { kept, leftOut, type ImportWarning } from '../table/warnings.js';
import { BadCell, isTick, plainTextOf } from '../words/cells.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import {
  checkOneSpeciesPerRow,
  findNamingColumns,
  hasNoHeader,
  labelOf,
  type NamingColumns,
} from './columns.js';
import { readSheet } from './layout.js';
import { readList } from './list.js';
import { OR_ALL_CAUGHT, agreementOf, ambiguous, type Identity, type Reading } from './reading.js';
import { SpeciesIndex } from './species-index.js';
import { NAME_THE_TICKS, findTicks, readTicks } from './ticks.js';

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

const namingCells = ({ cells }: Row, { id, name }: NamingColumns): unknown[] =>
  [id, name].flatMap((column) => (column ? [cells[column.slot]] : []));

function identifyRow(row: Row, naming: NamingColumns, index: SpeciesIndex): Identity {
  const cells = namingCells(row, naming);
  const [numbered, named] = [index.byNumber(cells[0]), index.byName(cells.at(-1))];
  const label = plainTextOf(cells.at(-1))?.replace(':', '') ?? '';
  if (!named && listed(CHECKLIST_WORDS.total).has(label)) return { row };
  // A column on its own may mix numbers and names.
  return { row, numbered, named: cells.length === 1 && numbered ? undefined : named };
}

const describeMismatch = ({ numbered, named }: Identity): string =>
  `${numbered!.id} is ${quote(numbered!.name)}, but ${quote(named!.name)} is ${named!.id}`;

function checkNumbers(readings: readonly Reading[], { name }: NamingColumns): void {
  const mismatches = readings.filter((reading) => agreementOf(reading) === false);
  if (mismatches.length <= readings.filter(agreementOf).length) return;
  const names = name && !hasNoHeader(name) ? `names under ${labelOf(name)}` : 'names';
  throw ambiguous(
    `Most numbers disagree with the ${names}: in row ${mismatches[0]!.row.number}, ${describeMismatch(mismatches[0]!)}. ` +
      `If they are not national numbers, ignore them with ${theColumnsOption('id', '')}`,
  );
}

/** The column whose numbers decide some row's species though no name confirms any of them. */
function unconfirmedNumbers(
  table: Table,
  readings: readonly Reading[],
  { id, name }: NamingColumns,
): Column | undefined {
  if (readings.some(agreementOf) || !readings.some(({ numbered }) => numbered)) return undefined;
  if (id) return id.meaning?.rank === 0 ? undefined : id;
  if (readings.some(({ numbered, hasUnknownName }) => numbered && hasUnknownName)) return name;
  // With no header, numbers and ticks alone are a plain list.
  const hasText = (column: Column): boolean =>
    column !== name && !filledCells(table.rows, column).every(isTick);
  return hasNoHeader(name!) && table.columns.some(hasText) ? name : undefined;
}

function collect(
  table: Table,
  readings: readonly Reading[],
  naming: NamingColumns,
): ParsedChecklist {
  const marks = new Map<number, boolean>();
  const warnings = [...table.warnings];
  for (const reading of readings) {
    const { row, numbered, named, found } = reading;
    const id = (numbered ?? named)?.id;
    if (id === undefined) {
      const shown = namingCells(row, naming)
        .filter((cell) => !isBlank(cell))
        .map(quote)
        .join(' or ');
      warnings.push(
        leftOut(
          'UNKNOWN_SPECIES',
          row.number,
          shown ? `no species is known as ${shown}` : 'it names no species',
        ),
      );
    } else if (agreementOf(reading) === false) {
      warnings.push(leftOut('SPECIES_MISMATCH', row.number, describeMismatch(reading)));
    } else if (found instanceof BadCell) {
      warnings.push(
        leftOut(
          'INVALID_VALUE',
          row.number,
          `its tick ${found.problem}; ${theColumnsOption('found')} can choose another column`,
        ),
      );
    } else {
      marks.set(id, found || marks.get(id) === true);
      if (row.damage !== undefined) warnings.push(kept('SUSPECT_ROW', row.number, row.damage));
    }
  }
  return {
    marks: Array.from(marks, ([id, found]) => ({ id, found })),
    warnings: warnings.sort((a, b) => a.row - b.row),
  };
}

/** {@link parseChecklist}, which also passes a description of each guess to `onGuess`. */
export function readChecklist(
  input: string | Uint8Array,
  species: Iterable<Species>,
  options: ParseChecklistOptions,
  onGuess?: (guess: string) => void,
): ParsedChecklist {
  const index = new SpeciesIndex(species);
  const settings = checkChecklistOptions(options);
  const table = readSheet(input, settings, index);
  const chooser = new ColumnChooser(table, settings);
  if (table.rows.length === 0) return { marks: [], warnings: table.warnings };

  const naming = findNamingColumns(table, chooser, index);
  checkOneSpeciesPerRow(table, chooser, naming, index);
  // A plain list has no columns to look for, and finds its own species.
  const identities =
    table.columns.length > 1 ? table.rows.map((row) => identifyRow(row, naming, index)) : [];
  const ticks = findTicks(table, chooser, naming, identities, index);
  const readings = ticks
    ? readTicks(identities, ticks, index)
    : readList(table, naming, index, settings);
  checkNumbers(readings, naming);

  const guess = (what: string, advice: string): void => {
    if (settings.strict) throw ambiguous(`It is only a guess that ${what}. ${advice}`);
    onGuess?.(`guessed that ${what}. ${advice}`);
  };
  if (ticks?.source === 'guess') {
    guess(`${labelOf(ticks.column)} says what is caught`, `${NAME_THE_TICKS}. ${OR_ALL_CAUGHT}`);
  }
  const numbers = unconfirmedNumbers(table, readings, naming);
  if (numbers && !chooser.fromOptions('id')?.length && !isIgnored(settings, 'name')) {
    guess(
      `${labelOf(numbers)} holds national numbers, as no name confirms them`,
      `If it does, name it with ${theColumnsOption('id')}. If the numbers are regional, add a column of English names`,
    );
  }
  return collect(table, readings, naming);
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
  return readChecklist(input, species, options);
}
