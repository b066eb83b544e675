import { LIMITS, describeLimit, exceedsLength, hasControl, quote } from '@linkworks/engine-kit';
import { PokedexError, check } from './errors.js';
import { POKEMON_TYPES, type PokemonType } from './pokemon-type.js';

/** What is known about one kind of Pokemon. */
export interface Species {
  /** A safe integer from 0 up, unique within a Pokedex. */
  id: number;
  /** 1 to 1,024 characters, none of them a control character. It is kept exactly as given. */
  name: string;
  /** In metres. Left out when unknown. */
  height?: number;
  /** In kilograms. Left out when unknown. */
  weight?: number;
  /** One type or two, kept in the order given. The same type may appear twice. */
  types: readonly PokemonType[];
  /** The ids that it evolves into directly. They need not be in the Pokedex. */
  evolvesTo?: readonly number[];
}

/** A species to put in a Pokedex. Any {@link Species} or {@link Entry} is one. */
export interface NewEntry extends Species {
  /** Whether it starts as found. `false` by default. */
  found?: boolean;
}

/** A plain copy of a species in a Pokedex. Only the text formatters hide what is not yet found. */
export interface Entry extends Species {
  /** The distinct ids that it evolves into directly, in the order added. */
  evolvesTo: readonly number[];
  /** Whether it has been found. */
  found: boolean;
}

export const MAX_TYPES = 2;

export const isMeasure = (value: number): boolean => Number.isFinite(value) && value >= 0;

export function checkId(id: unknown, what: string): number {
  return check.integer(id, what, 0);
}

export function checkType(type: unknown): PokemonType {
  return check.oneOf(type, 'a type', POKEMON_TYPES);
}

/** Why this text cannot be a name, or `undefined` if it can. */
export function nameFault(
  name: string,
): { code: 'INVALID_NAME' | 'LIMIT_EXCEEDED'; problem: string } | undefined {
  if (exceedsLength(name, LIMITS.nameCharacters)) {
    const limit = describeLimit(LIMITS.nameCharacters, 'characters');
    return { code: 'LIMIT_EXCEEDED', problem: `is over the limit of ${limit}: ${quote(name)}` };
  }
  if (name !== '' && !hasControl(name)) return undefined;
  const problem = `must be one or more characters, none a control character, got ${quote(name)}`;
  return { code: 'INVALID_NAME', problem };
}

function checkName(value: unknown): string {
  const name = check.string(value, 'name');
  const fault = nameFault(name);
  if (fault) throw new PokedexError(fault.code, `name ${fault.problem}`);
  return name;
}

function checkMeasure(value: unknown, what: string): number | undefined {
  if (value === undefined) return undefined;
  const measure = check.number(value, what);
  if (isMeasure(measure)) return measure;
  throw new PokedexError(
    'INVALID_ARGUMENT',
    `${what} must be a finite number from 0 up, got ${measure}`,
  );
}

function checkTypes(types: readonly unknown[]): PokemonType[] {
  const { length } = check.array(types, 'types');
  if (length >= 1 && length <= MAX_TYPES) return [...types].map(checkType);
  throw new PokedexError('INVALID_ARGUMENT', `types must hold one type or two, got ${length}`);
}

export function overLimit(what: 'entries' | 'evolution links'): PokedexError {
  const limit = describeLimit(LIMITS.items, what);
  return new PokedexError('LIMIT_EXCEEDED', `The Pokedex would be over the limit of ${limit}`);
}

function checkEvolutions(ids: readonly unknown[] = []): number[] {
  if (check.array(ids, 'evolvesTo').length === 0) return [];
  const distinct = new Set<number>();
  for (const id of ids) {
    distinct.add(checkId(id, 'an id in evolvesTo'));
    if (distinct.size > LIMITS.items) throw overLimit('evolution links');
  }
  return [...distinct];
}

/** A checked copy, which shares nothing with the caller's object. */
export function checkSpecies(species: NewEntry): Entry {
  check.object(species, 'a species');
  const { id, name, height, weight, types, evolvesTo, found = false } = species;
  return {
    id: checkId(id, 'id'),
    name: checkName(name),
    height: checkMeasure(height, 'height'),
    weight: checkMeasure(weight, 'weight'),
    types: checkTypes(types),
    evolvesTo: checkEvolutions(evolvesTo),
    found: check.boolean(found, 'found'),
  };
}
