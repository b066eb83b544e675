import { UNIT_NAMES } from './vocabulary.js';
import { listed } from './words.js';

/** What stands between a number's whole part and its fraction. */
export type DecimalMark = '.' | ',';

/** Metres, decimetres (PokeAPI's unit), centimetres, millimetres, feet or inches. */
export type HeightUnit = 'm' | 'dm' | 'cm' | 'mm' | 'ft' | 'in';

/** Kilograms, hectograms (PokeAPI's unit), grams, pounds or ounces. */
export type WeightUnit = 'kg' | 'hg' | 'g' | 'lb' | 'oz';

export interface Unit {
  /** In metres or kilograms. */
  readonly size: number;
  readonly isImperial?: true;
}

export interface Quantity<Name extends string = string> {
  readonly field: 'height' | 'weight';
  readonly units: Readonly<Record<Name, Unit>>;
}

export const HEIGHT: Quantity<HeightUnit> = {
  field: 'height',
  units: {
    m: { size: 1 },
    dm: { size: 0.1 },
    cm: { size: 0.01 },
    mm: { size: 0.001 },
    ft: { size: 0.3048, isImperial: true },
    in: { size: 0.0254, isImperial: true },
  },
};

export const WEIGHT: Quantity<WeightUnit> = {
  field: 'weight',
  units: {
    kg: { size: 1 },
    hg: { size: 0.1 },
    g: { size: 0.001 },
    lb: { size: 0.45359237, isImperial: true },
    oz: { size: 0.028349523125, isImperial: true },
  },
};

/** @param spelling - In lower case. */
export function unitSpelled({ units }: Quantity, spelling: string): Unit | undefined {
  const symbols = Object.keys(units) as (HeightUnit | WeightUnit)[];
  return units[symbols.find((symbol) => listed(UNIT_NAMES[symbol]).has(spelling)) ?? ''];
}
