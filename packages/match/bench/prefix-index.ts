import { createRequire } from 'node:module';
import { PrefixIndex } from '@linkworks/match';
import { type Benchmark, type Contender, Random } from '@linkworks/tooling/bench';
import type { Trie as TrieClass } from 'mnemonist';
import { flat, makeNames, names, once, patternFor, regExpFor } from './workloads.js';

const { Trie } = createRequire(import.meta.url)('mnemonist') as { Trie: typeof TrieClass };

const index = once(() => new PrefixIndex(names()));
const trie = once(() => Trie.from(names()));

function queries(count: number, make: (name: string, random: Random) => string): () => string[] {
  return once(() => {
    const random = new Random(3);
    return flat(Array.from({ length: count }, () => make(random.pick(names()), random)));
  });
}

/** The peers give their results in another order, so answers are sorted once the clock stops. */
function searches(patterns: () => string[], search: (pattern: string) => string[]): Contender {
  return () => {
    const all = patterns();
    return () => {
      const results = all.map(search);
      return () => results.map((found) => found.sort().join());
    };
  };
}

function againstScan(work: string, atLeast: number, patterns: () => string[]): Benchmark {
  return {
    kind: 'race',
    work: `index search among 100,000 names, ${work}`,
    peer: 'a RegExp scan',
    ours: searches(patterns, (pattern) => index().search(pattern)),
    theirs: searches(patterns, (pattern) => {
      const regExp = regExpFor(pattern);
      return names().filter((name) => regExp.test(name));
    }),
    atLeast,
    rounds: 9,
  };
}

function againstTrie(length: number, count: number): Benchmark {
  const prefixes = queries(count, (name) => name.slice(0, length));
  return {
    kind: 'race',
    work: `index search among 100,000 names, literal prefix of ${length}`,
    peer: "mnemonist's Trie",
    ours: searches(prefixes, (prefix) => index().search(prefix)),
    theirs: searches(prefixes, (prefix) => trie().find(prefix)),
    atLeast: 15,
    rounds: 9,
  };
}

const sorted = once(() => [...names()].sort());

/** Binary search for the first of the sorted names that is `text` or comes after it. */
function lowerBound(all: string[], text: string): number {
  let low = 0;
  for (let high = all.length; low < high;) {
    const middle = (low + high) >> 1;
    if (all[middle]! < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function againstSortedArray(): Benchmark[] {
  const prefixes = queries(5000, (name) => name.slice(0, 4));
  const edited = queries(2000, (name) => name);
  return [
    {
      kind: 'race',
      work: 'index search among 100,000 names that never change',
      peer: 'a sorted array',
      ours: searches(prefixes, (prefix) => index().search(prefix)),
      theirs: searches(prefixes, (prefix) => {
        const all = sorted();
        return all.slice(lowerBound(all, prefix), lowerBound(all, `${prefix}\uffff`));
      }),
      rounds: 9,
    },
    {
      kind: 'race',
      work: 'index of 100,000 names, deleting and adding one',
      peer: 'a sorted array',
      ours: () => () => {
        for (const name of edited()) if (index().delete(name)) index().add(name);
        return () => index().search('').join();
      },
      theirs: () => () => {
        const all = sorted();
        for (const name of edited()) {
          all.splice(lowerBound(all, name), 1);
          all.splice(lowerBound(all, name), 0, name);
        }
        return () => all.join();
      },
      rounds: 9,
    },
  ];
}

function scaling(work: string, prepare: (keys: string[]) => () => unknown): Benchmark {
  const sized = (count: number): Contender => {
    const keys = once(() => makeNames(count));
    return () => prepare(keys());
  };
  return {
    kind: 'cost',
    work: `index, 100,000 rounds of ${work}`,
    baseline: '10,000',
    ours: sized(100_000),
    base: sized(10_000),
    atMost: 15,
    rounds: 9,
  };
}

const wide = (count: number): string => '[A-Za-z]' + '[a-z]'.repeat(count - 1);
const thrice = (pattern: string) => (): string[] => [pattern, pattern, pattern];

function onSharedKey(work: string, rank?: (name: string) => number): Benchmark {
  return scaling(work, (keys) => {
    const sameKey = new PrefixIndex(keys, { key: () => 'orc', rank });
    return () => {
      for (const key of keys) {
        sameKey.delete(sameKey.search('or[a-c]', { limit: 1 })[0]!);
        sameKey.add(key);
      }
    };
  });
}

export const indexBenchmarks: Benchmark[] = [
  againstScan(
    'selective pattern',
    300,
    queries(200, (name, random) => patternFor(name, 5, random)),
  ),
  againstTrie(2, 100),
  againstTrie(3, 500),
  againstTrie(4, 2000),
  againstScan('all match', 0.5, thrice(wide(1))),
  againstScan('4 wide classes, then a rare letter', 0.5, thrice(`${wide(4)}q`)),
  againstScan('8 wide classes, then a rare letter', 0.5, thrice(`${wide(8)}q`)),
  againstScan('most match 8 wide classes', 0.5, thrice(wide(8))),
  ...againstSortedArray(),
  scaling('add and search', (keys) => () => {
    const growing = new PrefixIndex();
    for (const key of keys) growing.add(key).search(key, { limit: 10 });
  }),
  onSharedKey('add, search and delete on one shared key'),
  onSharedKey('add, search and delete on one shared key, with `rank`', (name) => name.length),
  scaling('delete and add, among the same 300 items', (keys) => {
    const full = new PrefixIndex(keys);
    return () => {
      for (let round = 0; round < keys.length; round++) {
        const key = keys[round % 300]!;
        if (full.delete(key)) full.add(key);
      }
    };
  }),
  scaling('add, while one item comes and goes', (keys) => () => {
    const growing = new PrefixIndex();
    for (const key of keys) growing.add(key).add('visitor').delete('visitor');
  }),
];
