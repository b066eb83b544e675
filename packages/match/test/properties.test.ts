import { deepStrictEqual, strictEqual } from 'node:assert';
import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { compile, escapePattern, type MatchOptions, PrefixIndex } from '../src/index.js';
import { patternNear, randomCharacter, repeat, verdict } from './helpers.js';
import { plain, referenceLength, referenceTest, sortedByKey } from './reference.js';

const SYNTAXES = ['classes', 'glob'] as const;

test.each(SYNTAXES)(
  'every way to match %s agrees with the reference, over all of Unicode',
  (syntax) => {
    const random = new Random(1);
    let matched = 0;
    for (let run = 0; run < 3000; run++) {
      const model = repeat(random.below(6), () => randomCharacter(random));
      const pattern = patternNear(model, random, syntax);
      const place = random.between(0, model.length);
      const extra = random.chance(0.3) ? randomCharacter(random) : '';
      const text = model.slice(0, place) + extra + model.slice(place);
      const options = {
        syntax,
        ignoreCase: random.chance(0.3),
        ignoreAccents: random.chance(0.3),
        whole: random.chance(0.2),
      };
      const length = referenceLength(pattern, options)(text);
      deepStrictEqual(
        [verdict(pattern, text, options), compile(pattern, options).matchLength(text)],
        [length !== undefined, length],
        JSON.stringify([pattern, text, options]),
      );
      if (length !== undefined) matched++;
    }
    expect(matched).toBeGreaterThan(500);
    expect(matched).toBeLessThan(2500);
  },
);

test.each(SYNTAXES)('a text that is escaped for %s matches that text alone', (syntax) => {
  const random = new Random(2);
  const randomText = () => repeat(random.below(4), () => randomCharacter(random));
  for (let run = 0; run < 500; run++) {
    const start = randomText();
    const [text, other] = [start + randomText(), start + randomText()];
    const pattern = escapePattern(text, { syntax });
    expect(verdict(pattern, text, { syntax, whole: true })).toBe(true);
    expect(verdict(pattern, other, { syntax, whole: true })).toBe(text === other);
  }
});

/** The reference is slow, and most of these indexes hold each key many times. */
function memoize(test: (key: string) => boolean) {
  const answers = new Map<string, boolean>();
  return (key: string) => answers.get(key) ?? answers.set(key, test(key)).get(key)!;
}

const from = (alphabet: ArrayLike<string>, longest: number) => (random: Random) =>
  repeat(random.between(0, longest), () => random.pick(alphabet));

/** Each gives the trie a different shape. */
const KEY_MAKERS: Record<string, (random: Random) => string> = {
  'words from a few letters': from('aaábbB', 9),
  'any characters': (random) => repeat(random.below(4), () => randomCharacter(random)),
  'the edges of ASCII': from('\0\x01~\x7f\x80é', 6),
  'surrogates, paired and lone': from(['\ud83d', '\ud83d', '\ude00', '\ude01', '\uffff'], 6),
  'a few keys, much shared': (random) => random.pick(['', 'orc', 'orc', 'Orc', 'orcs', 'öre']),
  'long stems that rarely fork': (random) => {
    const stem = 'the/😀/long/way/round/to/a/rather/deep/folder/';
    return (random.chance(0.02) ? stem.slice(0, random.below(40)) : stem) + from('az', 3)(random);
  },
};

const INDEX_KINDS: (MatchOptions & { severalKeys?: boolean })[] = [
  {},
  { ignoreCase: true, syntax: 'glob' },
  { ignoreAccents: true, whole: true },
  { ignoreAccents: true, ignoreCase: true, severalKeys: true },
];

/** Distinct ranks, many ties, a few that stand out from one big tie, and the extremes. */
const RANK_MAKERS: ((random: Random) => number)[] = [
  (random) => random.between(-1e6, 1e6) / 8,
  (random) => random.below(4),
  (random) => (random.chance(0.02) ? random.between(-3, 3) : 0),
  (random) => random.pick([-Infinity, -Infinity, -0, 0, Number.MIN_VALUE, Infinity]),
];

