// Lints each package as npm would get it: its manifest with publint, and its types with attw.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { exec } from '../exec.js';
import { ROOT, publishedPackages } from '../workspace.js';

const cwd = join(ROOT, 'packages/tooling');
mkdirSync(join(cwd, '.cache'), { recursive: true });

for (const { name, folder } of publishedPackages()) {
  const tarball = join(cwd, '.cache', `${name}.tgz`);
  exec('pnpm', ['pack', '--out', tarball], { cwd: folder });
  exec('pnpm', ['exec', 'publint', 'run', '--strict', tarball], { cwd });
  exec('pnpm', ['exec', 'attw', '--no-definitely-typed', tarball], { cwd });
  console.log(`${name}: clean under publint --strict and attw`);
}
