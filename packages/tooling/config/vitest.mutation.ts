import { mergeConfig } from 'vitest/config';
import config from './vitest.js';

/** Slow suites that test the layers above the rules. They would run for every surviving mutant. */
const LEFT_OUT = ['fuzz', 'solve', 'sweep', 'env', 'import-*', 'checklist-*'];

// This file exists because Stryker cannot pass `--mode` to vitest.
export default mergeConfig(config({ command: 'serve', mode: 'mutation' }), {
  test: { exclude: LEFT_OUT.map((name) => `test/${name}.test.ts`) },
});
