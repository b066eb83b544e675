import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { nameKey } from '../../rules/fold.js';
import type { Species } from '../../rules/species.js';
import { ColumnChooser } from '../table/columns.js';
import {
  checkChecklistOptions,
  theColumnsOption,
  type ParseChecklistOptions,
} from '../table/options.js';
import type { Column, Row, Table } from '../table/table.js';
import { kept, leftOut, type ImportWarning } from '../table/warnings.js';
import { BadCell, isTick, plainTextOf, readFound } from '../words/cells.js';
import { isFormOf } from '../words/forms.js';
import { meaningOf, meansNotCaught } from '../words/headers.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import {
  askForTicks,
  checkOneSpeciesPerRow,
  filledCells,
  findNamedTicks,
  findNamingColumns,
  findUnnamedTicks,
  hasNoHeader,
  isCountOrDate,
  labelOf,
  type NamingColumns,
} from './columns.js';
import { readSheet } from './layout.js';
import { readList } from './list.js';
import { checkCrosses, checkOnlyNoes, unclearRow, type Reading } from './marks.js';
import { SpeciesIndex } from './species-index.js';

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

type Identity = Omit<Reading, 'found'>;

const isSpecies = ({ numbered, named }: Identity): boolean => (numbered ?? named) !== undefined;

const namingCells = ({ cells }: Row, { id, name }: NamingColumns): unknown[] =>
  [id, name].flatMap((column) => (column ? [cells[column.slot]] : []));

function identify(row: Row, naming: NamingColumns, index: SpeciesIndex): Identity {
  const cells = namingCells(row, naming);
  const [numbered, named] = [index.byNumber(cells[0]), index.byName(cells.at(-1))];
  if (
    !named &&
    listed(CHECKLIST_WORDS.total).has(plainTextOf(cells.at(-1))?.replace(':', '') ?? '')
  )
    return { row };
  // A column on its own may mix numbers and names.
  return { row, numbered, named: cells.length === 1 && numbered ? undefined : named };
}

/** Whether a row has both a known number and a known name, and they are or are not one species. */
function agreementOf({ numbered, named }: Identity): boolean | undefined {
  if (!numbered || !named) return undefined;
  return (
    numbered === named ||
    nameKey(numbered.name) === nameKey(named.name) ||
    isFormOf(numbered.name, named.name)
  );
}

/** Refuses a row without a species that changes what the ticks below it mean, such as `Name,Missing`. */
function checkHeadings(
  table: Table,
  identities: readonly Identity[],
  naming: NamingColumns,
  ticks: Column,
  index: SpeciesIndex,
): void {
  const { slot, header } = (naming.name ?? naming.id)!;
  const others = identities
    .slice(0, identities.findLastIndex(isSpecies) + 1)
    .filter((identity) => !isSpecies(identity));
  for (const { number, cells } of [...table.titles, ...others.map(({ row }) => row)]) {
    const [name = '', tick = ''] = [slot, ticks.slot].map((at) => plainTextOf(cells[at]));
    const text = cells
      .filter((cell) => typeof cell === 'string')
      .join(' ')
      .trim();
    const isNewHeader =
      name === plainTextOf(header) &&
      name !== '' &&
      tick !== '' &&
      tick !== plainTextOf(ticks.header) &&
      meaningOf(tick)?.role !== 'found';
    const isNegative =
      hasNoHeader(ticks) &&
      meansNotCaught(text) &&
      !(isTick(tick) && tick !== '' && index.resemblesName(name));
    if (isNewHeader || isNegative)
      throw unclearRow(number, text, 'which may change what the ticks below it mean');
  }
}

/** @param isNamed - Whether a header or an option says that the column has the ticks. */
function readTicks(identities: readonly Identity[], ticks: Column, isNamed: boolean): Reading[] {
  const hasNames = identities.filter(({ named }) => named).length * 2 > identities.length;
  const readings = identities.map((identity) => {
    const cell = identity.row.cells[ticks.slot];
    // In a sheet of names, a row of just two numbers is a row of totals.
    const mayCount =
      isNamed &&
      (!hasNames ||
        identity.named !== undefined ||
        identity.row.cells.some((other) => /\p{L}/u.test(plainTextOf(other) ?? '')));
    return { ...identity, found: (mayCount && isCountOrDate(cell)) || readFound(cell) };
  });
  const species = readings.filter(isSpecies);
  const cells = species.map(({ row }) => row.cells[ticks.slot]);
  const unread = species.filter(({ found }) => found instanceof BadCell);
  if (unread.length * 2 > cells.filter((cell) => !isBlank(cell)).length) {
    const { number, cells } = unread[0]!.row;
    throw askForTicks(
      `Most cells of ${labelOf(ticks)} are not yes or no, such as ${quote(cells[ticks.slot])} in row ${number}`,
    );
  }
  checkCrosses(cells);
  if (hasNoHeader(ticks) && !isNamed)
    checkOnlyNoes(readings.map(({ row }) => row.cells[ticks.slot]));
  return readings;
}

const describeMismatch = ({ numbered, named }: Identity): string =>
  `${numbered!.id} is ${quote(numbered!.name)}, but ${quote(named!.name)} is ${named!.id}`;

function checkNumbers(readings: readonly Reading[], { name }: NamingColumns): void {
  const mismatches = readings.filter((reading) => agreementOf(reading) === false);
  if (mismatches.length <= readings.filter(agreementOf).length) return;
  const names = name && !hasNoHeader(name) ? `names under ${labelOf(name)}` : 'names';
  throw new PokedexError(
    'AMBIGUOUS_FILE',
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
  if (!chooser.named('name'))
    checkOneSpeciesPerRow(
      table,
      naming,
      index,
      !chooser.named('found')?.length &&
        chooser.candidatesFor('found').every((column) => column === naming.name),
    );
  const identities = table.rows.map((row) => identify(row, naming, index));
  const speciesRows = identities
    .filter(
      (identity) =>
        isSpecies(identity) ||
        index.mentionIn(plainTextOf(namingCells(identity.row, naming).at(-1)) ?? ''),
    )
    .map(({ row }) => row);
  const named = findNamedTicks(table, chooser, naming);
  const unnamed =
    named || chooser.named('found') || speciesRows.length === 0
      ? undefined
      : findUnnamedTicks(table, naming, speciesRows);
  const ticks = named ?? unnamed?.column;
  if (ticks && !chooser.named('found')) checkHeadings(table, identities, naming, ticks, index);
  const readings = ticks
    ? readTicks(identities, ticks, ticks === named)
    : readList(table, naming, index, settings);
  checkNumbers(readings, naming);

  const guess = (what: string, advice: string): void => {
    if (settings.strict)
      throw new PokedexError('AMBIGUOUS_FILE', `It is only a guess that ${what}. ${advice}`);
    onGuess?.(`guessed that ${what}. ${advice}`);
  };
  if (unnamed?.isGuess) {
    guess(
      `${labelOf(unnamed.column)} says what is caught`,
      `Name the column of ticks with ${theColumnsOption('found')}. If every row is caught, say so with ${theColumnsOption('found', '')}`,
    );
  }
  const numbers = unconfirmedNumbers(table, readings, naming);
  if (numbers && !chooser.named('id')?.length && chooser.named('name')?.length !== 0) {
    guess(
      `${labelOf(numbers)} holds national numbers, as no name confirms them`,
      `If it does, name it with ${theColumnsOption('id')}`,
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
