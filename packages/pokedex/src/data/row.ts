import type { PokemonType } from '../rules/pokemon-type.js';

/** One species of the generated table. Its id is its index plus one. */
export type Row = readonly [
  name: string,
  generation: number,
  height: number,
  weight: number,
  types: readonly PokemonType[],
  evolvesTo: readonly number[],
];
