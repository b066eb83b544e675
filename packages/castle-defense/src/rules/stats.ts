import { quote } from '@linkworks/engine-kit';
import { RealmError } from './errors.js';

export function requireSafe(value: number, what: string): void {
  if (Number.isSafeInteger(value)) return;
  throw new RealmError('INVALID_STAT', `${what} must be a safe integer, got ${quote(value)}`);
}

/** The rule for a new enemy's HP, a new tower's power and uses, and a repair. */
export function requirePositive(value: number, what: string): void {
  requireSafe(value, what);
  if (value < 1) throw new RealmError('INVALID_STAT', `${what} must be at least 1, got ${value}`);
}

/** The error for an operation that would take a stat outside the safe integers. */
export function unsafeResult(what: string, result: bigint): RealmError {
  return new RealmError('INVALID_STAT', `${what} must stay a safe integer, but would be ${result}`);
}
