import { describe, expect, test } from 'vitest';
import { nationalDex } from '../src/data/index.js';
import { parseChecklist } from '../src/import/index.js';
import { Pokedex } from '../src/index.js';
import { refusal, species } from './helpers.js';

const ALL = nationalDex();

/** The marks, with a minus before the unfound, and then the warnings. */
function read(file, options?, among = ALL) {
  const { marks, warnings } = parseChecklist(file, among, options);
  const problems = warnings.map(({ row, code }) => `${row} ${code}`);
  return [...marks.map(({ id, found }) => (found ? id : -id)), ...problems];
}

const SHEETS = {
  'a known header': 'Name,Caught\nFlabébé,x\nEevee,\nMr. Mime,yes\n',
  'an unknown header': 'No.,Name,Notes,Mine\n669,Flabébé,tiny,x\n133,Eevee,,\n122,Mr. Mime,,1\n',
  'one known word': 'Pokémon,Mine\nFlabébé,Yes\nEevee,No\nMr. Mime,Yes\n',
  'numbers alone': '#,Got it?\n669,TRUE\n#133,FALSE\n122,TRUE\n',
  'no header': 'Flabébé,Yes\nEevee,No\nMr. Mime,Yes\n',
};
const eachLine = (change) => (text) => text.replace(/.+/g, change);
const WAYS = {
  plainly: (text) => text,
  ...Object.fromEntries(
    [';', '\t', '|', ':', ' , '].map((separator) => [
      `with ${JSON.stringify(separator)}`,
      (text) => text.replaceAll(',', separator),
    ]),
  ),
  'with spaces and quotes': eachLine((line) => `"${line.replaceAll(',', '" "')}"`),
  'with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'as UTF-16': (text) => Buffer.from(text, 'utf16le'),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with blank rows': (text) => text.replaceAll('\n', '\n,\n\n'),
  'in capitals': (text) => text.toUpperCase(),
  'in small letters': (text) => text.toLowerCase(),
  'with a separator after each line': eachLine((line) => `${line},`),
  'with short rows': (text) => text.replace(/,+$/gm, ''),
  'with the columns reversed': eachLine((line) => line.split(',').reverse().join()),
};

describe.each(Object.entries(SHEETS))('a sheet with %s', (kind, sheet) => {
  test.each(Object.entries(WAYS))('reads the same when saved %s', (_, save) => {
    expect(read(save(sheet))).toEqual([669, -133, 122]);
  });

  test('in a legacy encoding asks for it', () => {
    const bytes = Buffer.from(`${sheet}é`, 'latin1');
    expect(() => read(bytes)).toThrow(refusal('INVALID_ENCODING', /encoding option/));
    expect(read(bytes, { encoding: 'windows-1252' })).toEqual([669, -133, 122, expect.any(String)]);
  });

  if (kind === 'no header') return;
  test.each(['My living dex', 'Pokedex,', 'Pokemon: caught', 'Name: Ash', 'Saved,2024'])(
    'may be under the title %j',
    (title) => {
      expect(read(`${title}\n\n${sheet}`)).toEqual([669, -133, 122]);
    },
  );
});

test.each([
  'Type: Null\n#133\nmr mime\n',
  'Pokemon\nType: Null\n133\nMr. Mime',
  'My list\n\nName\nType: Null\nEevee\nMr. Mime',
  'Caught\nType: Null\nEevee\nMr. Mime',
  'Pokemon caught\nType: Null\nEevee\nMr. Mime',
  '772\n133\n122',
  '772,Type: Null,\n133,Eevee,\n122,Mr. Mime,',
  'No.,Name\n772,\n,Eevee\n122,Mr. Mime',
  ',Name\n0,Type: Null\n1,Eevee\n2,Mr. Mime',
  '["Type: Null", 133, "122"]',
  '[{"name": "Type: Null"}, {"name": "Eevee"}, {"name": "Mr. Mime"}]',
])('all are found in the bare list %j', (file) => {
  expect(read(file)).toEqual([772, 133, 122]);
});

