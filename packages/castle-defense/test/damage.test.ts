import { describe, expect, test } from 'vitest';
import { Realm } from '../src/index.js';
import { MAX, expectRefused, positions, realmOf, road } from './support/realms.js';

describe('a tower', () => {
  test("takes its power off each enemy's current HP, and those at 0 or less die", () => {
    const realm = realmOf({ Keep: { power: 5 } }, { Keep: { a: 4, b: 5, c: 6 }, Lair: { d: 1 } });
    realm.applyDamage();
    expect(positions(realm)).toEqual({ Keep: 'c:1', Lair: 'd:1' });
    expect(realm.enemy('c')?.maxHp).toBe(6);
  });

  test('spends one use on a volley however many it hits, and none when empty', () => {
    const realm = realmOf({ Busy: { uses: 3 }, Idle: { uses: 3 } }, { Busy: { a: 1, b: 1, c: 1 } });
    realm.applyDamage();
    realm.applyDamage();
    expect(realm.locations().slice(1, 3)).toMatchObject([{ uses: 2 }, { uses: 3 }]);
  });

  test('becomes a land at 0 uses, keeping its name, place and survivors', () => {
    const realm = realmOf({ Keep: { uses: 1, effect: 'ice' }, Fort: {} }, { Keep: { a: 9 } });
    realm.applyDamage();
    expect(realm.location('Keep')).toStrictEqual({
      kind: 'land',
      name: 'Keep',
      enemies: [{ name: 'a', hp: 4, maxHp: 9 }],
    });
    expect([road(realm), realm.applyDamage()]).toEqual([['Castle', 'Keep', 'Fort', 'Lair'], 0]);
  });

  test.each(['none', 'ice', 'portal'] as const)('does the same with the effect %s', (effect) => {
    const realm = realmOf({ Keep: { power: 2, uses: 2, effect } }, { Keep: { a: 9 } });
    realm.applyDamage();
    expect(realm.location('Keep')).toMatchObject({ uses: 1, effect, enemies: [{ hp: 7 }] });
  });
});

describe('volley after volley', () => {
  function underFire(enemies: Parameters<typeof realmOf>[1]) {
    const realm = realmOf({ Keep: { power: 3 } }, enemies);
    for (let volley = 0; volley < 3; volley++) realm.applyDamage();
    return realm;
  }

  test('each enemy dies at the volley that takes it to 0', () => {
    const realm = underFire({ Keep: { a: 16, b: 12, c: 15 } });
    const survivors = [4, 5, 6].map(() => (realm.applyDamage(), positions(realm)));
    expect(survivors).toEqual([{ Keep: 'a:4 c:3' }, { Keep: 'a:1' }, {}]);
  });

  test('an enemy added later takes none of the earlier damage, and can be the first to die', () => {
    const realm = underFire({ Keep: { a: 50 } });
    realm.addEnemy('Keep', 'b', 3);
    expect(positions(realm)).toEqual({ Keep: 'a:41 b:3' });
    realm.applyDamage();
    expect(positions(realm)).toEqual({ Keep: 'a:38' });
  });

  test('a buff adds to the HP that is left, right up to the largest safe integer', () => {
    const realm = underFire({ Keep: { a: MAX, b: 50 } });
    realm.applyBuff('a', 'hp', 9);
    realm.applyBuff('b', 'hp', -38);
    expect(positions(realm)).toEqual({ Keep: `a:${MAX} b:3` });
    realm.applyDamage();
    expect(positions(realm)).toEqual({ Keep: `a:${MAX - 3}` });
  });

  test('an enemy added later may have the largest safe HP', () => {
    const realm = underFire({ Keep: { a: 50 } });
    realm.addEnemy('Keep', 'b', MAX - 1);
    expect(positions(realm)).toEqual({ Keep: `a:41 b:${MAX - 1}` });
  });

  test('so may one that joins a damaged group', () => {
    const realm = underFire({ Keep: { a: 20, b: 30, c: 40 }, Lair: { d: 7, e: MAX - 1 } });
    realm.applyBuff('Keep', 'power', 99);
    realm.applyEffect('Keep', 'ice');
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Keep: `a:11 b:21 c:31 d:7 e:${MAX - 1}` });
  });

  test('enemies keep their own HP when groups split and merge', () => {
    const realm = realmOf(
      { Ice: { power: 3, effect: 'ice' }, Keep: { power: 2 } },
      { Ice: { a: 20, b: 30, c: 40 }, Keep: { d: 50 } },
    );
    for (let volley = 0; volley < 3; volley++) realm.applyDamage();
    realm.applyBuff('Ice', 'power', 22);
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Castle: 'c:31', Ice: 'a:11 b:21 d:44' });
  });

  test('the Castle is struck with the HP that is left', () => {
    const realm = underFire({ Keep: { a: 20, b: 30 } });
    realm.advanceEnemies();
    realm.applyDamage();
    expect(realm.defense).toBe(100 - 11 - 21);
  });
});

