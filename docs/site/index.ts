// Builds the site into docs/dist. With --serve, it then serves it on localhost.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { publishedPackages } from '@linkworks/tooling/workspace';
import { build } from 'vite';
import { findBrokenLinks } from './links.js';
import { buildReference } from './reference.js';
import { SITE, serveSite } from './serve.js';

const PLAYGROUND = join(SITE, 'playground');
const NOTICES = 'licenses.txt';

await buildReference(SITE);
await build({
  root: fileURLToPath(new URL('../playground', import.meta.url)),
  base: './',
  logLevel: 'warn',
  build: {
    outDir: PLAYGROUND,
    emptyOutDir: true,
    // One bundle holds React, all five libraries and the National Dex: a little over Vite's 500 kB.
    chunkSizeWarningLimit: 600,
    license: { fileName: NOTICES },
  },
});

// Vite cannot see the code and data that our own packages inline.
for (const { folder, manifest } of publishedPackages()) {
  const path = join(folder, 'THIRD_PARTY_NOTICES.md');
  if (!existsSync(path)) continue;
  const notices = readFileSync(path, 'utf8').replace(/^# .*/, `$& of ${manifest.name}`);
  appendFileSync(join(PLAYGROUND, NOTICES), `\n${notices}`);
}

const broken = findBrokenLinks(SITE);
if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);

if (process.argv.includes('--serve')) {
  const { url } = await serveSite('/');
  console.log(`The site is at ${url} (Ctrl+C stops it)`);
}
