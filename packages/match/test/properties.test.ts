import { deepStrictEqual } from 'node:assert';
import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { escapePattern, PrefixIndex } from '../src/index.js';
import { patternNear, randomCharacter, repeat, verdict } from './helpers.js';
import { referenceTest, sortedByKey } from './reference.js';

test('every way to match agrees with the reference, over all of Unicode', () => {
  const random = new Random(1);
  let matched = 0;
  for (let run = 0; run < 3000; run++) {
    const text = repeat(random.below(6), () => randomCharacter(random));
    const pattern = patternNear(text, random);
    const options = { ignoreCase: random.chance(0.3), whole: random.chance(0.2) };
    const expected = referenceTest(pattern, options)(text);
    deepStrictEqual(verdict(pattern, text, options), expected, JSON.stringify([pattern, text]));
    if (expected) matched++;
  }
  expect(matched).toBeGreaterThan(500);
  expect(matched).toBeLessThan(2500);
});

test('an escaped text matches that text alone', () => {
  const random = new Random(2);
  const randomText = () => repeat(random.below(4), () => randomCharacter(random));
  for (let run = 0; run < 500; run++) {
    const start = randomText();
    const [text, other] = [start + randomText(), start + randomText()];
    expect(verdict(escapePattern(text), text, { whole: true })).toBe(true);
    expect(verdict(escapePattern(text), other, { whole: true })).toBe(text === other);
  }
});

const from = (alphabet: ArrayLike<string>, longest: number) => (random: Random) =>
  repeat(random.between(0, longest), () => random.pick(alphabet));

/** Each gives the trie a different shape. */
const KEY_MAKERS: Record<string, (random: Random) => string> = {
  'words from a few letters': from('aabbB', 9),
  'any characters': (random) => repeat(random.below(4), () => randomCharacter(random)),
  'the edges of ASCII': from('\0\x01~\x7f\x80é', 6),
  'surrogates, paired and lone': from(['\ud83d', '\ud83d', '\ude00', '\ude01', '\uffff'], 6),
  'a few keys, much shared': (random) => random.pick(['', 'orc', 'orc', 'orcs', 'ore', 'elf']),
  'long stems that rarely fork': (random) => {
    const stem = 'the/😀/long/way/round/to/a/rather/deep/folder/';
    return (random.chance(0.02) ? stem.slice(0, random.below(40)) : stem) + from('az', 3)(random);
  },
};

describe.each(Object.entries(KEY_MAKERS))('an index of %s', (_, makeKey) => {
  test.each([false, true])(
    'follows a model as it fills and drains (ignoreCase %s)',
    (ignoreCase) => {
      const random = new Random(Number(ignoreCase));
      const keys = Array.from({ length: 900 }, () => makeKey(random));
      const key = (item: number) => keys[item]!;
      const index = new PrefixIndex([], { key, ignoreCase });
      const model = new Set<number>();
      let found = 0;

      for (const addChance of [1, 1, 0.9, 0.5, 0.1, 0, 0, 0, 0, 0, 0, 0, 0, 1]) {
        for (let edit = 0; edit < 600; edit++) {
          const item = random.below(keys.length);
          if (random.chance(addChance)) deepStrictEqual(index.add(item).size, model.add(item).size);
          else deepStrictEqual(index.delete(item), model.delete(item));
        }
        const sorted = sortedByKey(model, key);
        deepStrictEqual([[...index], index.search('')], [[...model], sorted]);

        for (let query = 0; query < Math.max(3, model.size / 30); query++) {
          const pattern = patternNear(random.pick(keys), random);
          const [whole, limit] = [random.chance(0.3), random.below(200)];
          const matches = referenceTest(pattern, { ignoreCase, whole });
          const expected = sorted.filter((item) => matches(key(item)));
          deepStrictEqual(index.search(pattern, { whole }), expected);
          deepStrictEqual(index.search(pattern, { whole, limit }), expected.slice(0, limit));
          deepStrictEqual(index.count(pattern, { whole }), expected.length);
          found += expected.length;
        }
      }
      expect(found).toBeGreaterThan(1000);
    },
  );
});
