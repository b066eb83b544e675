import type { MakeError } from './errors.js';
import { quote } from './quote.js';

/**
 * Run-time checks of arguments, for JavaScript callers. Each returns its value or throws
 * `INVALID_ARGUMENT`. `what` names the argument, as in "hp must be a number, got "7"".
 */
export interface Checks {
  string(value: unknown, what: string): string;
  /** Any number, even NaN. Use it where the rules check the range and throw their own code. */
  number(value: unknown, what: string): number;
  /** A safe integer, within both bounds where they are given. */
  integer(value: unknown, what: string, min?: number, max?: number): number;
  boolean(value: unknown, what: string): boolean;
  /** An object that is neither null nor an array. */
  object<T>(value: T, what: string): T & object;
  /** An options object. A number means no options, since `map` passes an index in that position. */
  options<T>(value: T | number): Partial<T>;
  array<T>(value: T, what: string): T;
  /** An iterable, but not a string: that is nearly always one item passed in place of many. */
  iterable<T>(value: Iterable<T>, what: string): Iterable<T>;
  callback<T>(value: T, what: string): T;
  oneOf<T extends string>(value: unknown, what: string, choices: readonly T[]): T;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isIterable(value: unknown): boolean {
  return (
    typeof value === 'object' &&
    typeof (value as Partial<Iterable<unknown>> | null)?.[Symbol.iterator] === 'function'
  );
}

export function describeInteger(min: number, max: number): string {
  if (max < Number.MAX_SAFE_INTEGER) return `an integer from ${min} to ${max}`;
  return min > Number.MIN_SAFE_INTEGER ? `a safe integer from ${min} up` : 'a safe integer';
}

export function createChecks(makeError: MakeError): Checks {
  const refuse = (value: unknown, what: string, expected: string): never => {
    throw makeError('INVALID_ARGUMENT', `${what} must be ${expected}, got ${quote(value)}`);
  };
  return {
    string: (value, what) => (typeof value === 'string' ? value : refuse(value, what, 'a string')),
    number: (value, what) => (typeof value === 'number' ? value : refuse(value, what, 'a number')),
    integer: (value, what, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) =>
      typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
        ? value + 0 // Turns -0, which JSON cannot hold, into 0.
        : refuse(value, what, describeInteger(min, max)),
    boolean: (value, what) =>
      typeof value === 'boolean' ? value : refuse(value, what, 'true or false'),
    object: (value, what) => (isObject(value) ? value : refuse(value, what, 'an object')),
    options: <T>(value: T | number): Partial<T> =>
      typeof value === 'number'
        ? {}
        : isObject(value)
          ? value
          : refuse(value, 'options', 'an object'),
    array: (value, what) => (Array.isArray(value) ? value : refuse(value, what, 'an array')),
    iterable: (value, what) =>
      isIterable(value) ? value : refuse(value, what, 'an array or another iterable'),
    callback: (value, what) =>
      typeof value === 'function' ? value : refuse(value, what, 'a function'),
    oneOf: (value, what, choices) =>
      choices.find((choice) => choice === value) ??
      refuse(value, what, `one of ${choices.map(quote).join(', ')}`),
  };
}