test('the count includes the killed, and leaves out those at the Castle', () => {
  const realm = realmOf({ A: {}, B: {} }, { Castle: { a: 1 }, A: { b: 1, c: 9 }, B: { d: 1 } });
  expect(realm.applyDamage()).toBe(3);
});

describe('the Castle', () => {
  test('loses the summed HP of those at it, who stay unhurt and strike on each call', () => {
    const realm = realmOf({}, { Castle: { a: 10, b: 20 } });
    realm.applyDamage();
    realm.applyDamage();
    expect([realm.defense, positions(realm)]).toEqual([40, { Castle: 'a:10 b:20' }]);
  });

  test('is struck by the crowd as it is now, after arrivals, buffs, deaths and departures', () => {
    const realm = realmOf({}, { Castle: { a: 1 }, Lair: { z: 7 } });
    const lossAfter = (change: () => unknown) => {
      change();
      const before = realm.defense;
      realm.applyDamage();
      return before - realm.defense;
    };
    expect(lossAfter(() => realm.addEnemy('Castle', 'b', 2))).toBe(3);
    expect(lossAfter(() => realm.addEnemy('Castle', 'c', 4))).toBe(7);
    expect(lossAfter(() => realm.applyBuff('b', 'hp', 8))).toBe(15);
    expect(lossAfter(() => realm.applyBuff('c', 'hp', -99))).toBe(11);
    expect(lossAfter(() => realm.advanceEnemies())).toBe(7);
  });

  test('may go below zero, and play goes on', () => {
    const realm = realmOf({}, { Castle: { Giant: 150 } });
    realm.applyDamage();
    expect([realm.defense, realm.advanceEnemies()]).toEqual([-50, 1]);
  });
});

describe('near 2^53', () => {
  test('the defense may fall to the least safe integer', () => {
    const realm = realmOf({}, { Castle: { a: MAX, b: 100 } });
    realm.applyDamage();
    expect(realm.defense).toBe(-MAX);
  });

  test('one more is refused before any tower fires', () => {
    const realm = realmOf({ Keep: {} }, { Castle: { a: MAX, b: 101 }, Keep: { c: 1 } });
    const message = "The Castle's defense must stay a safe integer, but would be -9007199254740992";
    expectRefused(realm, () => realm.applyDamage(), 'INVALID_STAT', message);
  });

  test('a sum that no number can hold still gives the exact defense', () => {
    const realm = new Realm({ defense: MAX });
    realm.addEnemy('Castle', 'a', MAX);
    realm.addEnemy('Castle', 'b', 2);
    realm.applyDamage();
    expect(realm.defense).toBe(-2);
  });

  test('the cached sum is exact after it has been huge', () => {
    const realm = realmOf({}, { Castle: { a: 1, big1: MAX, big2: MAX, big3: MAX } });
    expectRefused(realm, () => realm.applyDamage(), 'INVALID_STAT');
    realm.applyBuff('big', 'hp', -MAX);
    realm.applyDamage();
    expect(realm.defense).toBe(99);
  });

  test('a volley is exact', () => {
    const realm = realmOf({ Keep: { power: MAX - 1, uses: MAX } }, { Keep: { a: MAX } });
    realm.applyDamage();
    expect(realm.location('Keep')).toMatchObject({ uses: MAX - 1, enemies: [{ hp: 1 }] });
  });
});
