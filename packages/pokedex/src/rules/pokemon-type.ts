/** The 18 types in alphabetical order. A type's index is its number at the console. */
export const POKEMON_TYPES = /* @__PURE__ */ Object.freeze([
  'bug',
  'dark',
  'dragon',
  'electric',
  'fairy',
  'fighting',
  'fire',
  'flying',
  'ghost',
  'grass',
  'ground',
  'ice',
  'normal',
  'poison',
  'psychic',
  'rock',
  'steel',
  'water',
] as const);

/** One of {@link POKEMON_TYPES}. */
export type PokemonType = (typeof POKEMON_TYPES)[number];
