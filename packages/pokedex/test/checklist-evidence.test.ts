// A species is marked only on evidence that was understood.
import { describe, expect, test, vi } from 'vitest';
import { nationalDex } from '../src/data/index.js';
import { parseChecklist } from '../src/import/index.js';
import { refusal } from './helpers.js';

const ALL = nationalDex();
/** Those that the examples name. Indexing all 1,025 for each example would be slow. */
const FEW = ALL.filter(
  ({ id }) => id < 30 || [32, 122, 133, 137, 151, 201, 233, 479, 718, 772, 906].includes(id),
);

/** The marks, with a minus before the unfound. */
const read = (file, options?) =>
  parseChecklist(file, FEW, options).marks.map(({ id, found }) => (found ? id : -id));
const expectRefusal = (file, message, options?) =>
  expect(() => read(file, options)).toThrow(refusal('AMBIGUOUS_FILE', message));

describe('a plain list', () => {
  test.each([
    '✔ Mr. Mime\nEevee',
    'Mr. Mime✅\nEevee',
    'Mr. Mimex\nEevee',
    '[x] Mr. Mime\n[ ] Eevee',
    '[ ] Gen 1\n- [X] Mr. Mime\n- [] Eevee',
    '1) Mr. Mime (caught)\n2) Eevee (not caught)',
    '1 Mr. Mime ✓\n2 Eevee',
    'No. 122 - Mr. Mime - yes\nNo. 133 - Eevee -',
    '122 ja\n133 nein',
    '122 Mr. Mime,x\n133 Eevee,',
    '- #122\tMr. Mime: ✅\n- #133\tEevee',
    '#122 Pantimos ✓\n#133 Eevee',
    '151 challenge\n122 Mr. Mime ✓\n133 Eevee',
    '1 Mr. Mime\n0 Eevee',
    'Mr. Mime T\nEevee F',
    'Shiny Mr. Mime ✓\n\tEevee',
    'Mr. Mime ✓\nEevee, no',
    '[x] #122 Mr. Mime (Psychic/Fairy)\n[ ] #133 Eevee (Normal)',
    'Pokemon caught\n✓ Mr. Mime\nEevee\n1 of 2 caught',
    'No,Name\n122,✓ Mr. Mime\n133,Eevee',
    '["✓ Mr. Mime", "Eevee"]',
    '{"Mr. Mime": true, "133": false}',
  ])('has one species ticked in %j', (file) => {
    expect(read(file, { strict: true }).toSorted((a, b) => b - a)).toEqual([122, -133]);
  });

  test.each([
    '233 Porygon2\n29 Nidoran♀\n772 Typ-Null',
    'Legends Mew\nPorygon2\nNidoran♀\nType: Null',
    '-\tPorygon2\n-\tNidoran♀\n-\tType: Null',
    'Porygon2\nMissingNo.\nNidoran♀\nType: Null',
    '* Porygon2\n* Nidoran F\n* Type: Null',
    '1. Porygon 2\n2. Female Nidoran\n3. #772',
    '233 Porygon2\n29 Nidorann♀\n772 Type: Null',
    "Let's Go Eevee\n=====\nPorygon2\nPikachoo\nFakemon\n\nGen 1:\nNidoran♀\nType: Null\nCaught: 3",
    '{"trainer": "Red", "caught": [233, 29, 772], "seen": [25]}',
  ])('has all caught in %j', (file) => {
    expect(read(file, { strict: true })).toEqual([233, 29, 772]);
  });

  test('counts the tick of a misspelt name', () => {
    expect(read('✓ Pikachoo\nEevee')).toEqual([-133]);
    expect(read('Pikachoo,x\nEevee,')).toEqual([-133]);
  });

  test.each([
    'Mew!',
    '~~Mew~~',
    'M̶e̶w̶',
    '(Mew)',
    '* Mew',
    'Mew:',
    '151 ?',
    'done #151',
    'Caught: Mew',
    '✓',
  ])('is refused for the line %j, unless every row is caught', (line) => {
    const file = `Pikachu\n${line}\nEevee`;
    expect(() => read(file)).toThrow(`Row 2 is "${line}"`);
    expectRefusal(file, /\(--column found=\)/);
    expect(read(file, { columns: { found: null } })).toEqual(expect.arrayContaining([25, 133]));
  });

  test.each(['Wanted', 'To get', 'Il me manque :'])(
    'is refused for the heading %j, with no offer to catch every row',
    (line) => {
      const file = `Pikachu\n${line}\nEevee`;
      expectRefusal(file, RegExp(`^Row 2 is "${line}"(?!.*--column)`));
      expect(read(file, { columns: { found: null } })).toEqual([25, 133]);
    },
  );

  test.each([
    ['Mew 3', true],
    ['For trade', true],
    ['Other game:', true],
    ['Mew (traded)', false],
    ['2x Mew', false],
    ['3 caught', true],
  ])('loses only the line %j', (line, isGuess) => {
    const file = `Pikachu\n${line}\nEevee`;
    expect(read(file, { strict: !isGuess })).toEqual([25, 133]);
    if (isGuess) expectRefusal(file, RegExp(`"${line}" in row 2`), { strict: true });
  });

  test.each([
    'Still to catch\nMew',
    'Fehlend\nNo,Name\n151,Mew',
    'Missing\nMew,x\nEevee,',
    '{"need": [{"name": "Mew"}]}',
  ])('is refused under the title of %j', (file) => {
    expectRefusal(file, /is "(Still to catch|Fehlend|Missing|need)"/);
  });

  test.each(['Mew ✗\nEevee', 'Mew,no\nEevee,'])(
    'is refused if it only says what is missing, as %j does',
    (file) => {
      expectRefusal(file, /none is ticked/);
    },
  );

  test('takes the letter of a form for a tick only if another line is ticked with it', () => {
    expect(read('Mew X\nCharizard X\nEevee')).toEqual([151, 6, -133]);
    expect(read('Mew x\nMega Charizard X')).toEqual([151, -6]);
    expectRefusal('Mew x\nCharizard X', /"Charizard X"/);
  });

  test('with names in another language asks whether to go by the numbers', () => {
    const file = '1 Bulbizarre\n4 Salamèche';
    expectRefusal(file, /\(--column name=\)/);
    expect(read(file, { columns: { name: null } })).toEqual([1, 4]);
  });
});

