import { describe, expect, test } from 'vitest';
import { positions, realmOf } from './support/realms.js';

const ice = { power: 5, effect: 'ice' } as const;
const portal = { effect: 'portal' } as const;

function advanced(...setUp: Parameters<typeof realmOf>) {
  const realm = realmOf(...setUp);
  realm.advanceEnemies();
  return realm;
}

describe('advanceEnemies', () => {
  test('moves everyone one step toward the Castle at once', () => {
    const realm = advanced({ A: {}, B: {} }, { Lair: { z: 1 }, A: { x: 1 }, B: { y: 1 } });
    expect(positions(realm)).toEqual({ Castle: 'x:1', A: 'y:1', B: 'z:1' });
  });

  test('removes and counts those at the Castle, but not those who reach it', () => {
    const realm = realmOf({}, { Castle: { a: 1, b: 1 }, Lair: { c: 1 } });
    expect([realm.advanceEnemies(), positions(realm)]).toEqual([2, { Castle: 'c:1' }]);
    expect([realm.advanceEnemies(), realm.advanceEnemies()]).toEqual([1, 0]);
  });

  test('does no harm through those who leave', () => {
    expect(advanced({}, { Castle: { Orc: 50 } }).defense).toBe(100);
  });
});

describe('ice', () => {
  test('holds an enemy whose HP is strictly below its power, and equal HP moves', () => {
    const realm = advanced({ Ice: ice }, { Ice: { a: 4, b: 5, c: 6 } });
    expect(positions(realm)).toEqual({ Castle: 'b:5 c:6', Ice: 'a:4' });
    expect([realm.enemy('a')?.location, realm.enemy('b')?.location]).toEqual(['Ice', 'Castle']);
  });

  test('lets anyone step on, and interleaves arrivals with the held by name', () => {
    const realm = realmOf({ Ice: ice }, { Ice: { b: 1, d: 1 }, Lair: { a: 1, c: 9, e: 1 } });
    expect(positions(realm)).toEqual({ Ice: 'b:1 d:1', Lair: 'a:1 c:9 e:1' });
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Ice: 'a:1 b:1 c:9 d:1 e:1' });
    expect(realm.enemy('b')?.location).toBe('Ice');
  });

  test('costs no use, does not wear off, and leaves HP and maximum HP alone', () => {
    const realm = advanced({ Ice: { ...ice, uses: 1 } }, { Ice: { a: 4 } });
    realm.advanceEnemies();
    expect(realm.location('Ice')).toMatchObject({
      uses: 1,
      effect: 'ice',
      enemies: [{ name: 'a', hp: 4, maxHp: 4 }],
    });
  });

  test('judges by current HP, not the maximum', () => {
    const realm = realmOf({ Ice: ice }, { Ice: { a: 9 } });
    realm.applyDamage();
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Ice: 'a:4' });
  });

  test('judges afresh at each advance, by HP and power as they then are', () => {
    const realm = advanced({ Ice: ice }, { Ice: { a: 1, b: 2, c: 3 } });
    realm.applyBuff('a', 'hp', 4);
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Castle: 'a:5', Ice: 'b:2 c:3' });
    realm.applyBuff('Ice', 'power', -2);
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Castle: 'c:3', Ice: 'b:2' });
  });

  test('side by side, each judges only those who began the advance on it', () => {
    const realm = advanced(
      { Near: { ...ice, power: 3 }, Far: ice },
      { Near: { a: 2, b: 3 }, Far: { c: 4, d: 5 } },
    );
    expect(positions(realm)).toEqual({ Castle: 'b:3', Near: 'a:2 d:5', Far: 'c:4' });
  });

  test('is lost with its tower', () => {
    const realm = advanced({ Ice: ice }, { Ice: { a: 1 } });
    realm.applyBuff('Ice', 'uses', -9);
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Castle: 'a:1' });
  });
});

describe('a portal', () => {
  test('sends those who step onto it to the Lair, with their HP', () => {
    const realm = advanced({ Gate: portal, Keep: {} }, { Keep: { a: 3, b: 4 } });
    expect([positions(realm), realm.enemy('a')?.location]).toEqual([{ Lair: 'a:3 b:4' }, 'Lair']);
  });

  test('closes once it has sent someone, at no cost in uses', () => {
    const realm = advanced({ Gate: { ...portal, uses: 1 } }, { Lair: { a: 3 } });
    expect(realm.location('Gate')).toMatchObject({ effect: 'none', uses: 1, enemies: [] });
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Gate: 'a:3' });
  });

  test('stays armed while nobody comes', () => {
    const realm = advanced({ Gate: portal, Keep: {} }, { Lair: { a: 3 } });
    expect(realm.location('Gate')).toMatchObject({ effect: 'portal' });
  });

  test('can fire with others, and the Lair gets their union by name, to move on next time', () => {
    const realm = advanced({ A: portal, B: portal, C: {} }, { B: { a: 1, c: 1 }, C: { b: 1 } });
    expect(positions(realm)).toEqual({ Lair: 'a:1 b:1 c:1' });
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ C: 'a:1 b:1 c:1' });
  });

  test('is not set off by an enemy who was already on the tower', () => {
    const realm = advanced({ Gate: portal }, { Gate: { a: 1 } });
    expect(positions(realm)).toEqual({ Castle: 'a:1' });
    expect(realm.location('Gate')).toMatchObject({ effect: 'portal' });
  });

  test('does not take an enemy that ice holds next door', () => {
    const realm = advanced({ Gate: portal, Ice: ice }, { Ice: { a: 1 } });
    expect(positions(realm)).toEqual({ Ice: 'a:1' });
    expect(realm.location('Gate')).toMatchObject({ effect: 'portal' });
  });

  test('is lost with its tower', () => {
    const realm = realmOf({ Gate: { ...portal, uses: 1 } }, { Gate: { a: 9 }, Lair: { b: 1 } });
    realm.applyDamage();
    realm.advanceEnemies();
    expect(positions(realm)).toEqual({ Castle: 'a:4', Gate: 'b:1' });
  });
});
