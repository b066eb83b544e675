import { describeLimit } from '@linkworks/engine-kit';
import { PacmanError } from './errors.js';

/** The largest size of a level. */
export const LEVEL_LIMITS = {
  rows: 1024,
  columns: 1024,
  floors: 64,
  tiles: 4_194_304,
  ghosts: 65_536,
} as const;

export type Measure = keyof typeof LEVEL_LIMITS;

/** The error text for the first count that is over its limit, such as "has 65 floors, which…". */
export function excessOf(counts: Partial<Record<Measure, number>>): string | undefined {
  for (const [measure, count] of Object.entries(counts) as [Measure, number][]) {
    const limit = LEVEL_LIMITS[measure];
    if (count > limit) {
      return `has ${count} ${measure}, which is over the limit of ${describeLimit(limit, measure)}`;
    }
  }
  return undefined;
}

export function checkLimits(what: string, counts: Partial<Record<Measure, number>>): void {
  const excess = excessOf(counts);
  if (excess !== undefined) throw new PacmanError('LIMIT_EXCEEDED', `${what} ${excess}`);
}