test.each([
  ['Alolan Raichu', 26],
  ['raichu-alola', 26],
  ['Rotom (Wash)', 479],
  ['Zygarde 50%', 718],
  ['unown-f', 201],
  ['Shiny Eevee ♀', 133],
  ['Nidoran (male)', 32],
  ['charizard-mega-y', 6],
])('the form %s names its species', (form, id) => {
  expect(read(`${form}\nMew`)).toEqual([id, 151]);
  expect(read(`Name,Caught\n${form},x`)).toEqual([id]);
});

describe('a table', () => {
  test.each([
    'Name,Have\nMew,12\nEevee,0',
    'Nom,Capturé\nMew,03/11/2024\nEevee,',
    'No,Name,Caught\n151,Mew,"March 3, 2024"\n133,Eevee,\n2,Total,1',
    'Pikachoo,no\nMew,yes\nEevee,no',
    'Name,Caught,Missing\nMew,x,\nEevee,,x',
    'Name,Caught,Evolution,Shiny\nMew,x,,\nEevee,,Raichu,x',
    'Name,Caught,Traded for\nMew,x,Raichu\nEevee,,',
    'Name,Species,Caught\nPinky,Mew,x\nFluff,Eevee,',
    '| Name | Caught |\n|:--|:-:|\n| Mew | [x] |\n| Eevee | [ ] |',
    '| Caught | Name |\n|---|---|\n| [✓] | Mew |\n| ⬜ | Eevee |\nPage 1 of 2',
    'My dex\nGen 1\nx,151,Mew\n,133,Eevee\nTotal: 1',
    'Name Level Caught\nShiny Mew 5 x\nEevee 3',
  ])('is read from %j', (file) => {
    expect(read(file, { strict: true })).toEqual([151, -133]);
  });

  test('with no header may have a title above rows that all say no', () => {
    expect(read('My dex\nMew,no\nEevee,no')).toEqual([-151, -133]);
  });

  test('takes no tick for a number', () => {
    expect(() => read('1,151,Mju\n0,133,Evoli')).toThrow(refusal('MISSING_COLUMN'));
  });

  test('with tabs and no header may have names that are not known', () => {
    expect(read('151\tMew\t1\n133\tEvoli\t0\nSaved on 3 May')).toEqual([151, -133]);
  });

  test('takes no count for a tick in a column that nothing names', () => {
    expectRefusal('Name,Level\nMew,5', /"Level"/);
    expect(read('Name,Copies\nMew,5', { columns: { found: 'Copies' } })).toEqual([151]);
  });

  test.each([
    'Missing',
    'isMissing',
    'not_owned',
    'Unregistered',
    'Unobtainable',
    '❌',
    'À capturer',
    'Nicht gefangen',
    'No capturado',
    'Mancante',
    'Falta',
  ])('is refused if its ticks are under %s, unless the options name them', (header) => {
    const file = `Name,${header}\nMew,x\nEevee,`;
    expectRefusal(file, new RegExp(`"${header}" seem to mean not caught`));
    expect(read(file, { columns: { found: header } })).toEqual([151, -133]);
  });

  test.each([
    ['Name,Caught\nMew,Cave\nEevee,Gift\nPikachu,', /"Cave" in row 2/],
    ['No,Name,Notes\n151,✓ Mew,\n133,Eevee,', /Row 2 has a mark beside its name/],
    ['Name,Caught\nMew,[✓]\nEevee,[x]', /x may mean not caught/],
    ['151,Mew,-\n133,Eevee,-', /Row 1 has a dash/],
    ['1-3\n25', /several species: "1-3"/],
    ['Name,Caught\nMew,✓\nEevee,x', /x may mean not caught/],
    ['Name,Caught\nMew,O\nEevee,X\nPikachu,X', /x may mean not caught/],
    ['Name,Caught\nMew,x\nName,Wanted\nEevee,x', /Row 3 is "Name, Wanted"/],
    ['✓,Box 1,,✓,Box 2\nx,Mew,,,Eevee\n,Pikachu,,x,Raichu', /two species, "Mew" and "Eevee"/],
    ['Name   Caught  Shiny\nMew            x', /lined up with spaces/],
    ['{"seen": [25]}', /"seen".*under the key "caught"/],
  ])('is refused as %j', (file, message) => {
    expectRefusal(file, message);
  });

  test.each(['No,Name,Caught\n1,Sprigatito,x', 'ID,Name,Species,Caught\n1,Leafy,Sprigatito,x'])(
    'is refused if its numbers are not national, as in %j',
    (file) => {
      expectRefusal(file, /Most numbers disagree.*\(--column id=\)/);
      expect(read(file, { columns: { id: null } })).toEqual([906]);
    },
  );
});

