import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const sourceOf = (name: string): string =>
  fileURLToPath(new URL(`../../${name}/src/index.ts`, import.meta.url));

export default defineConfig({
  // Tests read sibling packages as source. Those in `test/built` start processes on the build.
  resolve: {
    alias: { '@linkworks/list': sourceOf('list'), '@linkworks/match': sourceOf('match') },
  },
  test: {
    include: ['test/**/*.test.ts'],
    expect: { requireAssertions: true },
    // These only end a hang: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
