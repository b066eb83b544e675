/**
 * The {@link Pokedex} engine. It holds no species of its own: bring yours, or take them from
 * `@linkworks/pokedex/data` or `@linkworks/pokedex/import`.
 *
 * @packageDocumentation
 */
export type { Listener, RestoredEvent } from '@linkworks/engine-kit';
export { PokedexError, type PokedexErrorCode } from './rules/errors.js';
export type { PokedexEvent } from './rules/events.js';
export type { ExploreOptions } from './rules/explore.js';
export type { EvolutionTree } from './rules/evolutions.js';
export { Pokedex, type SearchOptions } from './rules/pokedex.js';
export { POKEMON_TYPES, type PokemonType } from './rules/pokemon-type.js';
export type { PokedexSnapshot } from './rules/snapshot.js';
export type { Entry, NewEntry, Species } from './rules/species.js';
