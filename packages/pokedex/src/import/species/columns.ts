// Chooses the columns of a species file, and says what to do when a needed one is missing.
import { PokedexError } from '../../rules/errors.js';
import { MAX_TYPES } from '../../rules/species.js';
import { ColumnChooser, missing, oneOf, rowWhereDiffer } from '../table/columns.js';
import {
  REQUIRED_FIELDS,
  ROW_COLUMN,
  theColumnsOption,
  type Field,
  type Settings,
} from '../table/options.js';
import type { Column, Table } from '../table/table.js';
import { readId } from '../words/cells.js';
import { isBlank } from '../words/words.js';
import { countTypes } from './types.js';

export interface ChosenColumns extends Record<Exclude<Field, 'types'>, Column | undefined> {
  id: Column;
  name: Column;
  types: Column[];
}

function typeColumns(table: Table, chooser: ColumnChooser): Column[] {
  const named = chooser.fromOptions('types');
  if (named) return named;
  const holds = (count: number, { slot }: Column): boolean =>
    table.rows.some(({ cells }) => countTypes(cells[slot]) === count);
  const withFirst = (...others: Column[]): Column[] => {
    const first = chooser.bestByHeader('types');
    return first ? [first, ...others] : [];
  };
  const second = chooser.bestByHeader('secondType');
  // A column with a vague header, or with none, counts only if it holds a type.
  if (second && (second.meaning!.rank === 0 || holds(1, second))) return withFirst(second);

  // `Type, Type`, pandas' `Type, Type.1` and `types.0, types.1` are the first and the second type.
  const pair = chooser.candidatesFor('types');
  if (pair.length !== 2 || !rowWhereDiffer(table, 'types', pair[0]!, pair[1]!)) return withFirst();
  const combined = pair.filter((column) => holds(2, column));
  return combined.length > 0 ? [oneOf(table, 'types', combined)!] : pair;
}

/** Every field of a species, whether or not the needed ones are there. */
export function findColumns(table: Table, chooser: ColumnChooser): Partial<ChosenColumns> {
  const isBackwards =
    chooser.fromOptions('evolvesFrom')?.length && !chooser.fromOptions('evolvesTo');
  const evolvesTo = isBackwards ? undefined : chooser.one('evolvesTo');
  return {
    id: chooser.one('id'),
    name: chooser.one('name'),
    types: typeColumns(table, chooser),
    height: chooser.one('height'),
    weight: chooser.one('weight'),
    found: chooser.one('found'),
    evolvesTo,
    evolvesFrom: evolvesTo ? undefined : chooser.one('evolvesFrom'),
  };
}

const USE_A_CHECKLIST =
  'To tick off species that are already known, read the file as a checklist, with parseChecklist or pokedex tick';

/** The error for a file whose first row is a species, or `undefined` if it is a header. */
function missingHeader({ headers, columns }: Table): PokedexError | undefined {
  const positionsOf = (fits: (cell: string) => boolean): number[] =>
    headers.flatMap((cell, at) => (fits(cell) ? [at + 1] : []));
  const types = positionsOf((cell) => countTypes(cell) > 0).slice(0, MAX_TYPES);
  // Beside a header for the names, `Fire` heads a column of ticks.
  if (types.length === 0 || columns.some(({ meaning }) => meaning?.role === 'name'))
    return undefined;
  const [id = 1] = positionsOf((cell) => typeof readId(cell) === 'number');
  const [name = 2] = positionsOf((cell) => /\p{L}/u.test(cell) && countTypes(cell) === 0).filter(
    (at) => at !== id,
  );
  // The first species may have one type, where others have two.
  if (types.length === 1 && isBlank(headers[types[0]!] ?? 0)) types.push(types[0]! + 1);
  const flags = [`id=${id}`, `name=${name}`, ...types.map((at) => `types=${at}`)];
  return new PokedexError(
    'MISSING_COLUMN',
    'The header seems to be missing, as the first row holds a species. Add one, such as ' +
      `id,name,${types.length > 1 ? 'type1,type2' : 'type'}, or give the positions with the ` +
      `columns option (--column ${flags.join(' --column ')})`,
  );
}

function missingField(table: Table, field: Field): PokedexError {
  const problem = `No column for the ${field} was recognised`;
  const advice = `Name it, by header or position, with ${theColumnsOption(field)}`;
  if (!table.sample.some((cell) => countTypes(cell) > 0) && table.rows.length > 0) {
    const cause = field === 'types' ? ', as' : ', and';
    return missing(table, `${problem}${cause} no column holds type names`, USE_A_CHECKLIST);
  }
  if (field !== 'id') return missing(table, problem, advice);
  const byRow = `Naming "${ROW_COLUMN}" only counts the rows from 1, and gives no national numbers`;
  return missing(table, problem, `${advice}. ${byRow}. ${USE_A_CHECKLIST}`);
}

/** The columns of a species file, which must have ids, names and types. */
export function chooseColumns(table: Table, settings: Settings): ChosenColumns {
  const chooser = new ColumnChooser(table, settings);
  const lacking = REQUIRED_FIELDS.find(
    (field) => !(field === 'types' ? typeColumns(table, chooser)[0] : chooser.one(field)),
  );
  if (lacking === undefined) return findColumns(table, chooser) as ChosenColumns;
  throw missingHeader(table) ?? missingField(table, lacking);
}
