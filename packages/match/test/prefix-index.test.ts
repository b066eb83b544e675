import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test, vi } from 'vitest';
import { PrefixIndex } from '../src/index.js';

const byName = { key: (item: { name: string }) => item.name };
const numbers = (count: number) => Array.from({ length: count }, (_, i) => i);

describe('search', () => {
  test('orders by code point, not by UTF-16 unit', () => {
    const sorted = ['', 'B', 'a', 'a\0', 'ab', '\ud83d', '\ud83d\uffff', '\ude00', '！', '😀'];
    expect(new PrefixIndex(sorted.toReversed()).search('')).toEqual(sorted);
  });

  test.each([3, 1000])('gives %i items that share a key as they were added', (count) => {
    const index = new PrefixIndex(numbers(count), { key: () => 'orc' });
    index.delete(0);
    index.add(0).add(1);
    expect(index.search('orc', { whole: true })).toEqual([...numbers(count).slice(1), 0]);
    expect(index.search('orc', { limit: 2 })).toEqual([1, 2]);
    expect(index.search('orcs')).toEqual([]);
    expect(index.count('o')).toBe(count);
  });

  test('keeps the order of the keys as written when it ignores case', () => {
    const index = new PrefixIndex(['apple', 'Apricot', 'APPLE', 'fig'], { ignoreCase: true });
    expect(index.search('aP')).toEqual(['APPLE', 'Apricot', 'apple']);
    expect(index.has('Fig')).toBe(false);
  });

  test.each([0, 1, 2, 3, Infinity, undefined])('gives the first results for limit %s', (limit) => {
    const index = new PrefixIndex(['ac', 'b', 'ab']);
    expect(index.search('a', { limit })).toEqual(['ab', 'ac'].slice(0, limit));
    expect(index.search('', { limit })).toEqual(['ab', 'ac', 'b'].slice(0, limit));
  });

  test.each([0, 1, 3, 4, Infinity])('starts a page at offset %s', (offset) => {
    const index = new PrefixIndex(['ac', 'b', 'ab', 'aa']);
    const rest = ['aa', 'ab', 'ac'].slice(offset);
    expect(index.search('a', { offset })).toEqual(rest);
    expect(index.search('a', { offset, limit: 1 })).toEqual(rest.slice(0, 1));
  });

  test("takes its index's options, but for those that it gives", () => {
    const index = new PrefixIndex(['A', 'ab', '?'], {
      syntax: 'glob',
      ignoreCase: true,
      whole: true,
    });
    expect(index.search('a', { whole: undefined })).toEqual(['A']);
    expect(index.search('a', { whole: false, ignoreCase: false })).toEqual(['ab']);
    expect([index.count('?'), index.count('?', { syntax: 'classes' })]).toEqual([2, 1]);
  });

  test('gives an array that the caller may change', () => {
    const index = new PrefixIndex(['a']);
    index.search('').pop();
    expect(index.search('')).toEqual(['a']);
  });
});

describe('with several keys', () => {
  const byWords = { keys: (title: string) => title.match(/\w+/g) ?? [] };

  test('an item is found and counted once, at its first matching key', () => {
    const index = new PrefixIndex(['fold file file', 'find', 'open fax'], byWords);
    expect(index.search('f')).toEqual(['open fax', 'fold file file', 'find']);
    expect(index.search('f', { offset: 2, limit: 2 })).toEqual(['find']);
    expect([index.count('f'), index.count(''), index.size]).toEqual([3, 3, 3]);
  });

  test('deleting an item removes all its keys', () => {
    const index = new PrefixIndex(['a b a', 'b'], byWords);
    index.delete('a b a');
    expect(index.search('')).toEqual(['b']);
  });

  test('an item with no keys is held, but never found', () => {
    const index = new PrefixIndex(['...'], byWords);
    expect([index.size, index.search(''), index.delete('...')]).toEqual([1, [], true]);
  });

  test('a failure after the first key changes nothing', () => {
    const index = new PrefixIndex<number>([], {
      *keys() {
        yield 'a';
        throw new RangeError();
      },
    });
    expect(() => index.add(1)).toThrow(RangeError);
    expect([index.size, index.count('')]).toEqual([0, 0]);
  });
});