describe('isFound', () => {
  test('gets the trimmed cell of each row that names a species, and nothing else', () => {
    const isFound = vi.fn((cell) => cell === '-');
    const file = 'Name,Caught\nMew, - \nGen 2,x\nEevee,\nPikachu\nRaichu,N/A\nTotal,4';
    expect(read(file, { isFound, strict: true })).toEqual([151, -133, -25, -26]);
    expect(isFound.mock.calls).toEqual([['-'], [''], [''], ['N/A']]);
  });

  test('may answer with any truthy value, and its errors pass through', () => {
    const file = 'Name,Caught\nMew,Red\nEevee,';
    expect(parseChecklist(file, FEW, { isFound: (cell) => cell }).marks).toEqual([
      { id: 151, found: true },
      { id: 133, found: false },
    ]);
    expect(() => read(file, { isFound: (cell) => JSON.parse(cell) })).toThrow(SyntaxError);
  });

  test.each([{ isFound: 'x' }, { isFound: Boolean, columns: { found: null } }])(
    'is a bad argument in %j',
    (options) => {
      expect(() => read('Name,Caught\nMew,x', options)).toThrow(refusal('INVALID_ARGUMENT'));
    },
  );
});

test('a warning names the cell and the cause', () => {
  const messagesOf = (file) => parseChecklist(file, FEW).warnings.map(({ message }) => message);
  expect(messagesOf('No,Name,Caught\n9999,Fakemon,x\n,Gen 2,\n,,x\n151,Mew,soon\n25,,x')).toEqual([
    expect.stringMatching(/as "9999" or "Fakemon"$/),
    expect.stringMatching(/as "Gen 2"$/),
    expect.stringMatching(/no species$/),
    expect.stringMatching(/"soon".*--caught/),
  ]);
  expect(messagesOf('✓ Mew\nEevee (soon)\nPikachu Raichu\nPorygon')).toEqual([
    expect.stringMatching(/unclear whether "Eevee \(soon\)"/),
    expect.stringMatching(/"Pikachu Raichu" names several/),
  ]);
});

describe('strict', () => {
  test.each([
    ['Name,Legendary\nMew,x\nEevee,', /"Legendary".*--column found=HEADER/, { found: 'Legendary' }],
    ['Mon,Unova\nMew,x\nEevee,', /"Unova".*--column found=HEADER/, { found: 2 }],
    ['Nr,Name,Gefangen\n151,Mju,x\n133,Evoli,', /"Nr".*--column id=HEADER/, { id: 'Nr' }],
    ['151,Mju,x\n133,Evoli,', /column 3.*--column found=HEADER/, { id: 1, found: 3 }],
    ['151 Mju ✓\n133 Evoli', /column 1.*--column id=HEADER/, { id: 1 }],
    ['No,Caught\n151,x\n133,', /"No".*--column id=HEADER/, { id: 1 }],
  ])('refuses the guess in %j, until an option settles it', (file, message, columns) => {
    expect(read(file)).toEqual([151, -133]);
    expectRefusal(file, message, { strict: true });
    expect(read(file, { strict: true, columns })).toEqual([151, -133]);
  });

  test.each(['Nr,Name,Gefangen\n151,Mew,x\n133,Evoli,', 'National No,Caught\n151,x\n133,'])(
    'trusts the numbers of %j',
    (file) => {
      expect(read(file, { strict: true })).toEqual([151, -133]);
    },
  );

  test('must be a boolean', () => {
    expect(() => read('Mew', { strict: 'yes' })).toThrow(refusal('INVALID_ARGUMENT'));
  });
});
