import type { Field } from './options.js';
import { HEIGHT, WEIGHT, unitSpelled, type Quantity, type Unit } from './units.js';
import { plain, wordsOf } from './words.js';

/** What a column can be for. A second type has a column of its own, but is no field of its own. */
export type Role = Field | 'secondType';

export interface Meaning {
  readonly role: Role;
  /** Among columns for one role, the lowest rank wins. */
  readonly rank: number;
}

/** The rank of a column that is known by its place, and not by its header. */
export const LAST_RESORT = 100;

/** The usual names as {@link keyOf} spells them, the most telling first. */
const USUAL_NAMES: readonly (readonly [Role, ...RegExp[]])[] = [
  [
    'id',
    /^((national|natl?)?(poke)?dex|national|natl?|species)(id|no|nr|num|number)$|^(n|nat|national(poke)?)dex$|^(national|nat)$/,
    /^(pokemon|poke|pkmn)?(id|no|nr|num|number|idnumber|numero|nummer)$/,
    /^(pokedex|dex|entry|pokedexentry)$/,
  ],
  [
    'name',
    /^(pokemon|poke|pkmn)?(name|nom|nombre|nome)$/,
    /^(english|eng|en)name$|^names?(english|eng|en)$/,
    /^(pokemon|speciesname)$/,
    /^(identifier|english)$/,
    /^species$/,
  ],
  [
    'types',
    /^(pokemon)?(types?|typ|tipo)(0|1|i|one|a|primary)((type)?name)?$|^(primary|first|1st|main)typ(e|ing)$/,
    /^(pokemon)?(types?|typing|typ|typen|tipos?|typeofpokemon)$/,
  ],
  [
    'secondType',
    /^(pokemon)?(types?|typ|tipo)(2|ii|two|b|secondary)((type)?name)?$|^(secondary|second|2nd|other|sub)typ(e|ing)$/,
  ],
  ['found', /^(is)?(found|caught)$/, /^(is)?(captured|owned|obtained|collected)$/],
  ['evolvesTo', /^evolves?(in)?to$/, /^(nextevolutions?|evolutions?(next|to)|evos)$/],
  [
    'evolvesFrom',
    /^evolve[sd]?from(species)?(id)?$/,
    /^((pre|prev|previous)evolutions?|evolutions?(pre|prev|from)|prevo)$/,
  ],
];

const MEASURE_STEMS = {
  height: /^(pokemon)?(height|taille|altura|altezza|gro(ß|ss|ess)e)/,
  weight: /^(pokemon)?(weight|poids|peso|gewicht)/,
};

/** Nested objects that only group a species' own fields, unlike `ability.name`. */
const GROUP = /^(profile|about|info|details|data|fields|attributes|size|dimensions|physical)\./;

/** A header without case, accents, spacing or punctuation: `Pokédex #` is `pokedexno`. */
export function keyOf(header: string): string {
  // R turns the header `#` into `X.`, whereas `X` is its name for an index.
  if (header === 'X.') return 'no';
  const spelled = plain(header)
    .replace(GROUP, '')
    .replace(/^#\s*(?=\p{L})/u, '');
  return wordsOf(spelled.replace('#', 'no').replace('°', 'o')).join('');
}

/**
 * The unit in `Height (cm)`, `weightkg` or `Size in feet`. It is `'unknown'` for brackets that hold
 * something else.
 */
export function unitInHeader(quantity: Quantity, header: string): Unit | 'unknown' | undefined {
  const suffix = keyOf(header).replace(MEASURE_STEMS[quantity.field], '');
  // Feet and inches together are no one unit: 2.04 may stand for 2'04".
  if (/((ft|feet)(and)?in(ches)?|imperial)$/.test(suffix)) return 'unknown';
  return (
    unitSpelled(quantity, suffix.replace(/^(in|en)(?!$|ch)/, '')) ??
    unitSpelled(quantity, wordsOf(header.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).at(-1) ?? '') ??
    (/[([]/.test(header) ? 'unknown' : undefined)
  );
}

/** A metric column is preferred to one with no unit, and that to an imperial one. */
function measureRank(quantity: Quantity, header: string, key: string): number | undefined {
  const stem = MEASURE_STEMS[quantity.field];
  if (!stem.test(key)) return undefined;
  const unit = unitInHeader(quantity, header);
  if (unit === undefined) return /^(metric)?$/.test(key.replace(stem, '')) ? 2 : undefined;
  if (unit === 'unknown') return 4;
  if (unit.isImperial) return 3;
  return unit.size === 1 ? 0 : 1;
}

/** What a header usually means. An index (``, `index`, `X`, `Unnamed: 0`) means nothing. */
export function meaningOf(header: string): Meaning | undefined {
  const key = keyOf(header);
  for (const [role, ...names] of USUAL_NAMES) {
    const rank = names.findIndex((name) => name.test(key));
    if (rank !== -1) return { role, rank };
  }
  for (const quantity of [HEIGHT, WEIGHT]) {
    const rank = measureRank(quantity, header, key);
    if (rank !== undefined) return { role: quantity.field, rank };
  }
  return undefined;
}

/** Whether a header is the one that the caller wrote, give or take case and spacing. */
export function isHeader(header: string, written: string): boolean {
  return header === written || (keyOf(header) !== '' && keyOf(header) === keyOf(written));
}