describe('the ticks', () => {
  test.each([
    'Name,Shiny,Caught\nMew,,x\nEevee,x,',
    'Name,Shiny,✔️\nMew,,x\nEevee,x,',
    'Nome,Shiny,Capturado\nMew,,sim\nEevee,x,não',
    'Name,Notes,Mine\nMew,,x\nEevee,,',
    'Name,Height,Mine\nMew,1,x\nEevee,1,',
    'Name,Sex,Mine\nMew,M,x\nEevee,F,',
    'Name,\nMew,x\nEevee,',
    'Name\nMew,x\nEevee,',
    'Creature,Caught\nMew,x\nEevee,',
    ',Name,Mine\n0,Mew,1\n1,Eevee,0',
    'Name Mine\n1 Mew TRUE\n2 Eevee FALSE',
    '151,x\nNo.,Caught\n133,',
    '[{"name": "Mew", "mine": true}, {"name": "Eevee", "mine": false}]',
    '[["Mew", true], ["Eevee", false]]',
  ])('are found in %j', (file) => {
    expect(read(file)).toEqual([151, -133]);
  });

  test.each(['Name,Mine\nMew,\nEevee,', 'Name;Caught\nMew\nEevee', 'Name,X\nMew,\nEevee,'])(
    'may all be blank, as in %j',
    (file) => {
      expect(read(file)).toEqual([-151, -133]);
    },
  );

  test('are asked for where several columns could hold them', () => {
    const file = 'Name,Red,Blue\nMew,x,\nEevee,,x';
    expect(() => read(file)).toThrow(refusal('AMBIGUOUS_FILE', /"Red", "Blue".*--column found=/));
    expect(read(file, { columns: { found: 'blue' } })).toEqual([-151, 133]);
    expect(read(file, { columns: { found: 2 } })).toEqual([151, -133]);
  });

  test('are asked for where there are other columns, and none could', () => {
    const file = 'Name,Where\nMew,Truck';
    expect(() => read(file)).toThrow(refusal('AMBIGUOUS_FILE', /"Where".*--column found=/));
    expect(read(file, { columns: { found: null } })).toEqual([151]);
  });

  test.each([
    ['Name,Capturé,Shiny\nPikachu,O,\nEevee,N,x\nMew,O,', /"Capturé", "Shiny"/],
    ['Name,Shiny,Gefangen\nPikachu,,J\nEevee,x,', /"Shiny", "Gefangen"/],
    ['Name,Capturado,Notas\nPikachu,S,\nEevee,,', /"Capturado", "Notas"/],
    ['Name,Status,Notes\nPikachu,Caught,\nEevee,Seen,', /"Status", "Notes"/],
  ])('are asked for where some are not understood, as in %j', (file, columns) => {
    expect(() => read(file)).toThrow(refusal('AMBIGUOUS_FILE', columns));
  });

  test.each([
    ['Charizard X', 6],
    ['Mewtwo Y', 150],
    ['Unown F', 201],
  ])('are asked for where they may be the letter of %s', (form, id) => {
    const file = `Pikachu\n${form}\nMew`;
    expect(() => read(file)).toThrow(refusal('AMBIGUOUS_FILE', RegExp(`"${form}".*has a mark`)));
    expect(read(file, { columns: { found: null } })).toEqual([25, id, 151]);
  });

  test('may be letters after a space, once their column is named', () => {
    expect(read('Mew x\nEevee', { columns: { found: 2 } })).toEqual([151, -133]);
    expect(read('Name Mine\nMew x\nEevee')).toEqual([151, -133]);
  });

  test('are not taken for numbers', () => {
    expect(read('Bulbasaur,1\nIvysaur,0')).toEqual([1, -2]);
  });

  test('are not hidden by a total below them', () => {
    expect(read('Name,Mine\nMew,x\nEevee,\nIn all,50%')).toEqual([151, -133, '4 UNKNOWN_SPECIES']);
  });

  test('leave their row out if they are unreadable', () => {
    expect(read('Name,Caught\nMew,soon\nEevee,x')).toEqual([133, '2 INVALID_VALUE']);
  });
});

