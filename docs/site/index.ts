// Builds the site into docs/dist. With --serve, it then serves it on localhost.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { findBrokenLinks } from './links.js';
import { buildReference } from './reference.js';
import { SITE, serveSite } from './serve.js';

await buildReference(SITE);
await build({
  root: fileURLToPath(new URL('../playground', import.meta.url)),
  base: './',
  logLevel: 'warn',
  // One bundle holds React, all five libraries and the National Dex: a little over Vite's 500 kB.
  build: { outDir: `${SITE}/playground`, emptyOutDir: true, chunkSizeWarningLimit: 600 },
});

const broken = findBrokenLinks(SITE);
if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);

if (process.argv.includes('--serve')) {
  const { url } = await serveSite('/');
  console.log(`The site is at ${url} (Ctrl+C stops it)`);
}
