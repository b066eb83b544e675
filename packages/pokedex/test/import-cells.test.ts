import { describe, expect, test } from 'vitest';
import { nationalDex } from '../src/data/index.js';
import { parseSpecies } from '../src/import/index.js';
import { refusal } from './helpers.js';
import { problemsIn } from './import-helpers.js';

/** A table with a row for each cell of one column. The other columns are filled in. */
function tableOf(header, cells) {
  const rows = cells.map((cell, at) => ({
    id: 100 + at,
    name: `Mon${at}`,
    type: 'bug',
    [header]: cell,
  }));
  const line = (values) => values.map((value) => `"${String(value).replaceAll('"', '""')}"`).join();
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map(line).join('\n');
}

function read(field, header, cells, options?) {
  const { species, warnings } = parseSpecies(tableOf(header, cells), options);
  expect(warnings).toEqual([]);
  return species.map((one) => one[field]);
}

describe('a cell', () => {
  test.each([
    ...['25', '#025', 'No. 25', '25.0', '="025"', "'025", '２５'].map((cell) => ['id', cell, 25]),
    ['id', '1,025', 1025],
    ['id', '1e+05', 100_000],
    ...['None', 'Nan', 'Type: Null', 'Mime, "Jr."', '007'].map((name) => ['name', name, name]),
    ['height', '0.71 m', 0.71],
    ['height', '70cm', 0.7],
    ['height', '0,7 M', 0.7],
    ['height', '7e-01', 0.7],
    ['height', '1m70cm', 1.7],
    ['height', '0.7\u00a0m (2′04″)', 0.7],
    ...[`2'04"`, '2′4″', '2’ 4”', "2'4", '2 ft 4 in', '28 in.'].map((cell) => [
      'height',
      cell,
      0.7112,
    ]),
    ['height', '0', 0],
    ...['NA', 'NA_real_', '-nan', '#N/D', '#NULL!'].map((cell) => ['height', cell, undefined]),
    ['weight', '15.2 lbs', 6.894604024],
    ['weight', '500 g', 0.5],
    ['weight', '1,234.5', 1234.5],
    ['weight', '1.234,5 kg', 1234.5],
    ['weight', '1\u202f234,5', 1234.5],
    ['weight', '0,125', 0.125],
    ...['yes', 'TRUE', 'x', '1', '✓', '✔️'].map((cell) => ['found', cell, true]),
    ...['no', 'False', '0', '', 'NaN'].map((cell) => ['found', cell, false]),
  ])('of %s with %j is %j', (field, cell, value) => {
    expect(read(field, field, [cell])).toEqual([value]);
  });

  test.each([
    'Grass/Poison',
    'grass, poison',
    'Grass Poison',
    'GrassPoison',
    "['grass', 'poison']",
    'c("grass", "poison")',
    'Grass and Poison',
  ])('may hold both types, as %j', (cell) => {
    expect(read('types', 'type', [cell])).toEqual([['grass', 'poison']]);
  });

  test.each([
    ...['', '-1', '3.1', '1.025', '25a', '1.23E+11', '9007199254740993'].map((cell) => [
      'id',
      cell,
    ]),
    ...['', 'NA', 'a\u001b[2Jb', 'x'.repeat(1025)].map((cell) => ['name', cell]),
    ...['', 'lava', '9', 'bug/ice/rock'].map((cell) => ['type', cell]),
    ...[
      '-1',
      'tall',
      'about 2',
      '7 kg',
      '1 2',
      '1.2.3',
      '1e999',
      '7 (dm)',
      '1-2 m',
      '4 in 2 ft',
      '1m70',
      '#DIV/0!',
    ].map((cell) => ['height', cell]),
  ])('of %s with %j leaves its row out', (header, cell) => {
    expect(parseSpecies(tableOf(header, [cell]))).toEqual({
      species: [],
      warnings: [
        {
          code: 'INVALID_VALUE',
          row: 2,
          message: expect.stringMatching(/^Row 2 was left out: \P{Cc}+$/u),
        },
      ],
    });
  });
});

