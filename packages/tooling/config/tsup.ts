import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { ROOT, entriesOf, type Manifest } from '../src/workspace.js';
import { thirdPartyNotices } from './notices.js';

interface BuildOptions {
  /** Packages whose data the build copies without importing them. They get a notice too. */
  dataFrom?: string[];
}

/**
 * esbuild writes every top-level `const` and class as a `var`, which V8 cannot fold into optimized
 * code. This turns them back, and fails the build if one is reassigned, as a `let` may be.
 */
const restoreConstants: NonNullable<Options['plugins']>[number] = {
  name: 'restore-constants',
  async renderChunk(chunk) {
    const code = chunk.replace(/^var (?=[\w$]+ =)/gm, 'const ');
    await transform(code, { logOverride: { 'assign-to-constant': 'error' } });
    return { code };
  },
};

/** Builds the package in the working directory: one entry for each of its manifest's exports. */
export function packageBuild({ dataFrom = [] }: BuildOptions = {}): ReturnType<
  typeof defineConfig
> {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
  const entries = Object.fromEntries(entriesOf(manifest).map(({ name, source }) => [name, source]));

  return defineConfig({
    entry: manifest.bin ? { ...entries, cli: 'src/cli/index.ts' } : entries,
    format: ['esm', 'cjs'],
    target: 'es2022',
    // `baseUrl` lets tsconfig's `paths` resolve, so that an inlined package's types are inlined too.
    dts: { entry: entries, compilerOptions: { baseUrl: ROOT } },
    clean: true,
    removeNodeProtocol: false,
    // Together these let the CJS entries share one copy of each class, under its own name.
    splitting: true,
    treeshake: true,
    plugins: [restoreConstants],
    esbuildPlugins: [thirdPartyNotices(dataFrom)],
    esbuildOptions(options, { format }) {
      // The executable is ESM only.
      if (format === 'cjs') options.entryPoints = entries;
    },
  });
}
