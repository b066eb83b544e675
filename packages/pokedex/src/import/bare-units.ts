// A number with no unit after it or in its header is in metres or kilograms, unless the file gives
// reason to doubt that. Many public files hold PokeAPI's decimetres and hectograms without saying so.
import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../rules/errors.js';
import type { NewEntry } from '../rules/species.js';
import { isObject } from './cells.js';
import type { ChosenColumns } from './columns.js';
import { unitInHeader } from './headers.js';
import { convert } from './measures.js';
import { theOption, type Settings } from './options.js';
import type { Table } from './table.js';
import { HEIGHT, WEIGHT, type Quantity, type Unit } from './units.js';

/** The species whose height, or weight, was a bare number and is not yet converted. */
export type BareValues = Record<Quantity['field'], NewEntry[]>;

/** A few species that most files have, whose true size gives the unit away. */
const YARDSTICKS: Readonly<Record<number, { name: string; height: number; weight: number }>> = {
  1: { name: 'bulbasaur', height: 0.7, weight: 6.9 },
  4: { name: 'charmander', height: 0.6, weight: 8.5 },
  7: { name: 'squirtle', height: 0.5, weight: 9 },
  25: { name: 'pikachu', height: 0.4, weight: 6 },
};
const TOLERANCE = 0.05;

/** Real species have a median of about 1 m and 28 kg, and few of either are whole numbers. */
const UNLIKELY = {
  height: { median: 4, count: 2 },
  weight: { median: 200, count: 10 },
};

function doubtFromYardstick(
  { field, units }: Quantity,
  species: readonly NewEntry[],
): string | undefined {
  for (const { id, name, [field]: value } of species) {
    const yardstick = YARDSTICKS[id];
    if (yardstick?.name !== name.toLowerCase()) continue;
    const fits = ({ size }: Unit): boolean =>
      Math.abs((value! * size) / yardstick[field] - 1) < TOLERANCE;
    const [unit] = Object.entries(units).find(([, other]) => other.size !== 1 && fits(other)) ?? [];
    if (unit !== undefined) return `${value!} for ${name} looks like ${unit}`;
  }
  return undefined;
}

function doubtFromSpread({ field }: Quantity, species: readonly NewEntry[]): string | undefined {
  const values = species.map((one) => one[field]!);
  const { median, count } = UNLIKELY[field];
  const large = values.filter((value) => value >= median);
  if (values.length < count || large.length * 2 <= values.length) return undefined;
  return values.every(Number.isInteger)
    ? `its values are whole and large, such as ${large[0]!}`
    : undefined;
}

/** PokeAPI's own records are known by their types, and their units are documented. */
function isFromPokeApi({ rows }: Table, columns: ChosenColumns, bare: BareValues): boolean {
  const types = rows[0]?.cells[columns.types[0]!.slot];
  const first: unknown = Array.isArray(types) ? types[0] : undefined;
  return (
    isObject(first) &&
    isObject(first['type']) &&
    bare.height.every(({ height }) => Number.isInteger(height)) &&
    bare.weight.every(({ weight }) => Number.isInteger(weight))
  );
}

/** Converts the bare values in place, or throws if their unit is in doubt. */
export function convertBareValues(
  bare: BareValues,
  table: Table,
  columns: ChosenColumns,
  settings: Settings,
): void {
  const fromPokeApi = isFromPokeApi(table, columns, bare);

  function settle(quantity: Quantity, pokeApiUnit: Unit, otherDoubt?: string): Unit | undefined {
    const { field, units } = quantity;
    const column = columns[field];
    if (!column) return undefined;
    const chosen = settings[`${field}Unit`];
    const unit = chosen ? units[chosen] : unitInHeader(quantity, column.header);
    if (typeof unit === 'object') return unit;
    if (bare[field].length === 0) return undefined;
    if (fromPokeApi) return pokeApiUnit;

    const doubt =
      unit === 'unknown'
        ? 'its header names none that is known'
        : (doubtFromYardstick(quantity, bare[field]) ??
          doubtFromSpread(quantity, bare[field]) ??
          otherDoubt);
    if (doubt === undefined) return undefined;
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `The unit of ${quote(column.header)} is unclear: ${doubt}. ` +
        `Set ${theOption(`${field}Unit`)} to one of ${Object.keys(units).join(', ')}`,
    );
  }

  const height = settle(HEIGHT, HEIGHT.units.dm);
  const goesWithKilograms = height !== HEIGHT.units.dm && !height?.isImperial;
  const weight = settle(
    WEIGHT,
    WEIGHT.units.hg,
    goesWithKilograms ? undefined : 'the heights are not in metres',
  );
  if (height) for (const one of bare.height) one.height = convert(one.height!, height);
  if (weight) for (const one of bare.weight) one.weight = convert(one.weight!, weight);
}
