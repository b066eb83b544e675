import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseSpecies } from '../src/import/index.js';
import { refusal } from './helpers.js';
import { CLEAN, CSV, problemsIn } from './import-helpers.js';

const LINES = CSV.trimEnd().split('\n');
const eachLine = (change) => LINES.map(change).join('\n');
const withHeader = (header) => [header, ...LINES.slice(1)].join('\n');
const quoted = (line) => `"${line.replaceAll(',', '","')}"`;
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a table reads as the clean file does with', () => {
  test.each([
    ['UTF-8 bytes', Buffer.from(CSV)],
    ['a BOM', Buffer.from(`\uFEFF${CSV}`)],
    ['a BOM left in the text', `\uFEFF${eachLine(quoted)}`],
    ['UTF-16', utf16(`\uFEFF${CSV}`)],
    ['big-endian UTF-16 and no BOM', utf16(CSV).swap16()],
    ['CRLF', CSV.replaceAll('\n', '\r\n')],
    ['CR', CSV.replaceAll('\n', '\r')],
    ['mixed line ends', CSV.replace('\n', '\r\n')],
    ['trailing spaces', CSV.replaceAll('\n', '  \n')],
    ['trailing spaces after quotes', `${eachLine((line) => `${quoted(line)} `)}`],
    ['no final newline', CSV.trimEnd()],
    ['blank rows', `\n${CSV.replaceAll('\n', '\n \n,,,,,\n')}`],
    ['rows of words for a blank', `${CSV}NA,NA,NA,NA,NA,NA\n,,,,-,-`],
    ['separate accents', CSV.normalize('NFD')],
    ...[';', '\t', '|', ':', ' , '].map((separator) => [
      `the separator ${JSON.stringify(separator)}`,
      CSV.replaceAll(',', separator),
    ]),
    ['a decimal comma', CSV.replaceAll(',', ';').replaceAll('.', ',')],
    ['a quoted decimal comma', eachLine(quoted).replaceAll('.', ',')],
    ['spaces before quotes', eachLine(quoted).replaceAll(',', ', ')],
    ['a separator after each line', eachLine((line) => `${line},`)],
    ['a separator after each row but the header', eachLine((line, at) => (at ? `${line},` : line))],
    ['the columns reversed', eachLine((line) => line.split(',').reverse().join())],
    ['a title', `My Pokemon; name, type and more\nExported,2024\n\n${CSV}`],
    ['a title that lists the fields', `Exported, id, name, type 1, type 2, height, weight\n${CSV}`],
    [
      'units both in the header and below it',
      withHeader('id,name,type1,type2,Height (m),Weight (kg)\n,,,,m,kg'),
    ],
    ['a BOM that was saved as three letters', `ï»¿${CSV}`],
    ['a title in brackets', `[Kanto]\n${CSV}`],
    ['a row of group names', `No.,Pokemon,Type,,Size,\n${CSV}`],
    ['a code fence', `\`\`\`csv\n${CSV}\`\`\`\n`],
    ["Excel's sep= line", `sep=:\n${CSV.replaceAll(',', ':')}`],
    ["pandas' index", eachLine((line, at) => `${at ? at - 1 : ''},${line}`)],
    [
      "pandas' index, saved twice",
      eachLine((line, at) => `${at ? `${at},${at}` : 'index,Unnamed: 0'},${line}`),
    ],
    ["R's write.csv", eachLine((line, at) => `"${at || ''}",${line.replace(',,', ',NA,')}`)],
    [
      "R's write.table",
      eachLine((line, at) => quoted(at ? `${at},${line}` : line).replaceAll(',', ' ')),
    ],
    ['the header sorted in among the rows', [LINES[1], LINES[0], LINES[2]].join('\n')],
    ['types in any case', CSV.replace('grass,poison', ' GRASS ,Poison.')],
    ['types in French', CSV.replace('grass', 'Plante').replace('fairy', 'Fée')],
    ['types in Portuguese', CSV.replace('grass', 'Grama').replace('fairy', 'Fada')],
    ...[
      'NA',
      'NaN',
      '<NA>',
      '#N/A',
      '#NV',
      '(blank)',
      'None',
      'null',
      '-',
      '—',
      '-1',
      'No type',
    ].map((blank) => [`${blank} for a blank`, CSV.replace(',,', `,${blank},`)]),
    ...[
      'ID , NAME,Type 1,TYPE_2,Height (m),Weight [kg]',
      '#,Pokémon,Type I,Type II,height_m,weight_kg',
      'X.,Name,Type.1,Type.2,Height..m.,Weight..kg.',
      'Pokédex No.,English Name,Primary Type,Secondary Type,Height in metres,weightkg',
      'id ,name ,type1 ,type2 ,height ,weight ,',
      'id,name,Type,Type,height,weight',
      'id,name,Type,Type.1,height,weight',
      'id,name,Type,,height_metric,weight',
      'id,name,types/0,types/1,height,weight',
      'Dex No.,Names,Type,Secondary,Ht,Wt',
      'id_pokemon,nom_pokemon,type_slot_1,type_slot_2,Avg Height (m),Mass (kg)',
      'Ndex,name,Element 1,Element 2,height_eu,WeightInKg',
      'N°,Nom,Type,Type 2,Taille,Poids',
    ].map((header) => [`the header ${header}`, withHeader(header)]),
  ])('%s', (_, file) => {
    expect(parseSpecies(file)).toStrictEqual(CLEAN);
  });
});

