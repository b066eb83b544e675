import { expect, test } from 'vitest';
import { Realm, RealmError } from '../src/index.js';
import { expectRefused, realmOf } from './support/realms.js';

const bad = (value: unknown) => value as never;
const keep = { after: 'Castle', name: 'Fort', power: 1, uses: 1 };

test.each<[string, (realm: Realm) => unknown]>([
  ['options must be an object, got null', () => new Realm(bad(null))],
  ['options must be an object, got an array', () => new Realm(bad(['Field']))],
  ['lands must be an array or another iterable, got "Bog"', () => new Realm({ lands: 'Bog' })],
  ['each land must be a string, got 7', () => new Realm({ lands: bad([7]) })],
  ['defense must be a number, got "7"', () => new Realm({ defense: bad('7') })],
  ['name must be a string, got undefined', (realm) => realm.addLocation(bad(undefined))],
  ['name must be a string, got 1', (realm) => realm.location(bad(1))],
  ['name must be a string, got 2', (realm) => realm.enemy(bad(2))],
  ['location must be a string, got 0', (realm) => realm.addEnemy(bad(0), 'Orc', 1)],
  ['name must be a string, got 3', (realm) => realm.addEnemy('Lair', bad(3), 1)],
  ['hp must be a number, got 5n', (realm) => realm.addEnemy('Lair', 'Orc', bad(5n))],
  ['tower must be an object, got "Castle"', (realm) => realm.addTower(bad('Castle'))],
  ['after must be a string, got 4', (realm) => realm.addTower({ ...keep, after: bad(4) })],
  ['name must be a string, got 5', (realm) => realm.addTower({ ...keep, name: bad(5) })],
  ['power must be a number, got "1"', (realm) => realm.addTower({ ...keep, power: bad('1') })],
  ['uses must be a number, got null', (realm) => realm.addTower({ ...keep, uses: bad(null) })],
  ['{ name: string }, got null', (realm) => realm.applyBuff(bad(null), 'hp', 1)],
  ['{ name: string }, got an object', (realm) => realm.applyBuff(bad({ name: 1 }), 'hp', 1)],
  ['{ name: string }, got a function', (realm) => realm.applyEffect(bad(Realm), 'ice')],
  ['buff must be one of "hp", "power", "uses"', (realm) => realm.applyBuff('', bad('h'), 1)],
  ['amount must be a number, got "1"', (realm) => realm.applyBuff('', 'hp', bad('1'))],
  ['effect must be one of "none", "ice", "portal"', (realm) => realm.applyEffect('', bad('ICE'))],
  ['listener must be a function, got 6', (realm) => realm.subscribe(bad(6))],
])('a wrong type is refused: %s', (message, call) => {
  const realm = realmOf({ Keep: {} }, { Lair: { Imp: 1 } });
  expectRefused(realm, () => call(realm), 'INVALID_ARGUMENT', message);
});

test('an error has a path or a position only where one applies', () => {
  expect({ ...new RealmError('NO_LOCATION', 'x') }).toStrictEqual({
    name: 'RealmError',
    code: 'NO_LOCATION',
  });
});

test('changing what a query returned does not change the realm', () => {
  const realm = realmOf({ Keep: {} }, { Keep: { Imp: 4 } });
  const before = realm.snapshot();
  realm.enemy('Imp')!.hp = 1;
  realm.location('Keep')!.enemies[0]!.hp = 2;
  realm.locations()[1]!.enemies.pop();
  expect(realm.snapshot()).toEqual(before);
});

test('a clone of a subclass is of that class', () => {
  class Campaign extends Realm {}
  expect(new Campaign().clone()).toBeInstanceOf(Campaign);
});
