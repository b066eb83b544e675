import { quote } from '@linkworks/engine-kit';
import type { PatternError } from '@linkworks/match';
import type { NameIndex, Named } from '../storage/index.js';
import { RealmError } from './errors.js';
import type { Target } from './types.js';

export function checkTarget(target: unknown): Target {
  if (typeof target === 'string') return target;
  const name = (target as { name?: unknown } | null | undefined)?.name;
  if (typeof target === 'object' && typeof name === 'string') return { name };
  const message = `target must be a search term or { name: string }, got ${quote(target)}`;
  throw new RealmError('INVALID_ARGUMENT', message);
}

/** The matches, in name order. */
export function findTarget<T extends Named>(index: NameIndex<T>, target: Target): T[] {
  if (typeof target !== 'string') {
    const match = index.get(target.name);
    return match ? [match] : [];
  }
  try {
    return index.search(target);
  } catch (error) {
    const { code, message, position } = error as PatternError;
    throw new RealmError(code, message, { position });
  }
}