describe('encodings', () => {
  const latin1 = Buffer.from(CSV, 'latin1');

  test('bytes that are not Unicode get a message that names the option', () => {
    expect(() => parseSpecies(latin1)).toThrow(
      refusal('INVALID_ENCODING', /encoding option \(--encoding\)/),
    );
    expect(parseSpecies(latin1, { encoding: 'windows-1252' })).toEqual(CLEAN);
  });

  test('a BOM overrules the option', () => {
    expect(parseSpecies(Buffer.from(`\uFEFF${CSV}`), { encoding: 'gbk' })).toEqual(CLEAN);
  });

  test('a name that was decoded wrongly beforehand is kept with a warning', () => {
    expect(problemsIn(latin1.toString())).toEqual(['3 SUSPECT_ROW']);
  });

  test('where there is no TextDecoder, bytes are refused for that, and text is read', () => {
    vi.stubGlobal('TextDecoder', undefined);
    onTestFinished(() => void vi.unstubAllGlobals());
    for (const options of [{}, { encoding: 'windows-1252' }])
      expect(() => parseSpecies(latin1, options)).toThrow(
        refusal('INVALID_ARGUMENT', /no TextDecoder/),
      );
    expect(parseSpecies(CSV)).toEqual(CLEAN);
  });

  test('a workbook is told apart from text', () => {
    expect(() => parseSpecies(Buffer.from('PK\x03\x04\x14'))).toThrow(
      refusal('INVALID_FILE', /workbook.*CSV/),
    );
  });
});

