import { expect, test } from 'vitest';
import { KeyedList, LinkedList, ListError } from '../src/index.js';
import { errorOf } from './helpers.js';

test('a ListError has a name and a code', () => {
  const error = new ListError('NO_KEY', 'why');
  expect([String(error), error.code]).toEqual(['ListError: why', 'NO_KEY']);
});

test.each([
  [() => new LinkedList(5), 'Expected an iterable, got 5'],
  [() => new KeyedList(String, null), 'Expected an iterable, got null'],
  [() => new KeyedList([1]), 'Expected a function, got [object]'],
  [() => new LinkedList().remove(), 'Expected a node, got undefined'],
  [() => new LinkedList().at('1'), 'Expected a number, got "1"'],
  [() => new LinkedList().at('\x1b[2J\n\x9b'), 'Expected a number, got "\\u{1b}[2J\\u{a}\\u{9b}"'],
  [() => new LinkedList().at('x'.repeat(60)), `Expected a number, got "${'x'.repeat(60)}"`],
  [() => new LinkedList().at('x'.repeat(61)), `Expected a number, got "${'x'.repeat(60)}..."`],
  [() => new LinkedList().at('\u2028\u2029'), 'Expected a number, got "\\u{2028}\\u{2029}"'],
  [() => new LinkedList().at(1n), 'Expected a number, got 1n'],
  [() => new LinkedList().at(Symbol('s')), 'Expected a number, got Symbol(s)'],
])('a wrong type is named briefly and safely (%#)', (action, message) => {
  expect(errorOf(action)).toMatchObject({ code: 'INVALID_ARGUMENT', message });
});
