import { gzipSync } from 'node:zlib';
import { PrefixIndex, type PrefixIndexOptions } from '@linkworks/match';
import type { Benchmark } from '@linkworks/tooling/bench';
import { buildSync } from 'esbuild';
import { heapUsed, names } from './workloads.js';

function memory(kind: string, options: PrefixIndexOptions<string>, atMost?: number): Benchmark {
  return {
    kind: 'quantity',
    work: `index memory beyond the names themselves, ${kind}`,
    unit: 'bytes a name',
    ...(atMost && { atMost }),
    measure() {
      names();
      const before = heapUsed();
      const index = new PrefixIndex(names(), options);
      return (heapUsed() - before) / index.size;
    },
  };
}

function bundle(name: string, atMost?: number): Benchmark {
  return {
    kind: 'quantity',
    work: `a bundle of \`${name}\` alone, minified and gzipped`,
    unit: 'bytes',
    ...(atMost && { atMost }),
    measure() {
      const contents = `export { ${name} } from './dist/index.js'`;
      const stdin = { contents, resolveDir: '.' };
      const built = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false });
      return gzipSync(built.outputFiles[0]!.contents, { level: 9 }).length;
    },
  };
}

export const sizeBenchmarks: Benchmark[] = [
  memory('with no `rank`', {}, 90),
  memory('with `rank`', { rank: (name) => name.length }),
  bundle('matchesPrefix'),
  bundle('compile'),
  bundle('PrefixIndex', 8300),
];
