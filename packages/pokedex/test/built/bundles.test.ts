import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

function bundle(contents) {
  const options = {
    bundle: true,
    platform: 'browser',
    write: false,
    tsconfigRaw: '{}',
    logLevel: 'error',
  } as const;
  return buildSync({ ...options, stdin: { contents, resolveDir: process.cwd() } }).outputFiles[0]
    .text;
}

test('the core and /text hold none of the National Dex or the CSV parser', () => {
  const everything = (...entries) =>
    bundle(entries.map((entry) => `import('@linkworks/pokedex${entry}');`).join(''));
  for (const telltale of ['Pecharunt', 'MissingQuotes']) {
    expect(everything('', '/text')).not.toContain(telltale);
    expect(everything('/data', '/import')).toContain(telltale);
  }
});

test('/import runs in a page with no Node, and leaves its globals and its AMD loader alone', () => {
  const calls = [];
  const define = Object.assign(() => calls.push('define'), { amd: {} });
  const page = { define, report: (result) => calls.push(result) };
  Object.assign(page, { self: page, window: page });
  const before = Object.keys(page);
  const program = `import { parseSpecies } from '@linkworks/pokedex/import';
    report(parseSpecies('id,name,type\\n151,Mew,psychic').species[0].name);`;
  runInNewContext(bundle(program), page);
  expect([calls, Object.keys(page)]).toEqual([['Mew'], before]);
});
