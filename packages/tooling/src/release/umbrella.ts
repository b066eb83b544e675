import fs from 'node:fs';
import { join } from 'node:path';
import { publishedPackages } from '../workspace.js';

// Matches only imports: a save's `format` also holds a package's name, and must stay as it is.
const IMPORT = /(\bfrom |\bimport |\brequire\(|\bimport\()(['"])@linkworks\//g;

/** Copies the five builds into `<folder>/dist`, where the root package exports them from. */
export function assembleUmbrella(folder: string): void {
  fs.rmSync(join(folder, 'dist'), { recursive: true, force: true });
  for (const { name, folder: source, manifest } of publishedPackages()) {
    const target = join(folder, 'dist', name);
    fs.mkdirSync(target, { recursive: true });
    for (const file of fs.readdirSync(join(source, 'dist'))) {
      const code = fs.readFileSync(join(source, 'dist', file), 'utf8');
      fs.writeFileSync(join(target, file), code.replace(IMPORT, '$1$2linkworks/'));
    }
    if (!manifest.bin) continue;
    const notices = 'THIRD_PARTY_NOTICES.md';
    fs.copyFileSync(join(source, notices), join(target, notices));
    const bin = "#!/usr/bin/env node\nimport './cli.js';\n";
    fs.writeFileSync(join(target, 'bin.js'), bin, { mode: 0o755 });
  }
}
