import { describe, expect, test, vi } from 'vitest';
import { PrefixIndex } from '../src/index.js';
import { refusalOf } from './helpers.js';

const WORDS = ['ant', 'ape', 'asp', 'auk', 'bee'];
const MATCHES = ['ant', 'ape', 'asp', 'auk'];
const twoKeys = (word: string) => [word, `${word}s`];

describe.each([
  ['a plain index', {}],
  ['an index with keys', { keys: twoKeys }],
  ['an index with rank', { rank: () => 1 }],
  ['an index with keys and rank', { keys: twoKeys, rank: () => 1 }],
])('%s', (_, options) => {
  const create = () => new PrefixIndex(WORDS, options);

  function expectWholeAndEditable(index: PrefixIndex) {
    expect([[...index], index.search(''), index.count('')]).toEqual([WORDS, WORDS, 5]);
    expect(index.add('cat').search('c')).toEqual(['cat']);
  }

  test('filters before offset and limit, by any truthy value', () => {
    const filter = (word: string) => word.match(/[pk]/);
    expect(create().search('a', { filter })).toEqual(['ape', 'asp', 'auk']);
    expect(create().search('a', { filter, offset: 1, limit: 1 })).toEqual(['asp']);
    expect(create().count('a', { filter })).toBe(3);
    expect(create().search('a', { filter: undefined })).toEqual(MATCHES);
  });

  test('calls the filter once for a match, with the item alone, until the page is full', () => {
    const filter = vi.fn((word: string) => word !== 'ant');
    create().search('a', { filter, limit: 2 });
    expect(filter.mock.calls).toEqual([['ant'], ['ape'], ['asp']]);
    expect(filter.mock.contexts).toEqual([undefined, undefined, undefined]);
  });

  test('does not call the filter for a page of no items', () => {
    const filter = vi.fn(() => true);
    expect(create().search('a', { filter, offset: 2, limit: 0 })).toEqual([]);
    expect(filter).not.toHaveBeenCalled();
  });

  describe.each(['search', 'count'] as const)("%s's filter", (method) => {
    test('may throw, and its error passes through', () => {
      const index = create();
      expect(() => index[method]('a', { filter: JSON.parse })).toThrow(SyntaxError);
      expectWholeAndEditable(index);
    });

    test.each<[string, (index: PrefixIndex) => unknown]>([
      ['add', (index) => index.add('adder')],
      ['add a held item', (index) => index.add('ant')],
      ['delete', (index) => index.delete('auk')],
      ['delete an absent item', (index) => index.delete('yak')],
      ['clear', (index) => index.clear()],
      ['edit after a search', (index) => index.count('b', { filter: Boolean }) && index.clear()],
      ['edit within a search', (index) => index.search('b', { filter: () => index.clear() })],
    ])('may not %s', (_, edit) => {
      const index = create();
      const error = refusalOf(() => index[method]('a', { filter: () => edit(index) }));
      expect(error.code).toBe('INVALID_ARGUMENT');
      expect(error.message).toMatch(/^filter must not edit the index/);
      expectWholeAndEditable(index);
    });
  });

  test('goes on if the filter catches the refusal of its edit', () => {
    const index = create();
    const filter = (word: string) => refusalOf(() => index.delete(word));
    expect(index.search('a', { filter })).toEqual(MATCHES);
    expectWholeAndEditable(index);
  });

  test('lets the filter read and search the index, and edit another', () => {
    const [index, copy] = [create(), new PrefixIndex()];
    const filter = (word: string) => {
      copy.add(word);
      expect([index.has(word), [...index], index.prefixesOf(word)]).toEqual([true, WORDS, [word]]);
      return index.search('a', { filter: (other) => other < word }).length % 2 === 1;
    };
    expect(index.search('a', { filter })).toEqual(['ape', 'auk']);
    expect([...copy]).toEqual(MATCHES);
  });
});

test('a filter that remembers what it has passed keeps the best of each kind', () => {
  const index = new PrefixIndex(['ab', 'abc', 'ax', 'axes'], { rank: (word) => word.length });
  const starts = new Set<string>();
  const filter = (word: string) => starts.size < starts.add(word.slice(0, 2)).size;
  expect(index.search('a', { filter })).toEqual(['axes', 'abc']);
});