describe('columns', () => {
  const firstOf = (file, columns?) => parseSpecies(file, { columns }).species[0];

  test('an index is never taken for the id, unless it is named', () => {
    for (const index of ['', 'index', 'X', 'Unnamed: 0']) {
      const file = `${index},name,type\n0,Mew,psychic`;
      expect(() => parseSpecies(file)).toThrow(
        refusal('MISSING_COLUMN', /for the id.*"name", "type".*--column id=/),
      );
      expect(firstOf(file, { id: 1 }).id).toBe(0);
    }
  });

  test('rows can be numbered, and one that is left out keeps its number', () => {
    const { species } = parseSpecies('name,type\nA,bug\n\nB,b,ug\nC,?\nD,bug', {
      columns: { id: '(row)' },
    });
    expect(species.map(({ id }) => id)).toEqual([1, 4]);
  });

  test('the more telling name wins', () => {
    const file =
      'id,japanese_name,species,name,pokedex_number,type,Height (in),Height (m)\n0,Myu,New,Mew,151,psychic,16,0.4';
    expect(firstOf(file)).toEqual({ id: 151, name: 'Mew', types: ['psychic'], height: 0.4 });
  });

  test('a plain measure beats an average', () => {
    expect(firstOf('id,name,type,avg_weight_kg,weight\n151,Mew,psychic,5,4').weight).toBe(4);
  });

  test('a national number beats a regional one', () => {
    expect(firstOf('Pokedex No,National No,name,type\n1,152,Chikorita,grass').id).toBe(152);
  });

  test('a column with both types beats one with the first, and a nameless one must hold types', () => {
    expect(firstOf('id,name,type1,types\n16,Pidgey,normal,normal/flying').types).toEqual([
      'normal',
      'flying',
    ]);
    for (const header of ['', 'Secondary'])
      expect(firstOf(`id,name,type,${header}\n19,Rattata,normal,Guts`).types).toEqual(['normal']);
  });

  test('two equally good columns must agree', () => {
    expect(firstOf('id,num,name,type\n25,#025,Pikachu,electric').id).toBe(25);
    const file = 'id,number,name,type\n7,7,Squirtle,water\n8,25,Pikachu,electric';
    expect(() => parseSpecies(file)).toThrow(
      refusal('AMBIGUOUS_FILE', /"id" .* "number" .* row 3.*columns option/),
    );
    expect(parseSpecies(file, { columns: { id: 'NUMBER' } }).species[1].id).toBe(25);
  });

  test('a column called dex competes with id, if it holds numbers', () => {
    expect(() => parseSpecies('id,dex,name,type\n0,151,Mew,psychic')).toThrow(
      refusal('AMBIGUOUS_FILE'),
    );
    expect(firstOf('id,pokedex,name,type\n151,So rare.,Mew,psychic').id).toBe(151);
  });

  test('a column with nothing usable in it is ignored', () => {
    expect(firstOf('id,num,name,type\nmew,151,Mew,psychic').id).toBe(151);
  });

  test('unusual headers are named in the option, and null ignores a column', () => {
    const file = 'Key;Label;Kind A;Kind B;Size (cm);weight\n16;Pidgey;normal;flying;30;heavy';
    const columns = {
      id: 'Key',
      name: 'label',
      types: ['Kind A', 'Kind B'],
      height: 'Size (cm)',
      weight: null,
    };
    expect(firstOf(file, columns)).toStrictEqual({
      id: 16,
      name: 'Pidgey',
      types: ['normal', 'flying'],
      height: 0.3,
    });
    expect(() => firstOf(file, { ...columns, name: 'Title' })).toThrow(
      refusal('MISSING_COLUMN', /no column "Title"/),
    );
  });

  test('a file with no header is read by position', () => {
    const columns = { id: 1, name: 2, types: [3, 4], height: 5, weight: 6 };
    expect(parseSpecies(LINES.slice(1).join('\n'), { columns })).toEqual(CLEAN);
  });

  test.each([1, '(row)'])('with no header and the id from %j, no row is taken for one', (id) => {
    const columns = { id, name: 2, types: 3, found: 4 };
    expect(parseSpecies('1,A,bug,Yes\n2,B,ice,No\n3,C,bug,Caught', { columns })).toMatchObject({
      species: [
        { id: 1, found: true },
        { id: 2, found: false },
        { id: 3, found: true },
      ],
      warnings: [],
    });
  });

  test('one that is about something else can be ignored, as its warnings say', () => {
    const file = 'id,name,type,Found\n16,Pidgey,normal,Route 1';
    expect(parseSpecies(file).warnings[0].message).toMatch(/"Route 1".*--column found=/);
    expect(firstOf(file, { found: null }).id).toBe(16);
  });

  test.each([
    ['id,name\n1,Mew', /for the types/],
    ['id,type\n1,bug', /for the name/],
    ['hello', /"hello"/],
  ])('%j lacks one', (file, cause) => {
    expect(() => parseSpecies(file)).toThrow(refusal('MISSING_COLUMN', cause));
  });
});

