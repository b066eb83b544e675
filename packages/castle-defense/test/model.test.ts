import { Random } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { Realm, type RealmError } from '../src/index.js';
import { Model } from './support/model.js';
import { randomCall } from './support/play.js';

function outcomeOf(call: () => unknown) {
  try {
    return call();
  } catch (error) {
    if ((error as Error).name !== 'RealmError') throw error;
    return (error as RealmError).code;
  }
}

/** Makes each call on a realm and on the model, and returns every outcome seen. */
function playBoth(calls: (model: Model) => Iterable<ReturnType<typeof randomCall>>) {
  const [realm, model] = [new Realm(), new Model()];
  const outcomes = [];
  for (const call of calls(model)) {
    const expected = outcomeOf(() => call(model));
    expect(outcomeOf(() => call(realm))).toBe(expected);
    // A query sorts the enemies, which could hide a fault, so only every tenth call is compared.
    if (outcomes.push(expected) % 10 > 0) continue;
    expect([realm.defense, realm.locations()]).toEqual([model.defense, model.places]);
    expect(realm.enemyCount).toBe(model.places.flatMap(({ enemies }) => enemies).length);
  }
  return outcomes;
}

test('random play agrees with the array model, refusals included', () => {
  const outcomes = Array.from({ length: 30 }, (_, seed) => new Random(seed)).flatMap((random) =>
    playBoth(function* (model) {
      for (let i = 0; i < 200; i++) {
        yield randomCall(
          random,
          model.places.map(({ name }) => name),
        );
      }
    }),
  );
  expect(new Set(outcomes.filter((outcome) => typeof outcome === 'string'))).toEqual(
    new Set([
      'NO_LOCATION',
      'INVALID_STAT',
      'INVALID_NAME',
      'DUPLICATE_NAME',
      'INVALID_PLACEMENT',
      'INVALID_PATTERN',
    ]),
  );
});

test('a pile on ice agrees with the model while HP and power change under it', () => {
  const random = new Random(1);
  playBoth(function* () {
    yield (player) => player.addTower({ after: 'Castle', name: 'Ice', power: 200, uses: 1 });
    yield (player) => player.applyEffect('Ice', 'ice');
    for (let i = 0; i < 190; i++) {
      const [hp, amount] = [random.between(1, 220), random.between(-80, 120)];
      const name = `E${random.between(0, i)}`;
      yield (player) => player.addEnemy('Lair', `E${i}`, hp);
      yield (player) => player.applyBuff({ name }, 'hp', amount);
      yield (player) => player.applyBuff('Ice', 'power', -1);
      yield (player) => player.advanceEnemies();
    }
  });
});
