import { describe, expect, test } from 'vitest';
import { POKEMON_TYPES, Pokedex, PokedexError } from '../src/index.js';
import { dexOf, idsOf, refusal, species } from './helpers.js';

const adding = (fields) => () => new Pokedex().add(species(1, fields));

describe('types', () => {
  test('there are 18, numbered alphabetically', () => {
    expect(POKEMON_TYPES.join(' ')).toBe(
      'bug dark dragon electric fairy fighting fire flying ghost grass ground ice normal poison psychic rock steel water',
    );
    expect(Object.isFrozen(POKEMON_TYPES)).toBe(true);
  });

  test('an entry has one type or two, in the order given, and may have one twice', () => {
    for (const types of [['fire'], ['normal', 'flying'], ['electric', 'electric']]) {
      expect(new Pokedex([species(1, { types })]).get(1).types).toEqual(types);
    }
  });

  test('no type, three types and an unknown type are refused', () => {
    expect(adding({ types: [] })).toThrow(
      refusal('INVALID_ARGUMENT', 'types must hold one type or two, got 0'),
    );
    expect(adding({ types: ['bug', 'ice', 'rock'] })).toThrow(
      refusal('INVALID_ARGUMENT', /got 3$/),
    );
    expect(adding({ types: ['Fire'] })).toThrow(
      refusal('INVALID_ARGUMENT', /^a type must be one of "bug".*got "Fire"$/),
    );
    expect(adding({ types: new Array(1) })).toThrow(refusal('INVALID_ARGUMENT', /got undefined$/));
  });
});

