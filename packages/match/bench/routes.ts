import { PrefixIndex } from '@linkworks/match';
import { type Benchmark, type Contender, Random } from '@linkworks/tooling/bench';
import { flat, makeNames, once } from './workloads.js';

/** A tree of 1,000 routes, each one segment longer than an earlier one, and ending with a slash. */
const routes = once(() => {
  const random = new Random(5);
  const all = ['/', '/api/'];
  for (const name of makeNames(998)) all.push(`${random.pick(all.slice(0, 100))}${name}/`);
  return flat(all);
});

function routing(makeRouter: () => (path: string) => string | undefined): Contender {
  return () => {
    const route = makeRouter();
    const paths = flat(Array.from({ length: 10_000 }, (_, i) => `${routes()[i % 1000]!}${i}/`));
    return () => paths.map(route);
  };
}

const byIndex = routing(() => {
  const index = new PrefixIndex(routes());
  return (path) => index.prefixesOf(path).at(-1);
});

export const routeBenchmarks: Benchmark[] = [
  {
    kind: 'race',
    work: '`prefixesOf` among 1,000 routes',
    peer: 'a `startsWith` scan',
    ours: byIndex,
    theirs: routing(() => {
      const longestFirst = [...routes()].sort((a, b) => b.length - a.length);
      return (path) => longestFirst.find((route) => path.startsWith(route));
    }),
    // Twice the figure of version 1.1.0.
    atLeast: 0.6,
    rounds: 9,
  },
  {
    kind: 'race',
    work: '`prefixesOf` among 1,000 routes, for whole segments',
    peer: 'trimming the path against a `Set`',
    ours: byIndex,
    theirs: routing(() => {
      const known = new Set(routes());
      return (path) => {
        while (!known.has(path)) path = path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
        return path;
      };
    }),
  },
];
