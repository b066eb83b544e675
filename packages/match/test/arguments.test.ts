import { expect, test } from 'vitest';
import { compile, escapePattern, matchesPrefix, PrefixIndex } from '../src/index.js';
import { PATTERN_READERS, refusalOf } from './helpers.js';

const bad = (value: unknown) => value as never;
const index = new PrefixIndex(['a']);
const indexWithKeys = (keys: unknown) => new PrefixIndex([1], { keys: () => bad(keys) });
const SYNTAX = 'syntax must be "classes" or "glob", not';
const LIMIT = 'limit must be a whole number, 0 or more, not';

test.each<[string, () => unknown]>([
  ['text must be a string, not undefined', () => matchesPrefix('', bad(undefined))],
  ['text must be a string, not 7', () => compile('').test(bad(7))],
  ['text must be a string, not an array', () => compile('a long literal').test(bad([]))],
  ['text must be a string, not a symbol', () => escapePattern(bad(Symbol('\n')))],
  ['text must be a string, not a bigint', () => escapePattern(bad(1n))],
  ['text must be a string, not a function', () => escapePattern(bad(() => 'a'))],
  ['text must be a string, not an object', () => escapePattern(bad(Object.create(null)))],
  ['options must be an object, not true', () => matchesPrefix('', '', bad(true))],
  ['options must be an object, not "i"', () => compile('', bad('i'))],
  ['options must be an object, not 10', () => index.search('', bad(10))],
  ['options must be an object, not null', () => index.count('', bad(null))],
  ['options must be an object, not a function', () => new PrefixIndex([], bad(String))],
  ['ignoreCase must be true or false, not 1', () => matchesPrefix('', '', { ignoreCase: bad(1) })],
  ['ignoreCase must be true or false, not "no"', () => compile('', { ignoreCase: bad('no') })],
  ['ignoreCase must be true or false, not 0', () => new PrefixIndex([], { ignoreCase: bad(0) })],
  ['whole must be true or false, not null', () => compile('', { whole: bad(null) })],
  ['whole must be true or false, not 1', () => index.search('', { whole: bad(1) })],
  [`${LIMIT} -1`, () => index.search('', { limit: -1 })],
  [`${LIMIT} 1.5`, () => index.search('', { limit: 1.5 })],
  [`${LIMIT} NaN`, () => index.search('', { limit: NaN })],
  [`${LIMIT} "3"`, () => index.search('', { limit: bad('3') })],
  ['items must be iterable, not null', () => new PrefixIndex(bad(null))],
  ['items must be iterable, not an object', () => compile('').filter(bad({ length: 0 }))],
  ['key must be a function, not "name"', () => new PrefixIndex([], { key: bad('name') })],
  ['key must be a function, not null', () => compile('').filter([], bad(null))],
  ['without a key function, an item must be a string, not 1', () => index.add(bad(1))],
  ['without a key function, an item must be a string, not 2', () => compile('').filter(bad([2]))],
  ['the result of key must be a string, not 3', () => new PrefixIndex([3], { key: bad(Number) })],
  ['text must be a string, not 1', () => compile('').matchLength(bad(1))],
  ['text must be a string, not null', () => index.prefixesOf(bad(null))],
  ['options must be an object, not "glob"', () => escapePattern('', bad('glob'))],
  [`${SYNTAX} "regex"`, () => matchesPrefix('', '', { syntax: bad('regex') })],
  [`${SYNTAX} null`, () => new PrefixIndex([], { syntax: bad(null) })],
  [`${SYNTAX} "Glob"`, () => escapePattern('', { syntax: bad('Glob') })],
  ['ignoreAccents must be true or false, not 1', () => compile('', { ignoreAccents: bad(1) })],
  [
    'ignoreAccents must be false, as when the index was constructed, not true',
    () => index.search('', bad({ ignoreAccents: true })),
  ],
  ['offset must be a whole number, 0 or more, not -1', () => index.search('', { offset: -1 })],
  ['filter must be a function, not "BR"', () => index.search('x', { limit: 0, filter: bad('BR') })],
  ['filter must be a function, not null', () => index.search('', { filter: bad(null) })],
  ['filter must be a function, not false', () => index.count('x', { filter: bad(false) })],
  ['keys must be a function, not an array', () => new PrefixIndex([], { keys: bad(['name']) })],
  [
    'key must be left out when keys is given, not a function',
    () => new PrefixIndex([], { key: String, keys: () => [] }),
  ],
  ['the result of keys must be a list of strings, not "ab"', () => indexWithKeys('ab')],
  ['the result of keys must be iterable, not undefined', () => indexWithKeys(undefined)],
  ['each result of keys must be a string, not 4', () => indexWithKeys(['a', 4])],
])('%s', (message, action) => {
  const error = refusalOf(action);
  expect(error).toMatchObject({ code: 'INVALID_ARGUMENT', message });
  expect(error).not.toHaveProperty('position');
});

test.each(PATTERN_READERS)('%s refuses a RegExp as a pattern', (_, read) => {
  expect(refusalOf(() => read(bad(/a/))).message).toBe('pattern must be a string, not an object');
});

test('a message shows control characters as escapes', () => {
  const { message } = refusalOf(() => compile('[\x1b\n\x7f\x9b\u2028\u2029\u202e\ud800é'));
  expect(message).toContain(String.raw`"[\u001b\n\u007f\u009b\u2028\u2029\u202e\ud800` + 'é"');
});

test('a message cuts a long value short, and says so', () => {
  const quoted = (length: number) => refusalOf(() => compile('', bad('x'.repeat(length)))).message;
  expect(quoted(40)).toMatch(/ "x{40}"$/);
  expect(quoted(41)).toMatch(/ "x{40}"\.\.\.$/);
});
