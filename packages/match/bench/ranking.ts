import { PrefixIndex } from '@linkworks/match';
import { type Benchmark, type Contender, Random } from '@linkworks/tooling/bench';
import MiniSearch from 'minisearch';
import { names, once } from './workloads.js';

interface City {
  readonly id: number;
  readonly name: string;
  readonly population: number;
}

const LETTERS = [...'bcdfghjklmnpqrstvwz'];
const key = (city: City): string => city.name;

/** Populations fall off as real ones do, and no two are equal, so that every peer gives one order. */
const cities = once(() => {
  const random = new Random(4);
  const unused = names().map((_, place) => 1e10 / (place + 1));
  return names().map((name, id): City => {
    const pick = random.below(unused.length);
    const population = unused[pick]!;
    unused[pick] = unused.at(-1)!;
    unused.pop();
    return { id, name, population };
  });
});

/** One pass that keeps the best ten so far in order. Earlier cities win ties. */
function selectTen(matches: City[], rank: (city: City) => number): City[] {
  const best: City[] = [];
  let tenth = -Infinity;
  for (const city of matches) {
    if (rank(city) <= tenth) continue;
    let place = Math.min(best.length, 9);
    for (; place > 0 && rank(best[place - 1]!) < rank(city); place--)
      best[place] = best[place - 1]!;
    best[place] = city;
    if (best.length === 10) tenth = rank(best[9]!);
  }
  return best;
}

function typing(
  passes: number,
  makeSuggest: () => (letter: string) => { id: number }[],
): Contender {
  const suggest = once(makeSuggest);
  const letters = Array.from({ length: passes }, () => LETTERS).flat();
  return () => {
    const ready = suggest();
    return () => {
      const pages = letters.map((letter) => ready(letter));
      return () => pages.map((page) => page.map(({ id }) => id));
    };
  };
}

function ranked(passes: number, rank: (city: City) => number, ignoreCase = false): Contender {
  return typing(passes, () => {
    const index = new PrefixIndex(cities(), { key, rank, ignoreCase });
    return (letter) => index.search(letter, { limit: 10 });
  });
}

function againstSelection(ranks: string, rank: (city: City) => number): Benchmark {
  return {
    kind: 'race',
    work: `the best ten of 100,000 for one letter, ${ranks}`,
    peer: '`search` and a one-pass selection',
    ours: ranked(50, rank),
    theirs: typing(50, () => {
      const index = new PrefixIndex(cities(), { key });
      return (letter) => selectTen(index.search(letter), rank);
    }),
    atLeast: 5,
  };
}

export const rankingBenchmarks: Benchmark[] = [
  againstSelection('distinct ranks', (city) => city.population),
  againstSelection('equal ranks', (city) => Math.sign(city.population)),
  {
    kind: 'race',
    work: 'every match of 100,000 for one letter, by rank',
    peer: '`search` and a sort',
    ours: typing(1, () => {
      const index = new PrefixIndex(cities(), { key, rank: (city) => city.population });
      return (letter) => index.search(letter);
    }),
    theirs: typing(1, () => {
      const index = new PrefixIndex(cities(), { key });
      return (letter) => index.search(letter).sort((a, b) => b.population - a.population);
    }),
    rounds: 7,
  },
  {
    kind: 'race',
    work: 'the best ten of 100,000 for one letter, ignoring case',
    peer: 'MiniSearch',
    ours: ranked(2, (city) => city.population, true),
    theirs: typing(2, () => {
      const all = cities();
      const engine = new MiniSearch<City>({ fields: ['name'] });
      engine.addAll(all);
      // Its own score also weighs how much of a word was typed, so the ten are selected after it.
      return (letter) =>
        selectTen(
          engine.search(letter, { prefix: true }).map(({ id }) => all[id as number]!),
          (city) => city.population,
        );
    }),
    rounds: 5,
  },
];
