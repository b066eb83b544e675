import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { ROOT, entriesOf, type Manifest } from '../src/workspace.js';
import { thirdPartyNotices } from './notices.js';

interface BuildOptions {
  /** Packages whose data the build copies without importing them. They get a notice too. */
  dataFrom?: string[];
}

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
    // With the right base, tsconfig's `paths` inline a sibling's types along with its code.
    dts: { entry: entries, compilerOptions: { baseUrl: ROOT } },
    clean: true,
    removeNodeProtocol: false,
    // Together these let the CJS entries share one copy of each class, under its own name.
    splitting: true,
    treeshake: true,
    esbuildPlugins: [thirdPartyNotices(dataFrom)],
    esbuildOptions(options, { format }) {
      // The executable is ESM only.
      if (format === 'cjs') options.entryPoints = entries;
    },
  });
}
