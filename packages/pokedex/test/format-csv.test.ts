import { expect, test } from 'vitest';
import { nationalDex } from '../src/data/index.js';
import { formatCsv, parseChecklist, parseSpecies } from '../src/import/index.js';
import { Pokedex } from '../src/index.js';
import { refusal, species } from './helpers.js';

function expectToReadBack(all) {
  const dex = new Pokedex(all);
  expect(parseSpecies(Buffer.from(formatCsv(dex)))).toEqual({ species: [...dex], warnings: [] });
}

test('has a BOM, a header, CRLF, and evolutions that no spreadsheet takes for a date', () => {
  const one = species(1, { name: 'Flabébé, "Jr."', height: 0.1, evolvesTo: [2, 3], found: true });
  expect(formatCsv(new Pokedex([one]))).toBe(
    '\uFEFFNumber,Name,Type 1,Type 2,Height (m),Weight (kg),Caught,Evolves to\r\n' +
      '1,"Flabébé, ""Jr.""",normal,,0.1,,yes,#2 / #3\r\n',
  );
});

test('the National Dex reads back whole, as species and as a checklist', () => {
  const all = nationalDex().map((one) => ({ ...one, found: one.id % 3 === 0 }));
  expectToReadBack(all);
  expect(parseChecklist(formatCsv(new Pokedex(all)), all)).toEqual({
    marks: all.map(({ id, found }) => ({ id, found })),
    warnings: [],
  });
});

test('so do odd numbers and links, and no entries at all', () => {
  expectToReadBack([]);
  expectToReadBack([
    species(1, { height: 1.234, weight: 1e21, types: ['ice', 'ice'], evolvesTo: [3, 2, 1, 0] }),
    species(2, { height: 70, weight: 1e-7, evolvesTo: [3, 1025] }),
    species(Number.MAX_SAFE_INTEGER, { height: 0 }),
  ]);
});

test.each([
  '=1+1',
  '+A',
  '-',
  '@SUM(A1)',
  ' =1',
  "'=1",
  "''",
  "'Tis",
  'NA',
  "'NA",
  ' ',
  'a, ',
  "' a'",
  'a;b',
  '＝1',
  '＠A',
  'a;=1+1;',
  "a;'=1",
  '=;"-1; ＋1',
  `=${'x'.repeat(1023)}`,
])('the name %j stays text, and reads back', (name) => {
  expect(formatCsv(new Pokedex([species(1, { name })]))).not.toMatch(/[,;]["\s]*[=+\-@＝＋－＠]/);
  expectToReadBack([species(1, { name })]);
});

test.each(['text', null, [null], [{ id: 1, name: 'A' }]])('%j is refused', (entries) => {
  expect(() => formatCsv(entries)).toThrow(refusal('INVALID_ARGUMENT'));
});
