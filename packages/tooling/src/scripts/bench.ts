// Usage: bench [package] [text in the row's name]
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Row } from '../bench/measure.js';
import { exec } from '../exec.js';
import { ROOT, selectPackages } from '../workspace.js';

const TOOLING = join(ROOT, 'packages/tooling/src/bench');

/**
 * The worker's source. With no argument it lists the rows, and with an index it measures that row.
 */
const WORKER = `
  import { benchmarks } from './bench/index.ts';
  import { measure } from ${JSON.stringify(join(TOOLING, 'measure.ts'))};
  const row = benchmarks[process.argv[2]];
  console.log(JSON.stringify(row ? await measure(row) : benchmarks.map(({ work }) => work)));`;

/** Compiles ahead of time, so that plain Node runs the built package with no loader in the way. */
async function compileWorker(folder: string): Promise<string> {
  // The bundle includes workspace.ts, which expects the repository's root three folders above it.
  const outfile = join(folder, '.cache', 'bench.js');
  await build({
    stdin: { contents: WORKER, resolveDir: folder },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    alias: { '@linkworks/tooling/bench': join(TOOLING, 'index.ts') },
    tsconfigRaw: {},
  });
  return outfile;
}

const [only, filter = ''] = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`);

for (const { name, folder } of selectPackages(only)) {
  const worker = await compileWorker(folder);
  const ask = (...args: string[]): unknown =>
    JSON.parse(exec(process.execPath, ['--expose-gc', worker, ...args], { cwd: folder }));

  console.log(`\n## ${name}\n\n| work | result | target |\n| --- | --- | --- |`);
  for (const [index, work] of (ask() as string[]).entries()) {
    if (!work.includes(filter)) continue;
    const { result, target, met } = ask(String(index)) as Row;
    console.log(`| ${work} | ${result} | ${target}${met ? '' : ' (missed)'} |`);
  }
}
