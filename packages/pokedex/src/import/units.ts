/** Metres, decimetres (PokeAPI's unit), centimetres, millimetres, feet or inches. */
export type HeightUnit = 'm' | 'dm' | 'cm' | 'mm' | 'ft' | 'in';

/** Kilograms, hectograms (PokeAPI's unit), grams, pounds or ounces. */
export type WeightUnit = 'kg' | 'hg' | 'g' | 'lb' | 'oz';

export interface Unit {
  /** In metres or kilograms. */
  readonly size: number;
  readonly spellings: RegExp;
  readonly isImperial?: true;
}

export interface Quantity<Name extends string = string> {
  readonly field: 'height' | 'weight';
  readonly units: Readonly<Record<Name, Unit>>;
}

export const HEIGHT: Quantity<HeightUnit> = {
  field: 'height',
  units: {
    m: { size: 1, spellings: /^(m|met(er|re|ro)s?)$/ },
    dm: { size: 0.1, spellings: /^(dm|decimet(er|re)s?)$/ },
    cm: { size: 0.01, spellings: /^(cm|centimet(er|re)s?)$/ },
    mm: { size: 0.001, spellings: /^(mm|millimet(er|re)s?)$/ },
    ft: { size: 0.3048, spellings: /^(ft|feet|foot|')$/, isImperial: true },
    in: { size: 0.0254, spellings: /^(in|inch|inches|"|'')$/, isImperial: true },
  },
};

export const WEIGHT: Quantity<WeightUnit> = {
  field: 'weight',
  units: {
    kg: { size: 1, spellings: /^(kg|kilo|kilogram(me)?)s?$/ },
    hg: { size: 0.1, spellings: /^(hg|hectogram(me)?s?)$/ },
    g: { size: 0.001, spellings: /^(g|gram(me)?s?)$/ },
    lb: { size: 0.45359237, spellings: /^(lb|pound)s?$/, isImperial: true },
    oz: { size: 0.028349523125, spellings: /^(oz|ounces?)$/, isImperial: true },
  },
};

/** @param spelling - In lower case. */
export function unitSpelled({ units }: Quantity, spelling: string): Unit | undefined {
  return Object.values(units).find(({ spellings }) => spellings.test(spelling));
}
