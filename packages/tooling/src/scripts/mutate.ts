// Usage: mutate [package] [--mutate glob] [--concurrency n] [--force]
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Stryker } from '@stryker-mutator/core';
import { ROOT, selectPackages } from '../workspace.js';

const REQUIRED_SCORE = 90;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mutate: { type: 'string', multiple: true },
    concurrency: { type: 'string', default: '1' },
    force: { type: 'boolean', default: false },
  },
});
const runner = createRequire(import.meta.url).resolve('@stryker-mutator/vitest-runner');

for (const { name, folder, manifest } of selectPackages(positionals[0])) {
  process.chdir(folder);
  const mutants = await new Stryker({
    mutate: values.mutate ?? [
      manifest.bin ? 'src/{rules,storage,import/checklist}/**/*.ts' : 'src/**/*.ts',
    ],
    plugins: [pathToFileURL(runner).href],
    testRunner: 'vitest',
    vitest: { configFile: join(ROOT, 'packages/tooling/config/vitest.mutation.ts') },
    ignorePatterns: ['dist', '.cache', '.turbo', 'bench'],
    disableTypeChecks: false,
    concurrency: Number(values.concurrency),
    incremental: true,
    incrementalFile: '.cache/stryker.json',
    force: values.force,
    reporters: ['progress-append-only'],
    timeoutMS: 10_000,
    dryRunTimeoutMinutes: 15,
  }).runMutationTest();

  const count = (...statuses: string[]): number =>
    mutants.filter(({ status }) => statuses.includes(status)).length;
  for (const { status, fileName, location, replacement = '' } of mutants) {
    if (status !== 'Survived' && status !== 'NoCoverage') continue;
    const place = `${fileName.replace(`${folder}/`, '')}:${location.start.line}:${location.start.column}`;
    console.log(`${status} ${place} → ${replacement.replace(/\s+/g, ' ').slice(0, 100)}`);
  }
  const caught = count('Killed', 'Timeout');
  const total = caught + count('Survived', 'NoCoverage');
  const score = (100 * caught) / total;
  console.log(
    `${name}: ${score.toFixed(1)}% (${caught} of ${total}, ${count('Timeout')} by time-out)`,
  );
  if (!(score >= REQUIRED_SCORE)) process.exitCode = 1;
}