describe('1,234', () => {
  const ambiguous = refusal('AMBIGUOUS_FILE', /^Row 2 .*1234.*decimal option/);

  test('alone is ambiguous, and the option settles it', () => {
    expect(() => parseSpecies(tableOf('weight', ['1,234']))).toThrow(ambiguous);
    expect(
      ['.', ','].flatMap((decimal) => read('weight', 'weight', ['1,234'], { decimal })),
    ).toEqual([1234, 1.234]);
  });

  test('follows the other numbers of the file, if they agree', () => {
    expect(read('weight', 'weight', ['1,234', '6.9'])).toEqual([1234, 6.9]);
    expect(read('weight', 'weight', ['1,234', '1.234', '6,9'])).toEqual([1.234, 1234, 6.9]);
    expect(() => parseSpecies(tableOf('weight', ['1,234', '6,9', '6.9']))).toThrow(ambiguous);
  });

  test('with a point is a fraction, except among semicolons', () => {
    expect(read('weight', 'weight', ['1.234'])).toEqual([1.234]);
    expect(() => parseSpecies('id;name;type;weight\n1;A;bug;1.234')).toThrow(ambiguous);
  });

  test('a number that contradicts the option is not read', () => {
    expect(problemsIn(tableOf('weight', ['6,9']), { decimal: '.' })).toEqual(['2 INVALID_VALUE']);
  });
});

