import { gzipSync } from 'node:zlib';
import { Pokedex, type Species } from '@linkworks/pokedex';
import { parseSpecies } from '@linkworks/pokedex/import';
import { Random, type Benchmark, type Contender } from '@linkworks/tooling/bench';
import { buildSync } from 'esbuild';

const SMALL = 10_000;

const species = (id: number): Species => ({
  id,
  name: 'Mon',
  height: 0.5,
  weight: 9.5,
  types: ['water'],
  evolvesTo: [id + 1],
});
const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

function shuffledIds(count: number): number[] {
  const random = new Random(1);
  const ids = range(count);
  for (let last = count - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [ids[last], ids[other]] = [ids[other]!, ids[last]!];
  }
  return ids;
}

function scaling(work: string, atSize: (size: number) => Contender): Benchmark & { kind: 'cost' } {
  return {
    kind: 'cost',
    work,
    baseline: 'a tenth of the size',
    ours: atSize(10 * SMALL),
    base: atSize(SMALL),
    atMost: 15,
    rounds: 9,
  };
}

/** Runs an operation once for each entry of a full Pokedex, in random order. */
function perEntry(name: string, operate: (dex: Pokedex, id: number) => unknown): Benchmark {
  return scaling(`${name} 100,000 times on as many entries`, (size) => () => {
    const dex = new Pokedex(range(size).map(species));
    const ids = shuffledIds(size);
    gc!();
    return () => {
      for (const id of ids) operate(dex, id);
      return dex.revision;
    };
  });
}

export const benchmarks: Benchmark[] = [
  scaling('`add` of 100,000 entries', (size) => () => {
    const all = shuffledIds(size).map(species);
    gc!();
    return () => {
      const dex = new Pokedex();
      for (const one of all) dex.add(one);
      return dex.size;
    };
  }),
  perEntry('`select`', (dex, id) => dex.select(id)),
  perEntry('`remove`', (dex, id) => dex.remove(id)),
  perEntry('`remove` and `add` of the same id', (dex) => dex.remove(0) && dex.add(species(0))),
  perEntry('`markFound`', (dex, id) => dex.markFound(id)),
  perEntry('`foundCount` after `markFound`', (dex, id) => dex.markFound(id) && dex.foundCount),
  perEntry('an `explore` for 3', (dex, seed) => dex.explore({ seed, factor: dex.size, count: 3 })),
  perEntry(
    '`addEvolution` and `evolvesFrom`',
    (dex, id) => dex.addEvolution(id, id + 2) && dex.evolvesFrom(id),
  ),
  {
    // What the processor's caches alone add to the rows above.
    ...scaling('for comparison, `get` on a plain `Map`, in the same way', (size) => () => {
      const map = new Map(range(size).map((id) => [id, species(id)]));
      const ids = shuffledIds(size);
      gc!();
      return () => ids.reduce((sum, id) => sum + map.get(id)!.id, 0);
    }),
    atMost: undefined,
  },
  {
    ...scaling('`parseSpecies` of 100,000 rows', (size) => () => {
      const rows = range(size).map((id) => `${id},Mon,Water,,0.5,9.5`);
      const file = ['id,name,type1,type2,height,weight', ...rows].join('\n');
      return () => parseSpecies(file).species.length;
    }),
    rounds: 3,
  },
  {
    kind: 'quantity',
    work: '`nationalDex`, bundled but not minified',
    unit: 'kB gzipped',
    atMost: 30,
    measure() {
      const stdin = { contents: "export * from '@linkworks/pokedex/data'", resolveDir: '.' };
      const options = { stdin, bundle: true, format: 'esm', logLevel: 'error' } as const;
      const { outputFiles } = buildSync({ ...options, write: false });
      return gzipSync(outputFiles[0]!.contents).length / 1000;
    },
  },
];
