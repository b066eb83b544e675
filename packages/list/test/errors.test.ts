import { expect, test } from 'vitest';
import { KeyedList, LinkedList, ListError } from '../src/index.js';
import { errorOf } from './helpers.js';

test('a ListError has a name, a code and a cause', () => {
  const error = new ListError('NO_KEY', 'why', { cause: 1 });
  expect([String(error), error.code, error.cause]).toEqual(['ListError: why', 'NO_KEY', 1]);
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
  [() => new LinkedList().at(Symbol('s')), 'Expected a number, got Symbol(s)'],
])('a wrong type is named briefly and safely (%#)', (action, message) => {
  expect(errorOf(action)).toMatchObject({ code: 'INVALID_ARGUMENT', message });
});
