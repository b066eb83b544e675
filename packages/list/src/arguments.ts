import { invalidArgument } from './errors.js';
import type { ListNode } from './node.js';

export function checkFunction(value: unknown): void {
  if (typeof value !== 'function') throw invalidArgument('a function', value);
}

export function checkIterable<T>(values: Iterable<T>): Iterable<T> {
  if (typeof (values as Partial<Iterable<T>> | null)?.[Symbol.iterator] !== 'function') {
    throw invalidArgument('an iterable', values);
  }
  return values;
}

/** Reads a number as Array's methods do: fractions are truncated, and NaN is 0. */
export function toInteger(value: number | undefined = 0): number {
  if (typeof value !== 'number') throw invalidArgument('a number', value);
  return Math.trunc(value) || 0;
}

/** A negative index counts back from the end. */
export function toPosition(index: number | undefined, size: number): number {
  const whole = toInteger(index);
  return whole < 0 ? whole + size : whole;
}

/**
 * Reads `{ before }`. A bare node or `{ after }` is refused, or it would silently mean "at the
 * end".
 */
export function readBefore<T>(options: { before?: ListNode<T> }): ListNode<T> | undefined {
  if (Object(options) !== options || Object.keys(options).some((key) => key !== 'before')) {
    throw invalidArgument('options of the form { before: node }', options);
  }
  return options.before;
}
