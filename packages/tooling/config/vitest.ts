import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const sourceOf = (name: string): string =>
  fileURLToPath(new URL(`../../${name}/src/index.ts`, import.meta.url));

/** By vitest's `--mode`. */
const SUITES: Record<string, string[]> = {
  test: ['test/*.test.ts', 'test/!(shared|browser)/**/*.test.ts'],
  mutation: ['test/*.test.ts', 'test/!(shared|browser|built)/**/*.test.ts'],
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
    passWithNoTests: mode === 'shared',
    expect: { requireAssertions: true },
    // These only end a hang: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
}));
