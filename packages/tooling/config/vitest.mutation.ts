import { mergeConfig } from 'vitest/config';
import config from './vitest.js';

/** Slow, and about the layers above the rules. Every surviving mutant would pay for them. */
const LEFT_OUT = ['fuzz', 'solve', 'env', 'import-*'];

// Stryker cannot pass a mode.
export default mergeConfig(config({ command: 'serve', mode: 'mutation' }), {
  test: { exclude: LEFT_OUT.map((name) => `test/${name}.test.ts`) },
});
