import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { findBrokenLinks } from '../site/links.js';

test('finds links to a missing page or anchor, to raw Markdown, and out of a sub-path', () => {
  const site = scratchFolder();
  const good = ['../index.html', '../index.html#top', '#', 'https://example.com/'];
  const bad = ['gone.html', '../index.html#gone', '../raw.md', '/index.html'];
  mkdirSync(join(site, 'pages'));
  writeFileSync(join(site, 'raw.md'), '');
  writeFileSync(join(site, 'index.html'), '<h1 id="top">');
  writeFileSync(
    join(site, 'pages/a.html'),
    [...good, ...bad].map((to) => `<a href="${to}">`).join(''),
  );
  expect(findBrokenLinks(site)).toEqual(bad.map((to) => `pages/a.html: ${to}`));
});
