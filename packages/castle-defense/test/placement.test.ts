import { describe, expect, test } from 'vitest';
import { Realm } from '../src/index.js';
import { MAX, expectRefused, positions, realmOf, refusal, road } from './support/realms.js';

const tower = (fields = {}) => ({ after: 'Castle', name: 'Keep', power: 3, uses: 2, ...fields });

describe('a new realm', () => {
  test('has only the Castle and the Lair, and 100 defense', () => {
    const realm = new Realm();
    expect(realm.locations()).toStrictEqual([
      { kind: 'castle', name: 'Castle', enemies: [] },
      { kind: 'lair', name: 'Lair', enemies: [] },
    ]);
    expect(realm).toMatchObject({ defense: 100, locationCount: 2, enemyCount: 0, revision: 0 });
  });

  test('takes its lands from any iterable, and is still at revision 0', () => {
    const realm = new Realm({ lands: new Set(['Field', 'Bog']) });
    expect([road(realm), realm.revision]).toEqual([['Castle', 'Field', 'Bog', 'Lair'], 0]);
  });

  test('refuses the lands that addLocation would', () => {
    expect(() => new Realm({ lands: ['Bog', 'Bog'] })).toThrow(refusal('DUPLICATE_NAME'));
  });

  test('takes any safe integer as its defense, and reads -0 as 0', () => {
    const defenses = [7, -MAX, -0].map((defense) => new Realm({ defense }).defense);
    expect(defenses).toEqual([7, -MAX, 0]);
    expect(() => new Realm({ defense: 1.5 })).toThrow(refusal('INVALID_STAT', 'defense must be'));
  });
});

describe('addLocation', () => {
  test('puts a land just before the Lair, even behind a tower', () => {
    const realm = realmOf({ Keep: {} });
    realm.addLocation('Field');
    expect(road(realm)).toEqual(['Castle', 'Keep', 'Field', 'Lair']);
    expect(realm.location('Field')).toStrictEqual({ kind: 'land', name: 'Field', enemies: [] });
  });

  test('returns the count of all locations, both ends included, however many there are', () => {
    const realm = new Realm();
    const counts = Array.from({ length: 1500 }, (_, i) => realm.addLocation(`L${i}`));
    expect(counts).toEqual(counts.map((_, i) => i + 3));
  });
});

describe('addEnemy', () => {
  test('starts the enemy at its maximum HP', () => {
    const realm = new Realm({ lands: ['Field'] });
    realm.addEnemy('Field', 'Orc', 7);
    expect(realm.enemy('Orc')).toStrictEqual({ name: 'Orc', hp: 7, maxHp: 7, location: 'Field' });
    expect(realm.location('Field')?.enemies).toStrictEqual([{ name: 'Orc', hp: 7, maxHp: 7 }]);
  });

  test.each(['Castle', 'Keep', 'Lair'])('accepts the %s as a place', (place) => {
    const realm = realmOf({ Keep: {} });
    expect(() => realm.addEnemy(place, 'Orc', 1)).not.toThrow();
    expect(positions(realm)).toEqual({ [place]: 'Orc:1' });
  });

  test.each(['Bog', 'lair', 'La', 'toString'])('looks for the exact name, so not %j', (place) => {
    const realm = new Realm();
    expectRefused(realm, () => realm.addEnemy(place, 'Orc', 1), 'NO_LOCATION', `"${place}"`);
  });

  test.each([0, -1])('refuses an HP of %d, which is below 1', (hp) => {
    const realm = new Realm();
    const message = `hp must be at least 1, got ${hp}`;
    expectRefused(realm, () => realm.addEnemy('Lair', 'Orc', hp), 'INVALID_STAT', message);
  });

  test.each([1.5, NaN, Infinity, MAX + 1])('refuses an HP of %d, no safe integer', (hp) => {
    const realm = new Realm();
    const message = `hp must be a safe integer, got ${hp}`;
    expectRefused(realm, () => realm.addEnemy('Lair', 'Orc', hp), 'INVALID_STAT', message);
  });

  test('inserts by name, in code-point order and not by UTF-16 unit or locale', () => {
    const names = [
      'Z',
      '_',
      'a',
      'a1',
      'a10',
      'a2',
      'é',
      '\ud83d',
      '\ud83dＡ',
      'Ａ',
      '😀',
      '😀a',
      '😁',
    ];
    const realm = new Realm();
    for (const name of names.toReversed()) realm.addEnemy('Lair', name, 1);
    expect(realm.location('Lair')?.enemies.map(({ name }) => name)).toEqual(names);
  });
});

