import { describe, expect, test } from 'vitest';
import { describeColumns, parseSpecies } from '../src/import/index.js';
import { idsOf, refusal } from './helpers.js';
import { CLEAN } from './import-helpers.js';

describe('a refusal names the cause for', () => {
  const json = JSON.stringify(CLEAN.species, null, 1);

  test('a table with no numbers', () => {
    expect(() => parseSpecies('Name,Type\nMew,psychic')).toThrow(
      refusal('MISSING_COLUMN', /"\(row\)".*no national numbers.*checklist/),
    );
  });

  test.each(['151,Mew,psychic\n1,Bulbasaur,grass', 'Mew;psychic;No\nEevee;normal;Yes'])(
    '%j, with no header',
    (file) => {
      expect(() => parseSpecies(file)).toThrow(
        refusal('MISSING_COLUMN', /header seems to be missing.*--column id=1/),
      );
    },
  );

  test.each(['id,name,fire,water\n4,Charmander,1,0', '[{"id": 4, "name": "Charmander"}]'])(
    '%j, with no types',
    (file) => {
      expect(() => parseSpecies(file)).toThrow(
        refusal('MISSING_COLUMN', /no column holds type names(?!.*--column).*checklist/),
      );
    },
  );

  test.each([
    'id,name,kind\n4,Charmander,fire',
    '[{"id": 4, "name": "Charmander", "kind": ["fire"]}]',
  ])('%j, with types under an unknown header', (file) => {
    expect(() => parseSpecies(file)).toThrow(refusal('MISSING_COLUMN', /--column types=/));
  });

  test.each(['{"Mew": [151, "psychic"]}', '{"tags": [], "ids": [1, 2]}', '["Mew", "Eevee"]'])(
    '%j, with no records',
    (file) => {
      expect(() => parseSpecies(file)).toThrow(refusal('INVALID_FILE', /^No list of records/));
    },
  );

  test.each([
    `export default ${json};`,
    `load({"pokemon": ${json}})`,
    `Here it is:\n${json}`,
    `${json}\nEnjoy!`,
    `"${json}"`,
    JSON.stringify(JSON.stringify(CLEAN.species)),
  ])('JSON with text around it (%#)', (file) => {
    expect(() => parseSpecies(file)).toThrow(refusal('INVALID_FILE', /text around the JSON/));
  });
});

test.each([
  ['6,Charizard,fire,flying', 'id=1 name=2 types=3 types=4'],
  ['Charmander,4,fire,\nCharizard,6,fire,flying', 'id=2 name=1 types=3 types=4'],
  ['4,Charmander,fire,0.6', 'id=1 name=2 types=3'],
])('the advice for %j, with no header, names every column of types', (file, columns) => {
  expect(() => parseSpecies(file)).toThrow(`(--column ${columns.replaceAll(' ', ' --column ')})`);
});

test('JSON in a cell is not JSON with text around it', () => {
  const file = `id\tname\ttype\tmore\n151\tMew\tpsychic\t${JSON.stringify(CLEAN.species)}`;
  expect(idsOf(parseSpecies(file).species)).toEqual([151]);
});

test('JSON rows with no header keep their first, when read by position', () => {
  const file = '[[151, "Mew", "psychic"], [133, "Eevee", "normal"]]';
  expect(idsOf(parseSpecies(file, { columns: { id: 1, name: 2, types: 3 } }).species)).toEqual([
    151, 133,
  ]);
});

describe('describeColumns', () => {
  const file = ',id,Dex No,Name,Type 1,Type 2,HP,Height,Mine,\n0,1,151,Mew,psychic,,100,4,x,';

  test('gives the headers by field, and the rest', () => {
    expect(describeColumns(file)).toStrictEqual({
      read: { id: ['Dex No'], name: ['Name'], types: ['Type 1', 'Type 2'], height: ['Height'] },
      unread: ['id', 'HP', 'Mine'],
    });
  });

  test('follows the options', () => {
    const { read, unread } = describeColumns(file, { columns: { found: 'mine', height: null } });
    expect([read.found, unread]).toEqual([['Mine'], ['id', 'HP', 'Height']]);
  });

  test('answers for JSON, and for a file that lacks a needed column', () => {
    expect(describeColumns('{"a": {"id": 1, "name": "A", "base": {"hp": 1}}}')).toStrictEqual({
      read: { id: ['id'], name: ['name'] },
      unread: ['base.hp'],
    });
  });
});
