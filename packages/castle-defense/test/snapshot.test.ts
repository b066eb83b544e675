import { describe, expect, test } from 'vitest';
import { Realm } from '../src/index.js';
import { MAX, expectRefused, positions, realmOf, refusal } from './support/realms.js';
import { readSave } from './support/saves.js';

describe('version 1 saves', () => {
  test.each(['empty', 'siege'] as const)('%s opens at revision 0, and saves the same', (name) => {
    const realm = Realm.fromSnapshot(readSave(name));
    expect(JSON.stringify(realm.snapshot())).toBe(JSON.stringify(readSave(name)));
    expect(realm.revision).toBe(0);
  });

  test('a siege plays on', () => {
    const realm = Realm.fromSnapshot(readSave('siege'));
    expect([realm.defense, realm.advanceEnemies(), realm.applyDamage()]).toEqual([-20, 1, 4]);
    expect(positions(realm)).toEqual({
      Frost: 'Ａ:3 😀:1',
      Keep: `__proto__:${MAX - 3}`,
      Lair: 'Ogre:15',
    });
    expect(realm.applyEffect('', 'ice')).toBe(2);
  });
});

test('a tower that was worn down saves as the land that it is', () => {
  const realm = realmOf({ Keep: { uses: 1, effect: 'ice' } }, { Keep: { Imp: 1 } });
  realm.applyDamage();
  expect(realm.snapshot()).toStrictEqual(new Realm({ lands: ['Keep'] }).snapshot());
});

test('restore forgets the names, the sum and the search index of the realm before', () => {
  const realm = realmOf({ Old: {} }, { Castle: { Orc: 5 } });
  realm.applyBuff('', 'hp', 1);
  realm.applyDamage();
  realm.restore(realmOf({}, { Castle: { Imp: 1 } }).snapshot());
  realm.applyDamage();
  expect([realm.defense, realm.applyBuff('O', 'hp', 1), realm.addLocation('Old')]).toEqual([
    99, 0, 3,
  ]);
});

describe('an impossible state is refused with its path', () => {
  function siegeWith(path: string, value: unknown) {
    const save = readSave('siege');
    const keys = path.match(/\w+/g)!;
    keys.slice(0, -1).reduce((parent, key) => parent[key], save)[keys.at(-1)!] = value;
    return save;
  }

  test.each<[string, unknown, string]>([
    ['defense', 2 ** 53, 'a safe integer'],
    ['locations', [], 'must hold the Castle and the Lair'],
    ['locations', readSave('empty').locations.slice(0, 1), 'must hold the Castle and the Lair'],
    ['locations[1]', null, 'must be an object'],
    ['locations[0].kind', 'land', 'must be "castle", got "land"'],
    ['locations[0].name', 'Home', 'must be "Castle", got "Home"'],
    ['locations[6].kind', 'land', 'must be "lair"'],
    ['locations[6].name', 'Den', 'must be "Lair"'],
    ['locations[1].kind', 'castle', 'must be "land" or "tower"'],
    ['locations[1].kind', 'lair', 'must be "land" or "tower"'],
    ['locations[1].kind', 'moat', '("castle" | "land" | "lair" | "tower"), got "moat"'],
    ['locations[1].name', 'Lair', '"Lair" is taken'],
    ['locations[3].name', 'Ruin', '"Ruin" is taken'],
    ['locations[1].name', 'a\u001b', 'got "a\\u001b"'],
    ['locations[1].name', 7, 'must be a string'],
    ['locations[1].power', 3, 'is not a field'],
    ['locations[1].enemies', undefined, 'is missing'],
    ['locations[2].power', 0, 'from 1 up, got 0'],
    ['locations[2].uses', 0, 'from 1 up, got 0'],
    ['locations[2].effect', 'fire', 'got "fire"'],
    ['locations[3].enemies[0].hp', 0, 'from 1 up, got 0'],
    ['locations[3].enemies[0].maxHp', 1.5, 'got 1.5'],
    ['locations[3].enemies[0].name', '', 'one word'],
    ['locations[3].enemies[1].name', 'Ram', '"Ram" is taken'],
    ['locations[3].enemies[1].name', 'Elf', 'must sort after "Imp", got "Elf"'],
  ])('%s = %j', (path, value, message) => {
    const realm = realmOf({ Keep: {} }, { Lair: { Orc: 1 } });
    const restore = () => realm.restore(siegeWith(path, value));
    expectRefused(realm, restore, 'INVALID_SNAPSHOT', message, { path });
  });

  test.each([
    ['1,024 characters', 'locations[1].name', () => 'x'.repeat(1025), 'locations[1].name'],
    ['2,000,000 locations', 'locations', () => new Array(2_000_001), 'locations'],
    ['2,000,000 enemies', 'locations[1].enemies', () => new Array(2_000_001 - 6), 'locations'],
  ])('over the limit of %s', (limit, field, value, path) => {
    expect(() => Realm.fromSnapshot(siegeWith(field, value()))).toThrow(
      refusal('LIMIT_EXCEEDED', limit, { path }),
    );
  });

  test('exactly 2 million enemies pass the limit, and are then read', () => {
    const save = siegeWith('locations[1].enemies', new Array(2_000_000 - 6));
    const path = 'locations[1].enemies[0]';
    expect(() => Realm.fromSnapshot(save)).toThrow(refusal('INVALID_SNAPSHOT', '', { path }));
  });
});