describe('entries', () => {
  test('an entry holds what it was given, and starts unfound', () => {
    const squirtle = { id: 7, name: 'Squirtle', height: 0.51, weight: 9, types: ['water'] };
    expect(new Pokedex([{ ...squirtle, colour: 'blue' }]).get(7)).toStrictEqual({
      ...squirtle,
      evolvesTo: [],
      found: false,
    });
  });

  test('an unknown height or weight is left out', () => {
    expect(Object.keys(dexOf(1).get(1))).toEqual(['id', 'name', 'types', 'evolvesTo', 'found']);
  });

  test('a name is stored as given, and may be longer than 50 characters', () => {
    for (const name of ['x'.repeat(51), ' Mr. Mime ', 'Flabe\u0301be\u0301', '<b>']) {
      expect(new Pokedex([species(1, { name })]).get(1).name).toBe(name);
    }
  });

  test.each(['', 'a\nb', '\u001b[2J', 'a\u007f', '\u009b'])('the name %j is refused', (name) => {
    expect(adding({ name })).toThrow(
      refusal(
        'INVALID_NAME',
        /^name must be one or more characters, none a control character, got "[ -~]*"$/,
      ),
    );
  });

  test('a name has at most 1,024 code points', () => {
    expect(adding({ name: '🐉'.repeat(1024) })()).toBe(true);
    expect(adding({ name: 'x'.repeat(1025) })).toThrow(
      refusal('LIMIT_EXCEEDED', /^name is over the limit of 1,024 characters: "x/),
    );
  });

  test('id 0 and ids above 999 are accepted', () => {
    const ids = [0, 1025, Number.MAX_SAFE_INTEGER];
    expect(idsOf(dexOf(...ids))).toEqual(ids);
  });

  test.each([-1, 1.5, NaN, Infinity, 2 ** 53, '1', undefined])('the id %s is refused', (id) => {
    expect(adding({ id })).toThrow(
      refusal('INVALID_ARGUMENT', /^id must be a safe integer from 0 up/),
    );
  });

  test.each([-0.1, NaN, Infinity])('a height or weight of %s is refused', (value) => {
    for (const field of ['height', 'weight']) {
      expect(adding({ [field]: value })).toThrow(
        refusal('INVALID_ARGUMENT', `${field} must be a finite number from 0 up, got ${value}`),
      );
    }
  });

  test('negative zero is stored as zero', () => {
    const dex = new Pokedex([species(-0, { height: -0, weight: -0, evolvesTo: [-0] })]);
    expect(dex.get(0)).toMatchObject({ id: 0, height: 0, weight: 0, evolvesTo: [0] });
  });

  test('fields are checked before the test for a repeated id', () => {
    expect(() => dexOf(1).add(species(1, { name: '' }))).toThrow(refusal('INVALID_NAME'));
  });

  test('adding appends, whatever the id', () => {
    const dex = dexOf(5, 1);
    expect([dex.add(species(3)), idsOf(dex), dex.size]).toEqual([true, [5, 1, 3], 3]);
  });

  test('adding an id already present leaves the earlier entry as it was', () => {
    const dex = new Pokedex([species(1), species(1, { name: 'Second' })]);
    expect(dex.add(species(1, { name: 'Third', found: true, evolvesTo: [2] }))).toBe(false);
    expect([...dex]).toEqual([...dexOf(1)]);
  });

  test('a removed entry takes its found state and evolutions along, and the id starts afresh', () => {
    const dex = new Pokedex([species(1, { found: true, evolvesTo: [2, 3] })]);
    expect(dex.remove(1)).toMatchObject({ id: 1, found: true, evolvesTo: [2, 3] });
    expect([dex.has(1), dex.get(1), dex.remove(1)]).toEqual([false, undefined, undefined]);
    dex.add(species(1));
    expect([dex.has(1), dex.get(1)]).toEqual([true, dexOf(1).get(1)]);
  });

  test('entries are copies, going in and coming out', () => {
    const given = species(1, { types: ['bug'], evolvesTo: [2] });
    const dex = new Pokedex([given]);
    const before = dex.snapshot();
    for (const entry of [
      given,
      dex.get(1),
      dex.current,
      ...dex,
      ...dex.evolutionChain(),
      ...dex.evolvesFrom(2),
    ]) {
      entry.types.push('ice');
      entry.evolvesTo.push(9);
      entry.found = true;
    }
    expect(dex.snapshot()).toEqual(before);
  });

  test('a loop skips what is removed ahead of it, and meets what is added', () => {
    const dex = dexOf(1, 2, 3);
    const seen = [];
    for (const { id } of dex) {
      seen.push(id);
      dex.remove(id);
      if (id === 1) dex.remove(2);
      if (id === 3) dex.add(species(4));
    }
    expect(seen).toEqual([1, 3, 4]);
  });
});

describe('the selection', () => {
  test('starts on the first entry', () => {
    expect(dexOf(4, 1).current.id).toBe(4);
  });

  test('moves on adding only when the list was empty, or was emptied', () => {
    const dex = new Pokedex();
    dex.add(species(1));
    dex.add(species(2));
    expect([dex.removeCurrent().id, dex.removeCurrent().id, dex.current]).toEqual([
      1,
      2,
      undefined,
    ]);
    dex.add(species(3));
    expect(dex.current.id).toBe(3);
  });

  test('steps one entry at a time, and stops at the ends', () => {
    const dex = dexOf(1, 2);
    const steps = ['selectPrevious', 'selectNext', 'selectNext', 'selectPrevious'];
    expect(steps.map((step) => [dex[step](), dex.current.id])).toEqual([
      [false, 1],
      [true, 2],
      [false, 2],
      [true, 1],
    ]);
  });

  test('jumps to an id, and stays for an absent one', () => {
    const dex = dexOf(1, 2, 3);
    expect([3, 3, 9, -1, NaN].map((id) => [dex.select(id), dex.current.id])).toEqual([
      [true, 3],
      [true, 3],
      [false, 3],
      [false, 3],
      [false, 3],
    ]);
  });

  test('goes from a removed entry to the following one, or to the new last', () => {
    const dex = dexOf(1, 2, 3, 4);
    dex.select(3);
    dex.removeCurrent();
    expect(dex.current.id).toBe(4);
    dex.remove(4);
    expect(dex.current.id).toBe(2);
    dex.remove(1);
    expect(dex.current.id).toBe(2);
  });

  test('on an empty list, nothing happens', () => {
    const dex = new Pokedex();
    expect([dex.selectNext(), dex.selectPrevious(), dex.select(1), dex.addEvolution(1, 2)]).toEqual(
      [false, false, false, false],
    );
    expect([dex.removeCurrent(), dex.evolutionTree()]).toEqual([undefined, undefined]);
    expect([dex.evolutionChain(), dex.foundCount, dex.revision]).toEqual([[], 0, 0]);
  });
});

describe('a wrong type of argument', () => {
  test.each([
    ['species', () => new Pokedex('Mew')],
    ['a species', (dex) => dex.add(null)],
    ['name', adding({ name: 7 })],
    ['height', adding({ height: '0.7' })],
    ['weight', adding({ weight: null })],
    ['types', adding({ types: 'fire' })],
    ['evolvesTo', adding({ evolvesTo: 2 })],
    ['an id in evolvesTo', adding({ evolvesTo: [-1] })],
    ['found', adding({ found: 'yes' })],
    ['found', (dex) => dex.markFound(9, 1)],
    ...[
      'get',
      'has',
      'remove',
      'select',
      'markFound',
      'evolutionChain',
      'evolutionTree',
      'evolvesFrom',
    ].map((method) => ['id', (dex) => dex[method]('1')]),
    ['evolutionId', (dex) => dex.addEvolution(1, '2')],
    ['evolutionId', (dex) => dex.removeEvolution(1, '2')],
    ['options', (dex) => dex.explore()],
    ['text', (dex) => dex.searchByName(/mew/)],
    ['predicate', (dex) => dex.filter('found')],
    ['listener', (dex) => dex.subscribe()],
  ])('for %s is refused by name', (name, misuse) => {
    expect(() => misuse(dexOf(1))).toThrow(
      refusal('INVALID_ARGUMENT', new RegExp(`^${name} must be`)),
    );
  });

  test('gives a PokedexError with no path', () => {
    expect(adding({ id: -1 })).toThrow(PokedexError);
    expect(new PokedexError('INVALID_NAME', 'bad', {})).not.toHaveProperty('path');
  });
});