describe('prefixesOf', () => {
  test('gives the keys that begin a literal text, shortest first', () => {
    const index = new PrefixIndex(['/a/[b]', '/a/b', '/a/[b]/c/d', '/A', '/a', ''], {
      whole: true,
    });
    expect(index.prefixesOf('/a/[b]/c')).toEqual(['', '/a', '/a/[b]']);
  });

  test('ignores what its index ignores', () => {
    const index = new PrefixIndex(['CAFE', 'ca', 'Ça', 'cab'], {
      ignoreCase: true,
      ignoreAccents: true,
    });
    expect(index.prefixesOf('cafe\u0301s')).toEqual(['Ça', 'ca', 'CAFE']);
  });

  test('gives an item once, at its longest matching key', () => {
    const [a, b] = ['/api /api/users/me', '/api/users'];
    const index = new PrefixIndex([a, b], { keys: (item) => item.split(' ') });
    expect(index.prefixesOf('/api/users/me')).toEqual([b, a]);
    expect(index.prefixesOf('/api/users/7')).toEqual([a, b]);
  });

  test('puts an item at the first of its longest keys, when they differ only in case', () => {
    const index = new PrefixIndex(['Ab', 'a ab AB'], {
      keys: (item) => item.split(' '),
      ignoreCase: true,
    });
    expect(index.prefixesOf('abc')).toEqual(['a ab AB', 'Ab']);
  });

  test('does not take half of a pair for a prefix', () => {
    expect(new PrefixIndex(['\ud83d', '😀']).prefixesOf('😀')).toEqual(['😀']);
  });

  test('takes a text that is longer than a pattern may be', () => {
    expect(new PrefixIndex(['a']).prefixesOf('a'.repeat(100_000))).toEqual(['a']);
  });
});

describe('like a Set', () => {
  test('it holds an item once, and tells items apart by identity', () => {
    const orc = { name: 'orc' };
    const index = new PrefixIndex([orc, orc, { name: 'orc' }], byName);
    expect(index.size).toBe(2);
    expect([index.has(orc), index.has({ name: 'orc' })]).toEqual([true, false]);
    expect([index.delete(orc), index.delete(orc), index.size]).toEqual([true, false, 1]);
  });

  test('it holds NaN, undefined and the empty string, and takes -0 for 0', () => {
    const index = new PrefixIndex([NaN, undefined, -0, '', 1, 0], { key: () => '' });
    expect(index.search('')).toEqual([NaN, undefined, 0, '', 1]);
    for (const item of [NaN, -0, undefined, '']) expect(index.delete(item)).toBe(true);
    expect(index.search('')).toEqual([1]);
  });

  test('it iterates as added, skipping what a loop deletes and reaching what it adds', () => {
    const index = new PrefixIndex(['c', 'a', 'b']);
    const seen = [];
    for (const item of index) {
      seen.push(item);
      index.delete(item);
      if (item === 'c') index.add('0').delete('a');
    }
    expect(seen).toEqual(['c', 'b', '0']);
  });

  test('a loop reaches an item that is added at its last step', () => {
    const index = new PrefixIndex(['a']);
    for (const item of index) if (item.length < 3) index.add(`${item}a`);
    expect(index.size).toBe(3);
  });

  test('it iterates as a Set does through many edits, with several loops open', () => {
    const random = new Random(1);
    const sets = [new Set<number>(), new PrefixIndex<number>([], { key: String })];
    const loops = sets.map(() => [] as Iterator<number>[]);
    for (let round = 0; round < 300; round++) {
      const edits = numbers(random.pick([1, 5, 400])).map(() => random.between(-600, 900));
      const [loop, steps, clears] = [random.below(3), random.below(300), random.chance(0.03)];
      const [expected, actual] = sets.map((set, side) => {
        if (clears) set.clear();
        for (const edit of edits) {
          if (edit < 0) set.delete(-edit);
          else set.add(edit);
        }
        const open = loops[side]!;
        const seen = numbers(steps).map(() => (open[loop] ??= set[Symbol.iterator]()).next().value);
        if (seen.includes(undefined)) delete open[loop];
        return `${set.size}: ${seen}`;
      });
      expect(actual).toBe(expected);
    }
  });

  test('clear empties it, ends an open loop, and leaves it usable', () => {
    const index = new PrefixIndex(['a', 'b']);
    const loop = index[Symbol.iterator]();
    loop.next();
    index.add('c').clear();
    expect([index.size, index.count(''), loop.next().done]).toEqual([0, 0, true]);
    expect(index.add('a').search('')).toEqual(['a']);
  });
});

describe('the key function', () => {
  test('is called once for an item, with the item alone', () => {
    const key = vi.fn((item: number) => String(item));
    const index = new PrefixIndex([1, 1], { key });
    index.search('1');
    index.delete(1);
    expect(key.mock.calls).toEqual([[1]]);
  });

  test('fixes the key until the item is deleted and added again', () => {
    const item = { name: 'orc' };
    const index = new PrefixIndex([item], byName);
    item.name = 'elf';
    expect([index.count('orc'), index.count('elf')]).toEqual([1, 0]);
    index.delete(item);
    index.add(item);
    expect([index.count('orc'), index.count('elf')]).toEqual([0, 1]);
  });

  test('changes nothing by throwing, and its error passes through', () => {
    const index = new PrefixIndex([1], { key: (digits: number) => (1).toFixed(digits) });
    expect(() => index.add(-1)).toThrow(RangeError);
    expect([[...index], index.search('')]).toEqual([[1], [1]]);
  });

  test('may itself add the item', () => {
    let calls = 0;
    const index = new PrefixIndex<number>([], {
      key(item) {
        if (calls++ === 0) index.add(item);
        return 'a';
      },
    });
    expect(index.add(7).search('')).toEqual([7]);
  });
});
