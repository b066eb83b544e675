import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { compile, matchesPrefix, PrefixIndex } from '../../dist/index.js';

const vectors: { pattern: string; text: string; matches: boolean }[] = JSON.parse(
  readFileSync(join(SHARED, 'vectors/match.json'), 'utf8'),
);
const index = new PrefixIndex(vectors.map(({ text }) => text));

test.each<[string, (pattern: string, text: string) => boolean]>([
  ['matchesPrefix', matchesPrefix],
  ['compile', (pattern, text) => compile(pattern).test(text)],
  ['PrefixIndex', (pattern, text) => index.search(pattern).includes(text)],
])("%s gives the answers of the C library's fnmatch", (_, match) => {
  expect(vectors.length).toBeGreaterThan(0);
  expect(vectors.filter(({ pattern, text, matches }) => match(pattern, text) !== matches)).toEqual(
    [],
  );
});
