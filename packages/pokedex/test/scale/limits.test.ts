import { runCapped } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

const PRELUDE = `
  import { Pokedex } from '@linkworks/pokedex';
  import { parseSpecies } from '@linkworks/pokedex/import';
  import { createConsole, formatList, runConsole } from '@linkworks/pokedex/text';
  const species = (id, more) => ({ id, name: 'Mon', types: ['bug'], ...more });
  const show = (work) => {
    try { console.log(work()); } catch (error) { console.log(error.code ?? error); }
  };
`;

const run = (code, heapMiB) => runCapped(PRELUDE + code, { heapMiB }).split('\n');

test('2 million entries in one cycle of 2 million links can be walked, and one more of either is refused', () => {
  const code = `
    const dex = new Pokedex();
    for (let id = 0; id < 2e6; id++) dex.add(species(id, { evolvesTo: [(id + 1) % 2e6] }));
    show(() => dex.add(species(2e6)));
    show(() => dex.addEvolution(0, 0));
    show(() => dex.evolutionChain().length);
    show(() => {
      let depth = 0;
      for (let tree = dex.evolutionTree(); tree; [tree] = tree.children) depth++;
      return depth;
    });
    show(() => dex.evolvesFrom(0)[0].id);`;
  expect(run(code, 1900)).toEqual([
    'LIMIT_EXCEEDED',
    'LIMIT_EXCEEDED',
    '2000000',
    '2000000',
    '1999999',
  ]);
});

test('one entry can gain and lose 500,000 evolutions one by one', () => {
  const code = `
    const dex = new Pokedex([species(0)]);
    for (let id = 0; id < 5e5; id++) dex.addEvolution(0, id);
    show(() => dex.clone().get(0).evolvesTo.length);
    for (let id = 1; id < 5e5; id++) dex.removeEvolution(0, id);
    show(() => dex.get(0).evolvesTo.length);`;
  expect(run(code, 200)).toEqual(['500000', '1']);
});

test('an exploration makes 20 million draws, and not one more', () => {
  const code = `
    const r = new Int32Array(344 + 2e7 + 1).fill(1, 0, 1);
    for (let i = 1; i < r.length; i++) {
      r[i] = i < 31 ? (16807 * r[i - 1]) % 2147483647 : i < 34 ? r[i - 31] : r[i - 31] + r[i - 3];
    }
    for (const id of [r.at(-2) >>> 1, r.at(-1) >>> 1]) {
      show(() => new Pokedex([species(id)]).explore({ seed: 1, factor: 2 ** 31 - 1, count: 9 }).length);
    }`;
  expect(run(code, 32)).toEqual(['1', 'LIMIT_EXCEEDED']);
});

test('a file of 64 MiB is read, and one byte more is refused', () => {
  const code = `
    const rows = Array.from({ length: 65_000 }, (_, id) => id + ',Mon,bug,' + 'x'.repeat(1000));
    const file = ['id,name,type,notes', ...rows].join('\\n').padEnd(64 * 2 ** 20, '\\n');
    show(() => parseSpecies(Buffer.from(file)).species.length);
    show(() => parseSpecies(Buffer.from(file + ' ')));
    show(() => parseSpecies(file + ' '));`;
  expect(run(code, 600)).toEqual(['65000', 'LIMIT_EXCEEDED', 'LIMIT_EXCEEDED']);
});

test('one write returns up to 64 MiB, and the console goes on after more', () => {
  const code = `
    const entries = Array.from({ length: 1000 }, (_, id) => species(id, { name: 'x'.repeat(1013) }));
    const pokedex = createConsole({ species: entries });
    show(() => pokedex.write('p'.repeat(65)).stdout.length > 63 * 2 ** 20);
    show(() => pokedex.write('p'.repeat(66) + '>'));
    show(() => pokedex.snapshot().currentId);`;
  expect(run(code, 300)).toEqual(['true', 'LIMIT_EXCEEDED', '1']);
});

test('a list longer than any string is refused with a code', () => {
  const code = `
    const more = { name: 'x'.repeat(1024), found: true };
    show(() => formatList(new Pokedex(Array.from({ length: 530_000 }, (_, id) => species(id, more)))));`;
  expect(run(code, 900)).toEqual(['LIMIT_EXCEEDED']);
});

test.each([
  [
    'parseSpecies',
    `parseSpecies('id,name,type,notes\\n' + lines((id, name) => id + ',' + name + ',bug,' + 'x'.repeat(4e4))).species`,
  ],
  [
    'the console',
    `runConsole(lines((id, name) => 'a ' + id + ' ' + name + ' 1 1 0 -1' + ' '.repeat(4e4))).snapshot.entries`,
  ],
])('the names from %s do not keep their 20 MB of input alive', (_, reading) => {
  const code = `
    const lines = (lineOf) => Array.from({ length: 500 }, (_, id) => lineOf(id, 'Crabominable-' + id)).join('\\n');
    const heap = () => (gc(), process.memoryUsage().heapUsed);
    const before = heap();
    const kept = (() => ${reading})();
    show(() => heap() - before < 5e6 && kept.length);`;
  expect(run(code, 300)).toEqual(['500']);
});
