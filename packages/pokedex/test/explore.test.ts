import { KeyedList } from '@linkworks/list';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Pokedex } from '../src/index.js';
import { dexOf, firstDraws, idsOf, refusal, species } from './helpers.js';

const INT32_MAX = 2 ** 31 - 1;
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

describe('the generator', () => {
  const drawn = (seed, values) =>
    idsOf(dexOf(...values.toSorted()).explore({ seed, factor: INT32_MAX, count: values.length }));

  test.each([0, 1])('seed %i begins as the C library does', (seed) => {
    const values = [1804289383, 846930886, 1681692777];
    expect(drawn(seed, values)).toEqual(values);
  });

  test.each([2, -1, -42, INT32_MAX, -INT32_MAX, -INT32_MAX - 1])(
    'seed %i follows the recurrence',
    (seed) => {
      const values = [...new Set(firstDraws(seed, 100))];
      expect(idsOf(dexOf(...values).explore({ seed, factor: INT32_MAX, count: 100 }))).toEqual(
        values,
      );
    },
  );
});

// Modulo 10, seed 1 draws 3 6 7 5 3 5 6 2 9 1.
describe('exploring', () => {
  const explore = (dex, count, factor = 10) => idsOf(dex.explore({ seed: 1, factor, count }));

  test('a draw is the next value modulo the factor, read as an id', () => {
    const dex = dexOf(...range(10));
    expect(dex.explore({ seed: 1, factor: 10, count: 1 })).toEqual([
      { ...species(3), evolvesTo: [], found: true },
    ]);
    expect(idsOf(dex.found())).toEqual([3]);
  });

  test('every call restarts from the seed', () => {
    const dex = dexOf(...range(10));
    expect([explore(dex, 2), explore(dex, 3)]).toEqual([[3, 6], [7]]);
  });

  test('a draw that matches no entry does not count', () => {
    expect(explore(dexOf(1, 2, 7, 9), 2)).toEqual([7, 2]);
  });

  test('a draw that matches a found entry counts', () => {
    expect(explore(dexOf(...range(10)), 7)).toEqual([3, 6, 7, 5]);
  });

  test('the selection stays', () => {
    const dex = dexOf(1, 2, 3);
    dex.select(2);
    explore(dex, 3);
    expect(dex.current.id).toBe(2);
  });

  test.each([0, -1, 10])(
    'a count below 1, or an empty list, does nothing with factor %i',
    (factor) => {
      expect([
        explore(dexOf(50), 0, factor),
        explore(dexOf(3), -1, factor),
        explore(dexOf(), 5, factor),
      ]).toEqual([[], [], []]);
    },
  );

  test.each([0, -10])('a factor of %i is refused', (factor) => {
    expect(() => explore(dexOf(0), 1, factor)).toThrow(
      refusal('INVALID_ARGUMENT', /^factor must be an integer from 1 to/),
    );
  });

  test('a factor with no id below it is refused', () => {
    for (const dex of [dexOf(10), dexOf(...range(20, 10))]) {
      expect(() => explore(dex, 1)).toThrow(
        refusal('NOTHING_IN_REACH', /^No id is below the factor 10,/),
      );
      dex.add(species(9));
      expect(explore(dex, INT32_MAX)).toEqual([9]);
      dex.remove(9);
      expect(() => explore(dex, 1)).toThrow(refusal('NOTHING_IN_REACH'));
    }
  });

  test.each(['seed', 'factor', 'count'])('%s is a signed 32-bit integer', (field) => {
    const call = (value) => () =>
      new Pokedex().explore({ seed: 1, factor: 1, count: 1, [field]: value });
    expect([call(INT32_MAX)(), call(-INT32_MAX - 1)()]).toEqual([[], []]);
    for (const value of [INT32_MAX + 1, -INT32_MAX - 2, 0.5, '1', undefined]) {
      expect(call(value)).toThrow(refusal('INVALID_ARGUMENT', new RegExp(`^${field} must be`)));
    }
  });

  test('drawing stops once every entry in reach is found', () => {
    for (const dex of [dexOf(0, 9, 10), dexOf(0, 9, ...range(20, 10))]) {
      dex.markFound(9);
      expect([explore(dex, INT32_MAX), explore(dex, INT32_MAX)]).toEqual([[0], []]);
    }
  });

  test('past 20 million draws, discarded ones too, nothing changes', () => {
    const dex = dexOf(1804289383, 5);
    expect(() => explore(dex, 2, INT32_MAX)).toThrow(
      refusal(
        'LIMIT_EXCEEDED',
        'Exploring with factor 2147483647 and count 2 is over the limit of 20,000,000 draws; lower one of them',
      ),
    );
    expect([dex.foundCount, dex.revision]).toEqual([0, 0]);
  });

  test('a short exploration does not walk a large Pokedex', () => {
    const dex = dexOf(...range(2000));
    const walks = vi.spyOn(KeyedList.prototype, Symbol.iterator);
    const probes = vi.spyOn(KeyedList.prototype, 'has');
    onTestFinished(() => void vi.restoreAllMocks());
    expect(explore(dex, 3, 2000)).toHaveLength(3);
    expect(explore(dex, INT32_MAX, 10)).toHaveLength(10);
    expect(walks).not.toHaveBeenCalled();
    expect(probes.mock.calls.length).toBeLessThan(100);
  });
});

describe('the found count', () => {
  test('is the number of found entries now in the list', () => {
    const dex = new Pokedex([species(1, { found: true }), species(2), species(3), species(4)]);
    const counts = [
      () => dex.markFound(2),
      () => dex.explore({ seed: 1, factor: 4, count: 1 }),
      () => dex.remove(4),
      () => dex.remove(1),
      () => dex.markFound(2, false),
    ].map((change) => (change(), dex.foundCount));
    expect(counts).toEqual([2, 3, 3, 2, 1]);
  });

  test('markFound says whether it changed anything', () => {
    const dex = dexOf(1);
    expect([dex.markFound(1, false), dex.markFound(1), dex.markFound(1), dex.markFound(2)]).toEqual(
      [false, true, false, false],
    );
  });
});
