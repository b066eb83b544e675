// Workloads that a straightforward implementation would run in quadratic time. Each does its
// set-up, and returns the work to time.
import { Realm } from '@linkworks/castle-defense';
import { Random } from '@linkworks/tooling/bench';
import { nameOf, namesOf } from './scripts.js';

export type Workload = (size: number) => () => unknown;

function withTowers(count: number, power: number): Realm {
  const realm = new Realm();
  for (const name of namesOf('T', count).reverse()) {
    realm.addTower({ after: 'Castle', name, power, uses: 30 });
  }
  return realm;
}

/**
 * Does `step` for each of `size` enemy names, then reads the realm, so that sorting is timed too.
 */
function eachEnemy(
  realm: Realm,
  size: number,
  step: (name: string, index: number) => void,
): () => unknown {
  const names = namesOf('E', size).reverse();
  return () => {
    names.forEach(step);
    return realm.locations();
  };
}

/** `size` enemies arrive over 20 rounds on a road of `size / 10` towers. */
export const mixedSiege: Workload = (size) => {
  const random = new Random(1);
  const realm = withTowers(size / 10, 6);
  const towers = namesOf('T', size / 10);
  return eachEnemy(realm, size, (name, index) => {
    realm.addEnemy(random.pick(towers), name, random.between(1, 60));
    if (index % 10 === 0) realm.applyBuff(`${name.slice(0, -1)}[2-7]`, 'hp', random.between(-9, 9));
    if (index % 20 === 0) realm.applyEffect(random.pick(towers), random.pick(['ice', 'portal']));
    if (index % 50 === 0) realm.applyBuff(random.pick(towers), 'power', random.between(-3, 3));
    if (index % (size / 20) !== 0) return;
    realm.advanceEnemies();
    realm.applyDamage();
    realm.advanceEnemies();
  });
};

export const reverseOrder: Workload = (size) => {
  const realm = new Realm();
  return eachEnemy(realm, size, (name) => realm.addEnemy('Lair', name, 1));
};

export const manyPortals: Workload = (size) => {
  const realm = withTowers(size + 1, 1);
  for (let i = 1; i <= size; i++) realm.addEnemy(nameOf('T', i), nameOf('E', size - i), 1);
  realm.applyEffect('', 'portal');
  return () => {
    realm.advanceEnemies();
    return realm.location('Lair');
  };
};

/** At each tick one enemy arrives. Half of them pass through the pile, and half join it. */
export const pileOnIce: Workload = (size) => {
  const realm = withTowers(1, 5);
  realm.applyEffect('', 'ice');
  return eachEnemy(realm, size, (name, index) => {
    realm.addEnemy('Lair', name, index % 2 === 0 ? 1 : 9);
    realm.advanceEnemies();
  });
};

/** At each tick the tower weakens just enough to let one more go. */
export const thawingIce: Workload = (size) => {
  const realm = withTowers(1, size + 1);
  realm.applyEffect('', 'ice');
  for (let hp = 1; hp <= size; hp++) realm.addEnemy(nameOf('T', 0), nameOf('E', hp), hp);
  return eachEnemy(realm, size, () => {
    realm.applyBuff('', 'power', -1);
    realm.advanceEnemies();
  });
};

export const selectiveBuffs: Workload = (size) => {
  const realm = new Realm();
  return eachEnemy(realm, size, (name) => {
    realm.addEnemy('Lair', name, 1);
    realm.applyBuff(`[A-F]${name.slice(1)}`, 'hp', 1);
  });
};

export const crowdAtCastle: Workload = (size) => {
  const realm = new Realm();
  return eachEnemy(realm, size, (name) => {
    realm.addEnemy('Castle', name, 1);
    realm.applyDamage();
  });
};

export const sparseRealm: Workload = (size) => {
  const realm = withTowers(size, 1);
  realm.addEnemy('Lair', 'Wanderer', size + 1);
  return eachEnemy(realm, size, () => {
    realm.advanceEnemies();
    realm.applyDamage();
  });
};

export const towersInOneSpot: Workload = (size) => () => withTowers(size, 1);

export const oneNameReused: Workload = (size) => {
  const realm = new Realm();
  for (const name of namesOf('E', size)) realm.addEnemy('Lair', name, 1);
  return eachEnemy(realm, size, () => {
    realm.addEnemy('Lair', 'Scout', 1);
    realm.applyBuff({ name: 'Scout' }, 'hp', -1);
  });
};
