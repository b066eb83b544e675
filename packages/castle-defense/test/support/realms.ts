import { expect } from 'vitest';
import { Realm, type Effect, type RealmErrorCode, type RealmEvent } from '../../src/index.js';

export const MAX = Number.MAX_SAFE_INTEGER;

interface Tower {
  power?: number;
  uses?: number;
  effect?: Effect;
}

/** A realm of towers, nearest the Castle first, and enemies by location and name. */
export function realmOf(
  towers: Record<string, Tower>,
  enemies: Record<string, Record<string, number>> = {},
) {
  const realm = new Realm();
  let after = 'Castle';
  for (const [name, { power = 5, uses = 9, effect = 'none' }] of Object.entries(towers)) {
    realm.addTower({ after, name, power, uses });
    realm.applyEffect({ name }, effect);
    after = name;
  }
  for (const [location, group] of Object.entries(enemies)) {
    for (const [name, hp] of Object.entries(group)) realm.addEnemy(location, name, hp);
  }
  return realm;
}

export const road = (realm: Realm) => realm.locations().map(({ name }) => name);

/** Each occupied location, with its enemies in order: `{ Keep: 'Imp:3 Orc:5' }`. */
export function positions(realm: Realm) {
  const occupied = realm.locations().filter(({ enemies }) => enemies.length > 0);
  return Object.fromEntries(
    occupied.map(({ name, enemies }) => [name, enemies.map((e) => `${e.name}:${e.hp}`).join(' ')]),
  );
}

/** The events of one call, or `undefined` if no listener was called. */
export function eventsOf(realm: Realm, call: () => unknown) {
  let heard: readonly RealmEvent[] | undefined;
  const unsubscribe = realm.subscribe((events) => (heard = events));
  call();
  unsubscribe();
  return heard;
}

export const refusal = (code: RealmErrorCode, message = '', details = {}) =>
  expect.objectContaining({
    name: 'RealmError',
    code,
    message: expect.stringContaining(message),
    ...details,
  });

/** The call must throw, and leave the realm and its revision as they were. */
export function expectRefused(
  realm: Realm,
  call: () => unknown,
  ...expected: Parameters<typeof refusal>
) {
  const before = [realm.snapshot(), realm.revision];
  expect(call).toThrow(refusal(...expected));
  expect([realm.snapshot(), realm.revision]).toEqual(before);
}