describe('addTower', () => {
  test("inserts an empty tower with no effect, on the Lair's side of its neighbor", () => {
    const realm = new Realm({ lands: ['Field', 'Bog'] });
    realm.addEnemy('Field', 'Orc', 1);
    realm.addTower(tower({ after: 'Field' }));
    expect(road(realm)).toEqual(['Castle', 'Field', 'Keep', 'Bog', 'Lair']);
    expect(realm.location('Keep')).toStrictEqual({
      kind: 'tower',
      name: 'Keep',
      power: 3,
      uses: 2,
      effect: 'none',
      enemies: [],
    });
  });

  test('can follow another tower', () => {
    const realm = realmOf({ First: {}, Last: {} });
    expect(() => realm.addTower(tower({ after: 'First' }))).not.toThrow();
    expect(road(realm)).toEqual(['Castle', 'First', 'Keep', 'Last', 'Lair']);
  });

  test('lengthens the way for enemies who have yet to pass', () => {
    const realm = realmOf({}, { Lair: { Orc: 1 } });
    realm.addTower(tower());
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Keep: 'Orc:1' });
  });

  test.each(['power', 'uses'])('refuses %s below 1, or not a safe integer', (stat) => {
    const realm = new Realm();
    for (const value of [0, 2.5]) {
      expectRefused(realm, () => realm.addTower(tower({ [stat]: value })), 'INVALID_STAT', stat);
    }
  });

  test('refuses a tower after the Lair', () => {
    const realm = new Realm();
    const call = () => realm.addTower(tower({ after: 'Lair' }));
    expectRefused(realm, call, 'INVALID_PLACEMENT', '"Keep" cannot go after the Lair');
  });
});

describe('the order of checks', () => {
  test.each([
    ['NO_LOCATION', { after: 'Bog', power: 0, name: '' }],
    ['INVALID_STAT', { after: 'Lair', uses: 0, name: '' }],
    ['INVALID_NAME', { after: 'Lair', name: '' }],
    ['DUPLICATE_NAME', { after: 'Lair', name: 'Castle' }],
  ] as const)('for a tower, %s comes before those that follow', (code, fields) => {
    const realm = new Realm();
    expectRefused(realm, () => realm.addTower(tower(fields)), code);
  });

  test('for an enemy it is location, stat, then name', () => {
    const realm = realmOf({}, { Lair: { Orc: 1 } });
    expectRefused(realm, () => realm.addEnemy('Bog', '', 0), 'NO_LOCATION');
    expectRefused(realm, () => realm.addEnemy('Lair', '', 0), 'INVALID_STAT');
    expectRefused(realm, () => realm.addEnemy('Lair', 'Orc', 0), 'INVALID_STAT');
  });
});

describe('names', () => {
  const adders = (realm: Realm, name: string) => [
    () => realm.addLocation(name),
    () => realm.addTower(tower({ name })),
    () => realm.addEnemy('Lair', name, 1),
  ];

  test.each(['', 'a b', '\ta', 'a\n', 'a\u00a0', 'a\u2028', '\0', '\u001b[2J', '\u007f', '\u009b'])(
    'cannot be empty, or hold white space or a control character: %j',
    (name) => {
      const realm = new Realm();
      for (const add of adders(realm, name)) expectRefused(realm, add, 'INVALID_NAME', 'one word');
    },
  );

  test('are quoted in a refusal with their control characters spelled out', () => {
    expect(() => new Realm().addLocation('\u009b')).toThrow(
      'The location\'s name must be one word, with no white space or control character, got "\\u009b"',
    );
  });

  test.each(['[a-z]', 'Forêt', '城', '__proto__', 'constructor', '0'])('may be %j', (name) => {
    const realm = new Realm();
    expect([realm.location(name), realm.enemy(name)]).toEqual([undefined, undefined]);
    realm.addTower(tower({ name }));
    realm.addEnemy(name, name, 4);
    expect(realm.applyBuff({ name }, 'hp', 1)).toBe(1);
    const loaded = Realm.fromSnapshot(JSON.parse(JSON.stringify(realm.snapshot())));
    expect(loaded.enemy(name)).toEqual({ name, hp: 5, maxHp: 4, location: name });
  });

  test.each(['x', '😀'])('may be 1,024 characters long, and no more: %s', (character) => {
    const realm = new Realm();
    for (const add of adders(realm, character.repeat(1025))) {
      expectRefused(realm, add, 'LIMIT_EXCEEDED', 'limit of 1,024 characters');
    }
    expect(realm.addLocation(character.repeat(1024))).toBe(3);
  });

  test.each(['Castle', 'Keep', 'Lair'])('of locations cannot repeat: %s', (name) => {
    const realm = realmOf({ Keep: {} });
    for (const add of adders(realm, name).slice(0, 2)) {
      expectRefused(realm, add, 'DUPLICATE_NAME', `Another location is already named "${name}"`);
    }
  });

  test('of enemies cannot repeat anywhere in the realm', () => {
    const realm = realmOf({}, { Castle: { Orc: 1 } });
    const message = 'Another enemy is already named "Orc"';
    expectRefused(realm, () => realm.addEnemy('Lair', 'Orc', 2), 'DUPLICATE_NAME', message);
  });

  test.each([
    ['leaves', 'Castle', (realm: Realm) => realm.advanceEnemies()],
    ['is shot', 'Keep', (realm: Realm) => realm.applyDamage()],
    ['dies of a buff', 'Lair', (realm: Realm) => realm.applyBuff('Orc', 'hp', -1)],
  ])('are free again once the enemy %s', (_, place, remove) => {
    const realm = realmOf({ Keep: {} }, { [place]: { Orc: 1 } });
    expect(realm.applyBuff('O', 'hp', 0)).toBe(1);
    remove(realm);
    expect(realm.enemy('Orc')).toBeUndefined();
    expect([realm.enemyCount, realm.applyBuff('O', 'hp', 0)]).toEqual([0, 0]);
    realm.addEnemy('Lair', 'Orc', 8);
    expect([realm.applyBuff('O', 'hp', 1), positions(realm)]).toEqual([1, { Lair: 'Orc:9' }]);
  });
});
