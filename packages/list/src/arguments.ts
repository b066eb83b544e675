import { invalidArgument } from './errors.js';

export function checkFunction(value: unknown): void {
  if (typeof value !== 'function') throw invalidArgument('a function', value);
}

export function checkIterable<T>(values: Iterable<T>): Iterable<T> {
  if (typeof (values as Partial<Iterable<T>> | null)?.[Symbol.iterator] !== 'function') {
    throw invalidArgument('an iterable', values);
  }
  return values;
}

/** Reads an index as Array does: fractions are cut, NaN is 0, and a negative one counts back. */
export function toPosition(index: number | undefined = 0, size: number): number {
  if (typeof index !== 'number') throw invalidArgument('a number', index);
  const whole = Math.trunc(index) || 0;
  return whole < 0 ? whole + size : whole;
}
