import { describe, expect, test } from 'vitest';
import { LIMITS, createChecks, describeLimit, exceedsLength, quote } from '../src/index.js';
import { makeError } from './helpers.js';

describe('quote', () => {
  test.each([
    ['Orc', '"Orc"'],
    ['\u001b[2J\u009b\u007f\u202e\n', '"\\u001b[2J\\u009b\\u007f\\u202e\\n"'],
    ['x'.repeat(61), `"${'x'.repeat(60)}…"`],
    [7n, '7n'],
    [NaN, 'NaN'],
    [null, 'null'],
    [undefined, 'undefined'],
    [[], 'an array'],
    [Object.create(null), 'an object'],
    [Symbol('\u001b'), 'a symbol'],
  ])('shows case %# as plain, short text', (value, shown) => {
    expect(quote(value)).toBe(shown);
  });
});

describe('argument checks', () => {
  const check = createChecks(makeError);

  test.each([
    [() => check.string(1, 'x'), 'x must be a string, got 1'],
    [() => check.number('1', 'x'), 'x must be a number, got "1"'],
    [() => check.integer(2 ** 53, 'x'), 'x must be a safe integer, got 9007199254740992'],
    [() => check.integer(-1, 'x', 0), 'x must be a safe integer from 0 up, got -1'],
    [() => check.integer(4, 'x', 1, 3), 'x must be an integer from 1 to 3, got 4'],
    [() => check.boolean(0, 'x'), 'x must be true or false, got 0'],
    [() => check.object([], 'x'), 'x must be an object, got an array'],
    [() => check.array({}, 'x'), 'x must be an array, got an object'],
    [() => check.iterable('ab', 'x'), 'x must be an array or another iterable, got "ab"'],
    [() => check.iterable(null, 'x'), 'x must be an array or another iterable, got null'],
    [() => check.callback(null, 'x'), 'x must be a function, got null'],
    [() => check.oneOf('c', 'x', ['a', 'b']), 'x must be one of "a", "b", got "c"'],
  ])('case %# names the argument, the value and what was expected', (misuse, message) => {
    expect(misuse).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT', message }));
  });

  test('an integer may touch its bounds, and -0 becomes 0', () => {
    expect([-0, 3].map((value) => check.integer(value, 'x', 0, 3))).toEqual([0, 3]);
  });
});

test('lengths count code points', () => {
  expect(['😀😀', '😀😀a', 'abc', '\ud800\ud800'].map((text) => exceedsLength(text, 2))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('limits are named as people write them', () => {
  expect(describeLimit(LIMITS.items, 'enemies')).toBe('2,000,000 enemies');
  expect(describeLimit(LIMITS.saveBytes, 'bytes')).toBe('256 MiB');
});
