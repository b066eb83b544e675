import { LIMITS, describeLimit } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';

export const MAX_COLUMNS = 65_536;

export function tooLarge(limit: number, unit: string): PokedexError {
  const message = `The file is over the limit of ${describeLimit(limit, unit)}`;
  return new PokedexError('LIMIT_EXCEEDED', message);
}

/** Throws if there are more rows or links than a Pokedex could hold. */
export function checkCount(count: number, unit = 'rows'): void {
  if (count > LIMITS.items) throw tooLarge(LIMITS.items, unit);
}