describe.each(Object.entries(KEY_MAKERS))('an index of %s', (name, makeKey) => {
  const shape = Object.keys(KEY_MAKERS).indexOf(name);

  test.each(INDEX_KINDS)('follows a model, ranked and not, through edits, with %j', (kind) => {
    const { severalKeys, ...defaults } = kind;
    const random = new Random(INDEX_KINDS.indexOf(kind));
    const filterRandom = new Random(shape + 10 * INDEX_KINDS.indexOf(kind));
    const simplify = defaults.ignoreAccents ? plain : (text: string) => text;
    const keys = Array.from({ length: 900 }, () =>
      Array.from({ length: severalKeys ? random.below(3) : 1 }, () => makeKey(random)),
    );
    const indexOptions = severalKeys
      ? { ...defaults, keys: (item: number) => keys[item]! }
      : { ...defaults, key: (item: number) => keys[item]![0]! };
    const makeRank = RANK_MAKERS[(shape + INDEX_KINDS.indexOf(kind)) % RANK_MAKERS.length]!;
    const ranks: number[] = [];
    const byRank = (a: number, b: number) => +(ranks[a]! < ranks[b]!) - +(ranks[a]! > ranks[b]!);
    const index = new PrefixIndex<number>([], indexOptions);
    const ranked = new PrefixIndex<number>([], {
      ...indexOptions,
      rank: (item) => (ranks[item] = makeRank(random)),
    });
    const places = new Map(
      sortedByKey(keys.flat().map(simplify), (key) => key).map((key, place) => [key, place]),
    );
    const filings = keys.map((own, item) =>
      own.map(simplify).map((key) => ({ item, key, place: places.get(key)! })),
    );
    const itemsOf = (found: { item: number }[]) => [...new Set(found.map(({ item }) => item))];
    const allKeys = keys.flat();
    const model = new Set<number>();
    const sameAs = new Map<string, (key: string) => boolean>();
    let found = 0;

    function check(pattern: string, options: MatchOptions, inKeyOrder: number[]) {
      const [offset, limit] = [random.pick([0, random.below(200)]), random.below(200)];
      const skipped = filterRandom.pick([0, filterRandom.below(20)]);
      const pageSize = filterRandom.pick([0, 1, 10, filterRandom.below(200), Infinity]);
      const oneIn = filterRandom.pick([1, 2, 8, 100, 1000]);
      const passes = (item: number) => (item + 1) % oneIn === 0;
      for (const each of [index, ranked]) {
        const expected = each === ranked ? inKeyOrder.toSorted(byRank) : inKeyOrder;
        deepStrictEqual(each.search(pattern, options), expected);
        deepStrictEqual(
          each.search(pattern, { ...options, offset, limit }),
          expected.slice(offset, offset + limit),
        );
        strictEqual(each.count(pattern, options), expected.length);

        const asked: number[] = [];
        const filter = (item: number) => asked.push(item) && passes(item);
        const kept = expected.filter(passes);
        deepStrictEqual(
          each.search(pattern, { ...options, offset: skipped, limit: pageSize, filter }),
          kept.slice(skipped, skipped + pageSize),
        );
        const last = kept[skipped + pageSize - 1];
        const needed = last === undefined ? expected.length : expected.indexOf(last) + 1;
        deepStrictEqual(asked.splice(0), expected.slice(0, pageSize === 0 ? 0 : needed));
        strictEqual(each.count(pattern, { ...options, filter }), kept.length);
        deepStrictEqual(asked, inKeyOrder);
      }
    }

    for (const addChance of [1, 1, 0.9, 0.5, 0.1, 0, 0, 0, 0, 0, 0, 0, 0, 1]) {
      for (let count = 0; count < 600; count++) {
        const item = random.below(keys.length);
        const isAdded = random.chance(addChance);
        const edit = (set: Set<number> | PrefixIndex<number>) =>
          isAdded ? set.add(item).size : set.delete(item);
        const outcome = edit(model);
        strictEqual(edit(index), outcome);
        strictEqual(edit(ranked), outcome);
      }
      const sorted = [...model].flatMap((item) => filings[item]!).sort((a, b) => a.place - b.place);
      for (const each of [index, ranked]) deepStrictEqual([...each], [...model]);
      check('', { whole: false }, itemsOf(sorted));

      for (let query = 0; query < Math.max(3, model.size / 50); query++) {
        const options: MatchOptions = {
          ...(random.chance(0.5) && { syntax: random.pick(SYNTAXES) }),
          ...(random.chance(0.3) && { ignoreCase: random.chance(0.5) }),
          ...(random.chance(0.7) && { whole: random.chance(0.3) }),
        };
        const settings = { ...defaults, ...options };
        const pattern = patternNear(random.pick(allKeys), random, settings.syntax);
        const matches = memoize(referenceTest(pattern, settings));
        const expected = itemsOf(sorted.filter(({ key }) => matches(key)));
        check(pattern, options, expected);
        found += expected.length;
      }

      const text = makeKey(random) + makeKey(random);
      const characters = [...simplify(text)];
      const beginsText = memoize((key) => {
        const start = characters.slice(0, [...key].length).join('');
        if (!defaults.ignoreCase) return start === key;
        if (!sameAs.has(start)) {
          sameAs.set(start, referenceTest(escapePattern(start), { ignoreCase: true, whole: true }));
        }
        return sameAs.get(start)!(key);
      });
      const prefixes = sorted
        .filter(({ key }) => beginsText(key))
        .sort((a, b) => a.key.length - b.key.length);
      const longest = new Map(prefixes.map(({ item, key }) => [item, key.length]));
      const expected = itemsOf(
        prefixes.filter(({ item, key }) => key.length === longest.get(item)),
      );
      for (const each of [index, ranked]) deepStrictEqual(each.prefixesOf(text), expected);
    }
    expect(found).toBeGreaterThan(1000);
  });
});