describe('rows', () => {
  test('the first with an id wins, and the warning names both', () => {
    expect(parseSpecies(`${CSV}1,Mega,grass,,1,1`)).toEqual({
      species: CLEAN.species,
      warnings: [
        {
          code: 'DUPLICATE_ID',
          row: 4,
          message: 'Row 4 was left out: "Mega" repeats the id 1 of row 2',
        },
      ],
    });
  });

  test('are numbered as a spreadsheet shows them', () => {
    const file = 'sep=,\nTitle\n\nid,name,type,notes\n1,A,bug,"two\nlines"\n\nx,B,bug,';
    expect(problemsIn(file)).toEqual(['6 INVALID_VALUE']);
  });

  test('one with too many cells is left out', () => {
    expect(parseSpecies(`${CSV}4,Charmander,fire,,0,6,8,5`)).toMatchObject({
      species: CLEAN.species,
      warnings: [{ code: 'MALFORMED_ROW', row: 4 }],
    });
  });

  test('one whose cells may have slipped is kept with a warning', () => {
    expect(problemsIn(`${CSV}4,A,fire,,8.5\n5,B,fire,,0,6,`)).toEqual([
      '4 SUSPECT_ROW',
      '5 SUSPECT_ROW',
    ]);
  });

  test('one may stop before a second type or a found column', () => {
    expect(problemsIn('id,name,type1,type2,caught\n4,Charmander,fire')).toEqual([]);
  });

  test.each([
    '2,"Ivysaur,grass,,1,13\n3,Venusaur,grass,,2,100',
    '2,"Ivysaur,grass,,1,13\n3,"Venusaur",grass,,2,100',
  ])('an unclosed quote is an error', (rows) => {
    expect(() => parseSpecies(CSV + rows)).toThrow(refusal('INVALID_FILE', /^Row 4 has a quote/));
  });

  test('two stray quotes that swallow a row are noticed', () => {
    expect(problemsIn('id,name,type,notes\n1,A,bug,"small\n2,B,bug,about 5"')).toEqual([
      '2 SUSPECT_ROW',
    ]);
  });

  test('a header alone has no species, and an empty file is an error', () => {
    expect(parseSpecies(LINES[0])).toEqual({ species: [], warnings: [] });
    for (const file of ['', ' \n', new Uint8Array()])
      expect(() => parseSpecies(file)).toThrow(refusal('INVALID_FILE', /empty/));
  });

  test('the number of columns is limited', () => {
    expect(parseSpecies(`id,name,type${','.repeat(65_533)}\n1,Mew,psychic`).species).toHaveLength(
      1,
    );
    for (const file of [CSV + ','.repeat(65_536), `name,type${',id'.repeat(63)}`]) {
      expect(() => parseSpecies(file)).toThrow(refusal('LIMIT_EXCEEDED', /columns/));
    }
  });
});

test.each([
  [7, {}],
  [new Uint16Array(1), {}],
  [CSV, null],
  [CSV, { encoding: 'klingon' }],
  [CSV, { decimal: ';' }],
  [CSV, { heightUnit: 'kg' }],
  [CSV, { weightUnit: 'm' }],
  [CSV, { jsonKey: 1 }],
  [CSV, { columns: { colour: 'x' } }],
  [CSV, { columns: { id: null } }],
  [CSV, { columns: { id: 0 } }],
  [CSV, { columns: { types: [] } }],
])('a bad input or option is refused (%#)', (input, options) => {
  expect(() => parseSpecies(input, options)).toThrow(refusal('INVALID_ARGUMENT'));
});

test.each(['Caught (Y/N)', 'Found (yes/no)', 'Have', 'Got it?', 'Registered'])(
  'the header %j marks catches',
  (header) => {
    expect(parseSpecies(`id,name,type,${header}\n1,A,bug,Y`).species[0].found).toBe(true);
  },
);

test('a tick that cannot be read does not cost a species its row', () => {
  expect(parseSpecies('id,name,type,Caught\n151,Mew,psychic,soon')).toStrictEqual({
    species: [{ id: 151, name: 'Mew', types: ['psychic'] }],
    warnings: [{ code: 'SUSPECT_ROW', row: 2, message: expect.stringContaining('"soon"') }],
  });
});

test('of rows that share an id, the first that is not a form stays', () => {
  const rows = [
    '52,Meowth (Galar)',
    '52,Alolan Meowth',
    '479,Rotom Wash',
    '479,Rotom Fan',
    '52,Meowth',
    '52,Shiny Meowth',
  ];
  const { species, warnings } = parseSpecies(['type,id,name', ...rows].join('\nbug,'));
  expect(species.map(({ name }) => name)).toEqual(['Rotom Wash', 'Meowth']);
  expect(warnings.map(({ row }) => row)).toEqual([2, 3, 5, 7]);
  expect(warnings[0].message).toMatch(/repeats the id 52 of row 6/);
});
