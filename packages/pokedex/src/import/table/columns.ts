import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { isMarkOrBlank, readId } from '../words/cells.js';
import { VAGUE_TICKS, type Role } from '../words/vocabulary.js';
import { isBlank } from '../words/words.js';
import {
  ROW_COLUMN,
  theColumnsOption,
  type ColumnRef,
  type Field,
  type Settings,
} from './options.js';
import { filledCells, refersTo, type Column, type Row, type Table } from './table.js';

/** A column headed `species` often holds a category such as "Seed Pokémon", and not a name. */
const CATEGORY = / pok[eé]mon$/i;

const HEADERS_SHOWN = 12;

/** A `MISSING_COLUMN` error that lists the columns that there are. */
export function missing({ headers }: Table, problem: string, advice: string): PokedexError {
  const shown = headers.slice(0, HEADERS_SHOWN).map(quote).join(', ');
  const more = headers.length > HEADERS_SHOWN ? ` and ${headers.length - HEADERS_SHOWN} more` : '';
  const found =
    headers.length === 0 ? 'The file has no columns' : `The columns are ${shown}${more}`;
  return new PokedexError('MISSING_COLUMN', `${problem}. ${found}. ${advice}`);
}

const fieldOf = (role: Role): Field => (role === 'secondType' ? 'types' : role);

/** A cell's value for comparing two columns, or `undefined` if it cannot fill the role. */
function valueFor(role: Role, cell: unknown): unknown {
  if (role === 'id') {
    const id = readId(cell);
    return typeof id === 'number' ? id : undefined;
  }
  const isCategory = role === 'name' && typeof cell === 'string' && CATEGORY.test(cell);
  return isCategory || isBlank(cell) ? undefined : cell;
}

export function rowWhereDiffer(
  { rows }: Table,
  role: Role,
  one: Column,
  other: Column,
): Row | undefined {
  return rows.find(
    ({ cells }) => valueFor(role, cells[one.slot]) !== valueFor(role, cells[other.slot]),
  );
}

/** The first of several columns, provided that it makes no difference which is read. */
export function oneOf(table: Table, role: Role, columns: readonly Column[]): Column | undefined {
  const [first, ...rest] = columns;
  for (const next of rest) {
    const row = rowWhereDiffer(table, role, first!, next);
    if (!row) continue;
    const [one, other] = [first!, next].map(
      ({ header, position }) => `${quote(header)} (column ${position})`,
    );
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `Both ${one!} and ${other!} could be the ${fieldOf(role)}, and they differ in row ${row.number}; ` +
        `choose one by header or position with ${theColumnsOption(fieldOf(role))}`,
    );
  }
  return first;
}

function addRowColumn(table: Table): Column {
  const column = table.addColumn(ROW_COLUMN)!;
  // A row that could not be split still takes its number, or all the later ids would be off.
  let malformed = 0;
  table.rows.forEach(({ number, cells }, index) => {
    while ((table.warnings[malformed]?.row ?? Infinity) < number) malformed++;
    cells[column.slot] = index + malformed + 1;
  });
  return column;
}

function namedColumn(table: Table, field: Field, ref: ColumnRef): Column {
  if (ref === ROW_COLUMN) return addRowColumn(table);
  const exact = table.columns.filter(({ header }) => header === ref);
  const alike = table.columns.filter(({ header, position }) => refersTo(ref, header, position));
  const column = oneOf(table, field, exact.length > 0 ? exact : alike);
  if (column) return column;
  const problem = `There is no column ${quote(ref)} for the ${field}`;
  throw missing(table, problem, `Check ${theColumnsOption(field)}`);
}

/** A vague header counts only above cells that are mostly ticks: `Capture` may head a rate. */
function fitsItsHeader(column: Column, { rows }: Table): boolean {
  const { meaning } = column;
  if (meaning?.role !== 'found' || meaning.rank !== VAGUE_TICKS) return true;
  const cells = filledCells(rows, column);
  return cells.filter(isMarkOrBlank).length * 2 >= cells.length;
}

/** Finds each field's column: the one that the options name, or else the best by its header. */
export class ColumnChooser {
  readonly #table: Table;
  readonly #fromOptions = new Map<Field, Column[]>();

  constructor(table: Table, settings: Settings) {
    this.#table = table;
    for (const [field, refs] of settings.columns) {
      const columns = refs.map((ref) => namedColumn(table, field, ref));
      this.#fromOptions.set(field, columns);
    }
  }

  one(field: Field): Column | undefined {
    return (this.#fromOptions.get(field) ?? [this.bestByHeader(field)])[0];
  }

  /** The columns that the options name for a field. An empty list means that it is ignored. */
  fromOptions(field: Field): Column[] | undefined {
    return this.#fromOptions.get(field);
  }

  /** The columns whose header suggests this role, and that the options give no other. */
  candidatesFor(role: Role): Column[] {
    const taken = [...this.#fromOptions.values()].flat();
    return this.#table.columns.filter(
      (column) =>
        column.meaning?.role === role &&
        !taken.includes(column) &&
        fitsItsHeader(column, this.#table),
    );
  }

  bestByHeader(role: Role): Column | undefined {
    const candidates = this.candidatesFor(role);
    // An `id` that holds slugs, or an empty `height_m`, loses to a column that has values.
    const filled = candidates.filter(({ slot }) =>
      this.#table.rows.some(({ cells }) => valueFor(role, cells[slot]) !== undefined),
    );
    const contenders = filled.length > 0 ? filled : candidates;
    const bestRank = Math.min(...contenders.map(({ meaning }) => meaning!.rank));
    const best = contenders.filter(({ meaning }) => meaning!.rank === bestRank);
    return oneOf(this.#table, role, best);
  }
}