describe('units', () => {
  test.each([
    ['Height (cm)', 0.5],
    ['height_in', 1.27],
    ['Height in inches', 1.27],
    ['HeightDm', 5],
    ['height_m (m)', 50],
    ['HEIGHTINCM', 0.5],
    ['height [ft]', 15.24],
  ])('in the header %j are converted', (header, metres) => {
    expect(read('height', header, ['50', '1 m'])).toEqual([metres, 1]);
  });

  test('in a row below the header are converted', () => {
    const { species } = parseSpecies('id,name,type,height,weight\n,,,(cm),g\n1,A,bug,30,2900');
    expect(species).toMatchObject([{ height: 0.3, weight: 2.9 }]);
  });

  test.each([
    [
      'height',
      'id,name,type,height,weight\n1,bulbasaur,grass,7,69',
      /7 for bulbasaur looks like dm/,
    ],
    ['height', 'id,name,type,height\n25,Pikachu,electric,1.3', /looks like ft/],
    ['weight', 'id,name,type,height,weight\n1,Bulbasaur,grass,0.7,15.2', /looks like lb/],
    ['height', tableOf('height', [3, 9, 16]), /whole and large/],
    ['weight', tableOf('weight', Array(10).fill(295)), /whole and large/],
    ['height', tableOf('Height (hands)', [1.5]), /header names none/],
    ['height', tableOf('Height (ft, in)', [2.04]), /header names none/],
    ['height', tableOf('Height (m/ft)', [0.7]), /more than one/],
    ['height', tableOf('Height in hands', [1.5]), /header names none/],
    ['weight', tableOf('Weight (0.1 kg)', [69]), /header names none/],
    ['height', 'id,name,type,Height (m)\n,,,cm\n9,A,bug,70', /more than one/],
    ['weight', tableOf('weight', ['15.2 lbs', '28.7 lbs', '18.7']), /18.7 has none/],
    ['weight', `id,name,type,height,weight\n9,A,bug,2'04",15.2`, /not in metres/],
    ['weight', 'id,name,type,height_ft,weight\n9,A,bug,2.3,15.2', /not in metres/],
  ])('of a doubtful %s are asked for (%#)', (field, file, cause) => {
    expect(() => parseSpecies(file)).toThrow(refusal('AMBIGUOUS_FILE', cause));
    expect(() => parseSpecies(file)).toThrow(`${field}Unit option (--${field}-unit)`);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'are told from the first species of generation %i',
    (generation) => {
      const first = generation === 1 ? 1 : nationalDex({ generation: generation - 1 }).length + 1;
      // Generation 5 starts with Victini, which many files lack.
      const one = nationalDex()[generation === 5 ? first : first - 1];
      const parse = (change) => () => parseSpecies(JSON.stringify([{ ...one, ...change }]));
      expect(parse({})().species).toEqual([one]);
      expect(parse({ height: one.height / 0.3048 })).toThrow(/looks like ft/);
      expect(parse({ weight: one.weight * 2.2 })).toThrow(/looks like lb/);
    },
  );

  test('are not doubted for a few cells in another, or where a known species is its true size', () => {
    expect(read('height', 'height', ['71 cm', '0.6'])).toEqual([0.71, 0.6]);
    const { species } = parseSpecies('id,name,type,height_in,weight\n1,Bulbasaur,grass,28,6.9');
    expect(species).toMatchObject([{ height: 0.7112, weight: 6.9 }]);
  });

  test('are settled by the options', () => {
    const { species } = parseSpecies('id,name,type,height,weight\n1,bulbasaur,grass,7,69', {
      heightUnit: 'dm',
      weightUnit: 'hg',
    });
    expect(species).toMatchObject([{ height: 0.7, weight: 6.9 }]);
    expect(read('height', 'height', [7, 20], { heightUnit: 'm' })).toEqual([7, 20]);
  });

  test('are warned of where a few whole numbers could as well be decimetres and hectograms', () => {
    const file = 'id,name,type,height,weight\n10,Caterpie,bug,3,29';
    expect(parseSpecies(file)).toMatchObject({
      species: [{ height: 3, weight: 29 }],
      warnings: [
        { code: 'SUSPECT_ROW', row: 2, message: expect.stringMatching(/heightUnit.*weightUnit/) },
      ],
    });
    expect(problemsIn(file, { heightUnit: 'dm', weightUnit: 'hg' })).toEqual([]);
    for (const cells of ['1,13', '3,2.9', '3 m,29'])
      expect(problemsIn(file.replace('3,29', cells))).toEqual([]);
  });

  test('are metres where the numbers are likely as metres', () => {
    for (const heights of [[1, 2, 4], [7], [8.8, 7]])
      expect(read('height', 'height', heights)).toEqual(heights);
  });
});

describe('evolutions', () => {
  test('are ids or names, and an id need not be in the file', () => {
    expect(
      read('evolvesTo', 'Evolves to', ['mon1 / #102', "['Mon0', 900]", 'NA', '0', '-1']),
    ).toEqual([[101, 102], [100, 900], [], [], []]);
  });

  test('may be ids with spaces between, though a space may also part the thousands', () => {
    expect(read('evolvesTo', 'Evolves to', ['61 186', '#002 #003 4', '1 011'])).toEqual([
      [61, 186],
      [2, 3, 4],
      [1011],
    ]);
    const { species } = parseSpecies('id,name,type,evolves to\n1,A,bug,2 500\n2 500,B,bug,');
    expect(species[0].evolvesTo).toEqual([2500]);
  });

  test("of a form are its species' too, but a form is no stage", () => {
    const rows =
      '52,Meowth,normal,\n52,Galarian Meowth,steel,\n53,Persian,normal,Meowth\n53,Mega,normal,Persian\n863,Perrserker,steel,Galarian Meowth';
    const evolutionsIn = (file) => parseSpecies(file).species.map(({ evolvesTo }) => evolvesTo);
    expect(evolutionsIn(`id,name,type,prevo\n${rows}`)).toEqual([[53, 863], [], []]);
    expect(
      evolutionsIn('id,name,type,evos\n52,Meowth,normal,53\n52,Galarian Meowth,steel,863'),
    ).toEqual([[53, 863]]);
  });

  test('may be lists as R or PostgreSQL prints them', () => {
    expect(read('evolvesTo', 'evo_into', ['c(101, 102)', '{102}', 'integer(0)'])).toEqual([
      [101, 102],
      [102],
      [],
    ]);
  });

  test('may be given backwards', () => {
    expect(read('evolvesTo', 'evolves_from_species_id', ['', '100', '100.0', '7'])).toEqual([
      [101, 102],
      [],
      [],
      [],
    ]);
  });

  test('that list all descendants, or all ancestors, keep the direct ones', () => {
    const direct = [[101], [102, 103], [], []];
    expect(read('evolvesTo', 'next_evolution', ['101,102,103', '102,103', '', ''])).toEqual(direct);
    expect(read('evolvesTo', 'prev_evolution', ['', '100', '100,101', '100,101'])).toEqual(direct);
  });

  test('that say they are direct are all kept', () => {
    expect(read('evolvesTo', 'evolvesTo', ['101,102', '102', ''])).toEqual([[101, 102], [102], []]);
  });

  test('into an unknown name keep the row, with a warning', () => {
    expect(parseSpecies(tableOf('evolves to', ['Nobody, 5']))).toMatchObject({
      species: [{ evolvesTo: [5] }],
      warnings: [
        { code: 'UNKNOWN_EVOLUTION', row: 2, message: expect.stringContaining('"Nobody"') },
      ],
    });
  });
});
