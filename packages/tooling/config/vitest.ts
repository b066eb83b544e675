import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const sourceOf = (name: string): string =>
  fileURLToPath(new URL(`../../${name}/src/index.ts`, import.meta.url));

/** The test files that each value of vitest's `--mode` runs. */
const SUITES: Record<string, string[]> = {
  test: ['test/*.test.ts', 'test/!(shared|browser|scale)/**/*.test.ts'],
  mutation: ['test/*.test.ts', 'test/!(shared|browser|scale|built)/**/*.test.ts'],
  scale: ['test/scale/**/*.test.ts'],
  shared: ['test/shared/**/*.test.ts'],
  browser: ['test/browser/**/*.test.ts'],
};

export default defineConfig(({ mode }) => ({
  // Tests read sibling packages as source. Those in `test/built` start processes on the build.
  resolve: {
    alias: { '@linkworks/list': sourceOf('list'), '@linkworks/match': sourceOf('match') },
  },
  test: {
    include: SUITES[mode] ?? SUITES['test'],
    passWithNoTests: mode === 'shared' || mode === 'scale',
    expect: { requireAssertions: true },
    // These only end a hang: no test measures speed.
    testTimeout: mode === 'scale' ? 1_200_000 : 180_000,
    hookTimeout: 300_000,
  },
}));
