import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Pokedex } from '../src/index.js';
import { dexOf, idsOf, species } from './helpers.js';

const saved = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/saves/v1/${name}.json`, import.meta.url), 'utf8'));

describe('version 1 saves', () => {
  test.each(['empty', 'collection'])('%s opens, and saves as it was', (name) => {
    const dex = Pokedex.fromSnapshot(saved(name));
    expect([JSON.stringify(dex.snapshot()), dex.revision]).toEqual([
      JSON.stringify(saved(name)),
      0,
    ]);
  });

  test('a collection plays on', () => {
    const dex = Pokedex.fromSnapshot(saved('collection'));
    expect([dex.foundCount, dex.removeCurrent().name, dex.current.name]).toEqual([
      2,
      'Flabébé',
      'Jolteon',
    ]);
    expect(idsOf(dex.explore({ seed: 1, factor: 200, count: 99 }))).toEqual([135]);
    expect([idsOf(dex.evolutionChain(133)), idsOf(dex.evolvesFrom(134))]).toEqual([
      [133, 135],
      [133],
    ]);
  });
});

describe('a snapshot', () => {
  const withEntry = (fields) => {
    const snapshot = dexOf(1, 2).snapshot();
    Object.assign(snapshot.entries[1], fields);
    return snapshot;
  };

  test.each([
    ['entries[1].id', 'repeats the id 1', withEntry({ id: 1 })],
    ['entries[1].id', 'must be a safe integer from 0 up, got -2', withEntry({ id: -2 })],
    [
      'entries[1].name',
      'must be one or more characters, none a control character, got "\\u001b"',
      withEntry({ name: '\u001b' }),
    ],
    ['entries[1].height', 'must be a finite number from 0 up, got -1', withEntry({ height: -1 })],
    ['entries[1].weight', 'must be a number, got null', withEntry({ weight: null })],
    ['entries[1].types', 'must hold one type or two, got 0', withEntry({ types: [] })],
    [
      'entries[1].types',
      'must hold one type or two, got 3',
      withEntry({ types: ['bug', 'bug', 'bug'] }),
    ],
    ['entries[1].types[0]', 'got "lava"', withEntry({ types: ['lava'] })],
    ['entries[1].evolvesTo[2]', 'repeats the id 3', withEntry({ evolvesTo: [3, 4, 3] })],
    ['entries[1].found', 'is missing', withEntry({ found: undefined })],
    ['entries[1].shiny', 'is not a field of this format', withEntry({ shiny: true })],
    ['currentId', 'must be the id of an entry, got 9', { ...dexOf(1).snapshot(), currentId: 9 }],
    [
      'currentId',
      'must be the id of an entry, got null',
      { ...dexOf(1).snapshot(), currentId: null },
    ],
    [
      'currentId',
      'must be null, as there are no entries, got 0',
      { ...dexOf().snapshot(), currentId: 0 },
    ],
  ])('is refused when %s %s', (path, problem, snapshot) => {
    expect(() => Pokedex.fromSnapshot(snapshot)).toThrow(
      expect.objectContaining({
        code: 'INVALID_SNAPSHOT',
        path,
        message: expect.stringContaining(problem),
      }),
    );
  });

  test('with an over-long name is over a limit', () => {
    expect(() => Pokedex.fromSnapshot(withEntry({ name: 'x'.repeat(1025) }))).toThrow(
      expect.objectContaining({ code: 'LIMIT_EXCEEDED', path: 'entries[1].name' }),
    );
  });

  test('reads negative zero as zero', () => {
    const dex = Pokedex.fromSnapshot(withEntry({ id: -0, height: -0, evolvesTo: [-0] }));
    expect(dex.get(0)).toMatchObject({ id: 0, height: 0, evolvesTo: [0] });
  });

  test('is the same however the state was reached', () => {
    const dex = dexOf(9, 1);
    dex.addEvolution(1, 5);
    dex.removeEvolution(1, 5);
    dex.add(species(2));
    dex.remove(9);
    expect(dex.snapshot()).toStrictEqual(dexOf(1, 2).snapshot());
  });
});

test('a clone keeps its subclass', () => {
  class Collection extends Pokedex {}
  expect(new Collection().clone()).toBeInstanceOf(Collection);
});

test('fromSnapshot can be passed as a function', () => {
  expect([saved('collection')].map(Pokedex.fromSnapshot)[0].size).toBe(4);
});

test('each change has its events', () => {
  const dex = new Pokedex();
  const heard = [];
  dex.subscribe((events) => heard.push(events));
  const [three, six] = dexOf(3, 6);
  dex.add(three);
  dex.add(six);
  dex.addEvolution(3, 0);
  dex.removeEvolution(3, -0);
  dex.explore({ seed: 1, factor: 10, count: 2 });
  dex.remove(6);
  dex.markFound(3, false);
  dex.removeCurrent();
  expect(heard).toEqual([
    [
      { type: 'entry-added', entry: three },
      { type: 'selection-moved', id: 3 },
    ],
    [{ type: 'entry-added', entry: six }],
    [{ type: 'evolution-added', id: 3, evolutionId: 0 }],
    [{ type: 'evolution-removed', id: 3, evolutionId: 0 }],
    [
      { type: 'entry-marked', id: 3, found: true },
      { type: 'entry-marked', id: 6, found: true },
    ],
    [{ type: 'entry-removed', entry: { ...six, found: true } }],
    [{ type: 'entry-marked', id: 3, found: false }],
    [
      { type: 'entry-removed', entry: three },
      { type: 'selection-moved', id: null },
    ],
  ]);
});
