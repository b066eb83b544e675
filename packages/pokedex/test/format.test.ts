import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Pokedex } from '../src/index.js';
import { formatCurrent, formatEvolutions, formatList } from '../src/text/index.js';
import { dexOf, refusal, species } from './helpers.js';

const squirtle = { id: 7, name: 'Squirtle', height: 0.51, weight: 9, types: ['water'] };
const details = (fields, options?) =>
  formatCurrent(new Pokedex([{ ...squirtle, found: true, ...fields }]), options);
const lineOf = (label, fields) => new RegExp(`^${label}: (.*)$`, 'm').exec(details(fields))[1];

describe('the list', () => {
  test('ids are padded to three digits', () => {
    expect([0, 7, 1025].map((id) => lineOf('Id', { id }))).toEqual(['000', '007', '1025']);
  });

  test('an unfound name is one asterisk per code point after NFC', () => {
    const names = ['Charmander', 'Mr. Mime', 'Flabe\u0301be\u0301', '🐉'];
    expect(names.map((name) => lineOf('Name', { name, found: false }))).toEqual(
      [10, 8, 7, 1].map((count) => '*'.repeat(count)),
    );
  });

  test('an arrow marks the selected entry, and four spaces the others', () => {
    const dex = dexOf(1, 25, 3);
    dex.select(25);
    dex.markFound(3);
    expect(formatList(dex)).toBe('    #001: ****\n--> #025: *****\n    #003: Mon3\n');
  });

  test('an empty list says so, in the list and in the details', () => {
    expect([formatList(dexOf()), formatCurrent(dexOf())]).toEqual(
      Array(2).fill('No Pokemon in list.\n'),
    );
  });
});

describe('the details', () => {
  test('of an unfound entry are blank', () => {
    expect(details({ found: false })).toBe(
      'Id: 007\nName: ********\nHeight: —\nWeight: —\nType: —\n',
    );
  });

  test('of a found entry have two decimals of height and one of weight', () => {
    expect(details({})).toBe(
      'Id: 007\nName: Squirtle\nHeight: 0.51m\nWeight: 9.0kg\nType: Water\n',
    );
  });

  test('in the reference dialect differ only in the blank and the weight', () => {
    const options = { dialect: 'reference' };
    expect(details({ found: false }, options)).toBe(
      details({ found: false }).replaceAll('—', '--'),
    );
    expect(details({}, options)).toBe(details({}).replace('9.0kg', '9.00kg'));
  });

  test('show the blank for an unknown height or weight', () => {
    expect([
      lineOf('Height', { height: undefined }),
      lineOf('Weight', { weight: undefined }),
    ]).toEqual(['—', '—']);
  });

  test('put the lower type number first, and print a doubled type twice', () => {
    expect(lineOf('Type', { types: ['normal', 'flying'] })).toBe('Flying/Normal');
    expect(lineOf('Type', { types: ['electric', 'electric'] })).toBe('Electric/Electric');
  });

  test.each([
    [0.125, '0.12m'],
    [0.375, '0.38m'],
    [0.625, '0.62m'],
    [2.675, '2.67m'],
    [-0, '0.00m'],
    [5e-324, '0.00m'],
    [1e23, '99999999999999991611392.00m'],
  ])('round %d as printf does', (height, text) => {
    expect(lineOf('Height', { height })).toBe(text);
  });

  test('round any double as exact arithmetic does', () => {
    function exactly(value, places) {
      let denominator = 1n;
      for (; !Number.isInteger(value); value *= 2) denominator *= 2n;
      const scaled = BigInt(value) * 10n ** BigInt(places);
      const [down, twiceRest] = [scaled / denominator, 2n * (scaled % denominator)];
      const goesUp = twiceRest > denominator || (twiceRest === denominator && down % 2n === 1n);
      const digits = String(down + BigInt(goesUp)).padStart(places + 1, '0');
      return `${digits.slice(0, -places)}.${digits.slice(-places)}`;
    }
    const doubles = fc.oneof(
      fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
      fc.maxSafeNat().map((n) => n / 8),
      fc.nat().map((n) => n / 1000),
    );
    const property = fc.property(doubles, (value) => {
      expect(details({ height: value, weight: value })).toContain(
        `${exactly(value, 2)}m\nWeight: ${exactly(value, 1)}kg`,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('the evolutions', () => {
  test('are one line, with five question marks for an absent target', () => {
    const dex = new Pokedex([
      { ...squirtle, found: true, evolvesTo: [8] },
      species(8, { name: 'Wartortle', evolvesTo: [9] }),
    ]);
    expect(formatEvolutions(dex)).toBe('#007 Squirtle --> #008 ********* --> #009 ?????\n');
  });

  test('of an entry with none, or in a cycle, end without a mark', () => {
    expect(formatEvolutions(dexOf(1))).toBe('#001 ****\n');
    expect(formatEvolutions(new Pokedex([species(1, { evolvesTo: [1] })]))).toBe('#001 ****\n');
  });

  test('of an empty list are nothing', () => {
    expect(formatEvolutions(dexOf())).toBe('');
  });
});

test('a formatter refuses what is no Pokedex, and an unknown dialect', () => {
  for (const format of [formatList, formatCurrent, formatEvolutions]) {
    expect(() => format([])).toThrow(
      refusal('INVALID_ARGUMENT', 'dex must be a Pokedex, got an array'),
    );
    expect(() => format(null)).toThrow(refusal('INVALID_ARGUMENT'));
  }
  expect(() => formatCurrent(dexOf(), { dialect: 'fancy' })).toThrow(
    refusal('INVALID_ARGUMENT', /^dialect/),
  );
});
