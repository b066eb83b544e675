import { measureRank } from './measure-headers.js';
import type { Field } from './options.js';
import { HEIGHT, WEIGHT } from './units.js';
import { wordsOfHeader } from './words.js';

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
    /^(national|natl?|n(?=dex$))((poke)?dex)?(id|no|nr|num|number)?$/,
    /^((poke)?dex|species)(id|no|nr|num|number)$/,
    /^(pokemon|poke|pkmn)?(id|no|nr|num|number|idnumber|numero|nummer)$|^(id|numero)pokemon$|^(poke)?dex$/,
    /^(entry|pokedex(entry|index))$/,
  ],
  [
    'name',
    /^(pokemon|poke|pkmn)?(name|nom|nombre|nome)(pokemon)?$/,
    /^(english|eng|en)name$|^names?(english|eng|en)$/,
    /^(pokemon|speciesname)$/,
    /^(identifier|english)$/,
    /^names$/,
    /^species$/,
  ],
  [
    'types',
    /^(pokemon)?(types?|typ|tipo|element)(slot)?(0|1|i|one|a|primary)((type)?name)?$|^(primary|first|1st|main)typ(e|ing)$/,
    /^(pokemon)?(types?|typing|typ|typen|tipos?|typeofpokemon)(en|english)?$/,
  ],
  [
    'secondType',
    /^(pokemon)?(types?|typ|tipo|element)(slot)?(2|ii|two|b|secondary)((type)?name)?$|^(secondary|second|2nd|other|sub)typ(e|ing)$/,
    /^(secondary|second)$/,
  ],
  [
    'found',
    /^(is)?(found|caught)(yn|yesno|x)?$/,
    /^(is)?(captured|owned|obtained|collected|registered|(have|got)(it)?)(yn|yesno|x)?$/,
  ],
  ['evolvesTo', /^evo(lves?)?(in)?to$/, /^(nextevolutions?|evolutions?(next|to)|evos)$/],
  [
    'evolvesFrom',
    /^evo(lve[sd]?)?from(species)?(id)?$/,
    /^((pre|prev|previous)evolutions?|evolutions?(pre|prev|from)|prevo)$/,
  ],
];

const keyOf = (header: string): string => wordsOfHeader(header).join('');

/** What a header usually means. An index (``, `index`, `X`, `Unnamed: 0`) means nothing. */
export function meaningOf(header: string): Meaning | undefined {
  const key = keyOf(header);
  for (const [role, ...names] of USUAL_NAMES) {
    const rank = names.findIndex((name) => name.test(key));
    if (rank !== -1) return { role, rank };
  }
  for (const quantity of [HEIGHT, WEIGHT]) {
    const rank = measureRank(quantity, header);
    if (rank !== undefined) return { role: quantity.field, rank };
  }
  return undefined;
}

/** Whether a header is the one that the caller wrote, give or take case and spacing. */
export function isHeader(header: string, written: string): boolean {
  return header === written || (keyOf(header) !== '' && keyOf(header) === keyOf(written));
}