describe('rows', () => {
  test('of one species give one mark, found if any is ticked', () => {
    const file = 'No,Name,Caught\n26,Raichu,\n3,Venusaur,x\n26,Alolan Raichu,x\n3,Mega Venusaur,';
    expect(read(file)).toEqual([26, 3]);
  });

  test('that name no species are left out, even the first of a bare list', () => {
    expect(read('Pikachoo\nMew\n2000')).toEqual([151, '1 UNKNOWN_SPECIES', '3 UNKNOWN_SPECIES']);
    expect(read('Name,Red,Blue\nPikachoo,x,x')).toEqual(['2 UNKNOWN_SPECIES']);
  });

  test('that name two are left out, unless the numbers are ignored', () => {
    const file = 'No,Name\n1,Chikorita\n151,Mew';
    expect(parseChecklist(file, ALL).warnings).toEqual([
      {
        code: 'SPECIES_MISMATCH',
        row: 2,
        message: 'Row 2 was left out: 1 is "Bulbasaur", but "Chikorita" is 152',
      },
    ]);
    expect(read(file, { columns: { id: null } })).toEqual([152, 151]);
    expect(read('1,Chikorita\n151,Mew')).toEqual([151, '1 SPECIES_MISMATCH']);
  });

  test.each(['Espèce', 'Mon', ''])('are checked against the names under %j', (header) => {
    const file = `N°;${header};Capturé\n1;Pikachu;x\n151;Mew;x`;
    expect(read(file)).toEqual([151, '2 SPECIES_MISMATCH']);
    expect(read(file, { columns: { id: null } })).toEqual([25, 151]);
    expect(read(file, { columns: { name: null } })).toEqual([1, 151]);
  });

  test.each([
    'Pikachu Eevee Mew',
    '25,133,151',
    'Name\nPikachu\nEevee,Mew',
    'Box 1,Box 2\nPikachu,Eevee\nMew,Ditto',
    'Pikachu,x,Eevee,',
    '[["Pikachu", "Eevee"], ["Mew", "Ditto"]]',
  ])('that list several species are refused, as in %j', (file) => {
    const refused = refusal('AMBIGUOUS_FILE', /one species on each line/);
    expect(() => read(file)).toThrow(refused);
    expect(() => read(file, { columns: { found: null } })).toThrow(refused);
  });

  test('may have a level or an evolution beside their species', () => {
    expect(read('Pikachu,50,x')).toEqual([25]);
    expect(read('No,Evolves to,Mine\n25,Raichu,x')).toEqual([25]);
    expect(read('Pikachu,Raichu,x', { columns: { name: 1 } })).toEqual([25]);
  });

  test('that stray quotes have swallowed are noticed', () => {
    expect(read('Name,Caught,Notes\nMew,x,"small\nEevee,x,about 5"')).toEqual([
      151,
      '2 SUSPECT_ROW',
    ]);
  });

  test('may name your own species, from any iterable', () => {
    const mine = new Pokedex([0, 7].map((id) => species(id, { name: 'Twin' })));
    expect(read('id,name\n7,twin\n0,', {}, mine[Symbol.iterator]())).toEqual([7, 0]);
  });

  test('may have many more columns than a species file', () => {
    const days = Array.from({ length: 200 }, (_, day) => `,Day ${day}`).join('');
    expect(read(`Name${days}\nMew${','.repeat(150)}x\nEevee`)).toEqual([151, -133]);
  });
});

test('a title above a bare list is only warned of', () => {
  expect(read('Pokedex: Kanto\nMew\nEevee')).toEqual([151, 133, '1 UNKNOWN_SPECIES']);
});

test('a header alone has no marks, and an empty file is an error', () => {
  expect(read('Name,Caught')).toEqual([]);
  expect(() => read(' \n')).toThrow(refusal('INVALID_FILE', /empty/));
});

test('numbers under an unknown header are not taken for species', () => {
  expect(() => read('Level,Caught\n25,x')).toThrow(refusal('MISSING_COLUMN', /--column name=/));
});

test.each([
  [7, ALL, {}],
  ['Mew', undefined, {}],
  ['Mew', [{ id: 1 }], {}],
  ['Mew', ALL, null],
  ['Mew', ALL, { encoding: 'klingon' }],
  ['Mew', ALL, { columns: { types: 2 } }],
])('a bad argument is refused (%#)', (input, among, options) => {
  expect(() => parseChecklist(input, among, options)).toThrow(refusal('INVALID_ARGUMENT'));
});
