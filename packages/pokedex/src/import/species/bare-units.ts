// A number with no unit after it or in its header is in metres or kilograms, unless the file
// suggests otherwise. Many public files hold PokeAPI's decimetres and hectograms without saying so.
import { isObject, quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import type { NewEntry } from '../../rules/species.js';
import { theOption, type Settings } from '../table/options.js';
import type { Table } from '../table/table.js';
import { unitInHeader } from '../words/headers.js';
import { HEIGHT, WEIGHT, type Quantity, type Unit } from '../words/units.js';
import type { ChosenColumns } from './columns.js';
import { convert } from './measures.js';
import type { ReadRow } from './rows.js';

/** What one column of heights, or of weights, held. */
interface Tally {
  /** The species whose value had no unit. */
  readonly bare: NewEntry[];
  /** How many values had each unit after them. */
  readonly written: Map<Unit, number>;
}

/** A unit that a value seems to be in, and why. */
type Reading = { unit: Unit; evidence: string };

/** The true sizes of species that most files include. Comparing with them reveals a file's unit. */
const KNOWN_SIZES: Readonly<Record<number, { name: string; height: number; weight: number }>> = {
  1: { name: 'bulbasaur', height: 0.7, weight: 6.9 },
  4: { name: 'charmander', height: 0.6, weight: 8.5 },
  7: { name: 'squirtle', height: 0.5, weight: 9 },
  25: { name: 'pikachu', height: 0.4, weight: 6 },
  152: { name: 'chikorita', height: 0.9, weight: 6.4 },
  252: { name: 'treecko', height: 0.5, weight: 5 },
  387: { name: 'turtwig', height: 0.4, weight: 10.2 },
  495: { name: 'snivy', height: 0.6, weight: 8.1 },
  650: { name: 'chespin', height: 0.4, weight: 9 },
  722: { name: 'rowlet', height: 0.3, weight: 1.5 },
  810: { name: 'grookey', height: 0.3, weight: 5 },
  906: { name: 'sprigatito', height: 0.4, weight: 4.1 },
};
const TOLERANCE = 0.05;

/** Real species have a median of about 1 m and 28 kg, and few of either are whole numbers. */
const UNLIKELY = { height: { median: 4, count: 2 }, weight: { median: 200, count: 10 } };

/** For each species of known size in the file, the unit that makes its value right, if any does. */
function unitsFromKnownSizes({ field, units }: Quantity, species: readonly NewEntry[]): Reading[] {
  return species.flatMap(({ id, name, [field]: value }) => {
    const known = KNOWN_SIZES[id];
    if (!known || known.name !== name.toLowerCase()) return [];
    return Object.entries(units)
      .filter(([, { size }]) => Math.abs((value! * size) / known[field] - 1) < TOLERANCE)
      .map(([symbol, unit]) => ({ unit, evidence: `${value!} for ${name} looks like ${symbol}` }));
  });
}

/** The unit that more than half of a column's values have after them. */
function prevailingUnit({ bare, written }: Tally): Unit | undefined {
  const total = [...written.values()].reduce((sum, count) => sum + count, bare.length);
  return [...written].find(([, count]) => count * 2 > total)?.[0];
}

function evidenceFromSpread({ field }: Quantity, species: readonly NewEntry[]): string | undefined {
  const values = species.map((one) => one[field]!);
  const { median, count } = UNLIKELY[field];
  const large = values.filter((value) => value >= median);
  const isUnlikely = values.length >= count && large.length * 2 > values.length;
  if (!isUnlikely || !values.every(Number.isInteger)) return undefined;
  return `its values are whole and large, such as ${large[0]!}`;
}

/** Few species are under 3 dm, and few are 3 m or more. */
const LEAST_IN_DECIMETRES = 3;

/** A tall species, if all values are whole and would be just as plausible in PokeAPI's units. */
function suspectAmong(
  heights: readonly NewEntry[],
  weights: readonly NewEntry[],
): NewEntry | undefined {
  const areWhole =
    heights.every(({ height }) => Number.isInteger(height)) &&
    weights.every(({ weight }) => Number.isInteger(weight));
  const tall = heights.filter(({ height }) => height! >= LEAST_IN_DECIMETRES);
  return areWhole && weights.length > 0 && tall.length * 2 >= heights.length ? tall[0] : undefined;
}

/** Why a column's bare values may not be in metres or kilograms. */
function evidenceAgainstMetric(
  quantity: Quantity,
  tally: Tally,
  otherEvidence?: string,
): string | undefined {
  const readings = unitsFromKnownSizes(quantity, tally.bare);
  if (readings.length > 0) return readings.find(({ unit }) => unit.size !== 1)?.evidence;
  const usual = prevailingUnit(tally);
  if (usual && usual.size !== 1)
    return `${tally.bare[0]![quantity.field]!} has none, unlike most of its values`;
  return evidenceFromSpread(quantity, tally.bare) ?? otherEvidence;
}

/** PokeAPI's own records are recognised by the shape of their `types`. */
function hasPokeApiTypes({ rows }: Table, columns: ChosenColumns): boolean {
  const types = rows[0]?.cells[columns.types[0]!.slot];
  const first: unknown = Array.isArray(types) ? types[0] : undefined;
  return isObject(first) && isObject(first['type']);
}

/** Gathers a column's values, as the unit of the bare ones can be judged only once all are known. */
function tallyOf({ field }: Quantity, rows: readonly ReadRow[]): Tally {
  const bare: NewEntry[] = [];
  const written = new Map<Unit, number>();
  for (const { species, measures } of rows) {
    const measure = measures[field];
    if (measure?.unit) written.set(measure.unit, (written.get(measure.unit) ?? 0) + 1);
    else if (measure) bare.push(species);
  }
  return { bare, written };
}

/**
 * Converts the bare values in place, or throws if their unit is unclear.
 *
 * @returns A species to warn about, if the values are a little suspect but not enough to refuse.
 */
export function convertBareUnits(
  rows: readonly ReadRow[],
  table: Table,
  columns: ChosenColumns,
  settings: Settings,
): NewEntry | undefined {
  const tallies = { height: tallyOf(HEIGHT, rows), weight: tallyOf(WEIGHT, rows) };
  const isFromPokeApi =
    hasPokeApiTypes(table, columns) &&
    [HEIGHT, WEIGHT].every(({ field }) =>
      tallies[field].bare.every((one) => Number.isInteger(one[field])),
    );

  function settle(quantity: Quantity, pokeApiUnit: Unit, otherEvidence?: string): Unit | undefined {
    const { field, units } = quantity;
    const column = columns[field];
    const tally = tallies[field];
    if (!column || tally.bare.length === 0) return prevailingUnit(tally);
    const chosen = settings[`${field}Unit`];
    const unit = chosen ? units[chosen] : unitInHeader(quantity, column.header);
    if (typeof unit === 'object') return unit;
    if (isFromPokeApi) return pokeApiUnit;

    const evidence =
      unit === 'unknown'
        ? 'its header names none that is known, or more than one'
        : evidenceAgainstMetric(quantity, tally, otherEvidence);
    if (evidence === undefined) return undefined;
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `The unit of ${quote(column.header)} is unclear: ${evidence}. ` +
        `Set ${theOption(`${field}Unit`)} to one of ${Object.keys(units).join(', ')}`,
    );
  }

  const height = settle(HEIGHT, HEIGHT.units.dm);
  const goesWithKilograms = height !== HEIGHT.units.dm && !height?.isImperial;
  const evidence = goesWithKilograms ? undefined : 'the heights are not in metres';
  const weight = settle(WEIGHT, WEIGHT.units.hg, evidence);
  if (height) for (const one of tallies.height.bare) one.height = convert(one.height!, height);
  if (weight) for (const one of tallies.weight.bare) one.weight = convert(one.weight!, weight);
  if (height ?? weight) return undefined;
  return suspectAmong(tallies.height.bare, tallies.weight.bare);
}
