import { mergeConfig } from 'vitest/config';
import config from './vitest.js';

/** Slow suites, which would run for every surviving mutant. */
const LEFT_OUT = ['fuzz', 'solve', 'sweep', 'env', 'import-*', 'checklist-random'];

// This file exists because Stryker cannot pass `--mode` to vitest.
export default mergeConfig(config({ command: 'serve', mode: 'mutation' }), {
  test: { exclude: LEFT_OUT.map((name) => `test/${name}.test.ts`) },
});
