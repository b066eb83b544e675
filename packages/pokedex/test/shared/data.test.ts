import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nationalDex } from '@linkworks/pokedex/data';
import { parseChecklist, parseSpecies } from '@linkworks/pokedex/import';
import { SHARED } from '@linkworks/tooling/testing';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { refusal } from '../helpers.js';

const read = (...path) => readFileSync(join(SHARED, 'data', ...path));

test("the National Dex agrees with PokeAPI's tables, but for four weights", () => {
  const table = (name) =>
    Papa.parse(read('pokeapi', `${name}.csv`).toString(), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    }).data;
  const [pokemon, species, allNames, slots, types] = [
    'pokemon',
    'pokemon_species',
    'pokemon_species_names',
    'pokemon_types',
    'types',
  ].map(table);
  const names = allNames.filter((row) => row.local_language_id === 9);
  const expected = pokemon
    .filter((row) => row.is_default === 1)
    .map(({ id, height, weight }) => ({
      id,
      name: names.find((row) => row.pokemon_species_id === id).name,
      height: height / 10,
      weight: weight / 10,
      types: slots
        .filter((row) => row.pokemon_id === id)
        .map((slot) => types.find((row) => row.id === slot.type_id).identifier),
      evolvesTo: species.filter((row) => row.evolves_from_species_id === id).map((row) => row.id),
    }));

  const withoutWeights = (all) => all.map(({ weight, ...rest }) => rest);
  expect(withoutWeights(nationalDex())).toEqual(withoutWeights(expected));
  const differing = nationalDex().filter(({ weight }, index) => weight !== expected[index].weight);
  expect(differing.map(({ name }) => name)).toEqual(['Minior', 'Maushold', 'Dipplin', 'Okidogi']);
});

test("each of PokeAPI's default names is found, in a list and in a table", () => {
  const { data } = Papa.parse(read('pokeapi', 'pokemon.csv').toString(), { header: true });
  const names = data.filter((row) => row.is_default === '1').map((row) => row.identifier);
  const marks = nationalDex().map(({ id }) => ({ id, found: true }));
  for (const lines of [names, ['Name,Caught', ...names.map((name) => `${name},x`)]])
    expect(parseChecklist(lines.join('\n'), nationalDex())).toEqual({ marks, warnings: [] });
});

describe('public species files', () => {
  const parse = (name, options?) => parseSpecies(read('species-files', name), options);
  const bulbasaur = { id: 1, name: 'Bulbasaur', types: ['grass', 'poison'] };

  test('course-utf8.csv', () => {
    const { species, warnings } = parse('course-utf8.csv');
    expect([species.length, species[0], warnings]).toEqual([
      800,
      { ...bulbasaur, height: 0.7, weight: 6.9 },
      [],
    ]);
    expect(species.filter(({ height }) => height === undefined)).toHaveLength(20);
    expect(species.filter(({ types }) => types[0] === types[1])).toHaveLength(7);
  });

  test('kaggle-gbk.csv', () => {
    expect(() => parse('kaggle-gbk.csv')).toThrow(refusal('INVALID_ENCODING', /encoding option/));
    const { species, warnings } = parse('kaggle-gbk.csv', { encoding: 'gbk' });
    expect([species.length, species[0], warnings]).toEqual([
      801,
      { ...bulbasaur, height: 0.7, weight: 6.9 },
      [],
    ]);
  });

  test('stats-bom-semicolon.csv', () => {
    const { species, warnings } = parse('stats-bom-semicolon.csv');
    expect([species.length, species[0], species[2].name]).toEqual([721, bulbasaur, 'Venusaur']);
    expect(warnings.map(({ code }) => code)).toEqual(Array(79).fill('DUPLICATE_ID'));
    expect(warnings[0].row).toBe(5);
  });

  test('pokemon-go.json', () => {
    const { species, warnings } = parse('pokemon-go.json');
    expect([species.length, species[0], warnings]).toEqual([
      151,
      { ...bulbasaur, height: 0.71, weight: 6.9, evolvesTo: [2] },
      [],
    ]);
    expect(species[132].evolvesTo).toEqual([134, 135, 136]);
  });
});
