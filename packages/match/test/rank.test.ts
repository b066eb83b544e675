import { expect, test, vi } from 'vitest';
import { PrefixIndex } from '../src/index.js';
import { refusalOf } from './helpers.js';

const byLength = { rank: (word: string) => word.length };

test('a search gives the highest ranks first, and equal ranks in key order', () => {
  const index = new PrefixIndex(['ab', 'b', 'acre', 'aa', 'able'], byLength);
  expect(index.search('a')).toEqual(['able', 'acre', 'aa', 'ab']);
  expect(index.search('a', { offset: 1, limit: 2 })).toEqual(['acre', 'aa']);
  expect(index.search('a', { limit: 0 })).toEqual([]);
});

test('count, prefixesOf and iteration ignore ranks', () => {
  const index = new PrefixIndex(['ab', 'a', 'abc'], byLength);
  expect(index.count('ab')).toBe(2);
  expect(index.prefixesOf('abc')).toEqual(['a', 'ab', 'abc']);
  expect([...index]).toEqual(['ab', 'a', 'abc']);
});

test('an index still ranks after clear', () => {
  const index = new PrefixIndex(['abc'], byLength);
  index.clear();
  expect(index.search('')).toEqual([]);
  expect(index.add('a').add('ab').search('')).toEqual(['ab', 'a']);
});

test('undefined, NaN and 0 can be ranked items', () => {
  const items = [0, NaN, undefined];
  const rank = (item) => items.findIndex((other) => Object.is(item, other));
  const index = new PrefixIndex(items, { key: () => '', rank });
  expect(index.search('')).toEqual([undefined, NaN, 0]);
});

test('rank is called once for an item, with the item alone, however many keys it has', () => {
  const rank = vi.fn(() => 1);
  const index = new PrefixIndex(['a b', 'a b'], { keys: (item) => item.split(' '), rank });
  index.search('');
  index.delete('a b');
  expect([rank.mock.calls, rank.mock.contexts]).toEqual([[['a b']], [undefined]]);
});

test('an item keeps its rank until it is deleted and added again', () => {
  const [a, b] = [{ uses: 1 }, { uses: 2 }];
  const index = new PrefixIndex([a, b], { key: () => 'k', rank: ({ uses }) => uses });
  a.uses = 3;
  expect(index.search('k')).toEqual([b, a]);
  index.delete(a);
  expect(index.add(a).search('k')).toEqual([a, b]);
});

test.each([NaN, '3', 3n, null, undefined, true, Object(3)])('a rank of %o is refused', (value) => {
  const index = new PrefixIndex(['a'], { rank: (item) => (item === 'a' ? 1 : value) });
  const { code, message } = refusalOf(() => index.add('b'));
  expect(code).toBe('INVALID_ARGUMENT');
  expect(message).toMatch(/^the result of rank must be a number, not /);
  expect([[...index], index.search(''), index.count('')]).toEqual([['a'], ['a'], 1]);
});

test('rank must be a function', () => {
  const { message } = refusalOf(() => new PrefixIndex([], { rank: 'size' as never }));
  expect(message).toBe('rank must be a function, not "size"');
});

test('an error from rank passes through, and nothing changes', () => {
  const index = new PrefixIndex(['1'], { rank: (item) => JSON.parse(item) });
  expect(() => index.add('x')).toThrow(SyntaxError);
  expect([[...index], index.search('')]).toEqual([['1'], ['1']]);
});

test('rank may itself add the item', () => {
  let calls = 0;
  const index = new PrefixIndex<string>([], {
    rank: (item) => (calls++ === 0 ? index.add(item).size : 0),
  });
  expect([index.add('a').size, index.count('')]).toEqual([1, 1]);
});
