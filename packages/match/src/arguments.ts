import { PatternError, quote } from './errors.js';

const MAX_PATTERN_LENGTH = 65_536;

export function invalid(name: string, expected: string, value: unknown): PatternError {
  return new PatternError('INVALID_ARGUMENT', `${name} must be ${expected}, not ${quote(value)}`);
}

export function checkString(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw invalid(name, 'a string', value);
}

/** Checks a pattern's type and length, which do not depend on its syntax. */
export function checkPattern(pattern: string): void {
  checkString('pattern', pattern);
  if (pattern.length <= MAX_PATTERN_LENGTH) return;
  // A character takes one or two UTF-16 units, so this slice is long enough to decide.
  if (Array.from(pattern.slice(0, 2 * MAX_PATTERN_LENGTH + 1)).length > MAX_PATTERN_LENGTH) {
    throw new PatternError(
      'LIMIT_EXCEEDED',
      `pattern ${quote(pattern)} is longer than the limit of 65,536 characters`,
    );
  }
}

export function checkIterable(name: string, value: unknown): void {
  if (typeof (value as Partial<Iterable<unknown>> | null)?.[Symbol.iterator] !== 'function') {
    throw invalid(name, 'iterable', value);
  }
}

export function readFlag(name: string, value: unknown, otherwise: boolean): boolean {
  if (value === undefined) return otherwise;
  if (typeof value !== 'boolean') throw invalid(name, 'true or false', value);
  return value;
}

export function readCount(name: string, value: number | undefined, otherwise: number): number {
  if (value === undefined) return otherwise;
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return value;
  throw invalid(name, 'a whole number, 0 or more', value);
}

export function checkOptionalFunction(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') throw invalid(name, 'a function', value);
}

/** The text that an item is matched by: what `key` gives, or else the item itself. */
export function keyOf<T>(item: T, key: ((item: T) => string) | undefined): string {
  const text = key ? key(item) : item;
  checkString(key ? 'the result of key' : 'without a key function, an item', text);
  return text;
}
