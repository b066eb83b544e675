import { PatternError, quote } from './errors.js';

function invalid(name: string, expected: string, value: unknown): PatternError {
  return new PatternError('INVALID_ARGUMENT', `${name} must be ${expected}, not ${quote(value)}`);
}

export function checkString(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw invalid(name, 'a string', value);
}

export function checkItems(items: unknown): void {
  if (typeof (items as Partial<Iterable<unknown>> | null)?.[Symbol.iterator] !== 'function') {
    throw invalid('items', 'iterable', items);
  }
}

export function checkOptions(options: unknown): void {
  if (options !== undefined && (typeof options !== 'object' || options === null)) {
    throw invalid('options', 'an object', options);
  }
}

export function readFlag(name: string, value: unknown = false): boolean {
  if (typeof value !== 'boolean') throw invalid(name, 'true or false', value);
  return value;
}

export function readLimit(limit: number = Infinity): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 0)) return limit;
  throw invalid('limit', 'a whole number, 0 or more', limit);
}

export function checkKeyFunction(key: unknown): void {
  if (key !== undefined && typeof key !== 'function') throw invalid('key', 'a function', key);
}

/** The text that an item is matched by: what `key` gives, or else the item itself. */
export function keyOf<T>(item: T, key: ((item: T) => string) | undefined): string {
  const text = key ? key(item) : item;
  checkString(key ? 'the result of key' : 'without a key function, an item', text);
  return text;
}
