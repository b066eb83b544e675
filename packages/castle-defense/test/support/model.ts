// The rules on plain arrays, with no cache and no code shared with the engine.
import type { Buff, Effect, Enemy, Target, TowerOptions } from '../../src/index.js';

interface Place {
  kind: string;
  name: string;
  enemies: Enemy[];
  power?: number;
  uses?: number;
  effect?: Effect;
}

function refuse(code: string): never {
  throw Object.assign(new Error(code), { name: 'RealmError', code });
}

const hex = (name: string) =>
  Array.from(name, (c) => c.codePointAt(0)!.toString(16).padStart(6, '0')).join('');

export const sortByName = (enemies: Enemy[]) =>
  enemies.sort((a, b) => (hex(a.name) < hex(b.name) ? -1 : 1));

function exact(value: bigint) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : refuse('INVALID_STAT');
}

/** Uses a RegExp, which agrees with the matcher on the terms that random play uses. */
function matcher(target: Target) {
  if (typeof target !== 'string') return (name: string) => name === target.name;
  if (/\[[^\]]*$/.test(target)) refuse('INVALID_PATTERN');
  return (name: string) => new RegExp(`^${target}`, 'u').test(name);
}

function checkStats(stats: number[]) {
  if (!stats.every((stat) => Number.isSafeInteger(stat) && stat >= 1)) refuse('INVALID_STAT');
}

function checkNew(stats: number[], name: string, others: { name: string }[]) {
  checkStats(stats);
  if (!/^\S+$/.test(name)) refuse('INVALID_NAME');
  if (others.some((other) => other.name === name)) refuse('DUPLICATE_NAME');
}

export class Model {
  defense = 100;
  places: Place[] = [
    { kind: 'castle', name: 'Castle', enemies: [] },
    { kind: 'lair', name: 'Lair', enemies: [] },
  ];

  addLocation(name: string) {
    checkNew([], name, this.places);
    this.places.splice(-1, 0, { kind: 'land', name, enemies: [] });
    return this.places.length;
  }

  addEnemy(location: string, name: string, hp: number) {
    const place = this.places[this.#indexOf(location)]!;
    checkNew([hp], name, this.#enemies());
    place.enemies.push({ name, hp, maxHp: hp });
    this.#tidy();
  }

  addTower({ after, name, power, uses }: TowerOptions) {
    const index = this.#indexOf(after);
    checkNew([power, uses], name, this.places);
    if (after === 'Lair') refuse('INVALID_PLACEMENT');
    const tower: Place = { kind: 'tower', name, power, uses, effect: 'none', enemies: [] };
    this.places.splice(index + 1, 0, tower);
  }

  buildTower(land: string, { power, uses }: { power: number; uses: number }) {
    const place = this.places[this.#indexOf(land)]!;
    checkStats([power, uses]);
    if (place.kind !== 'land') refuse('INVALID_PLACEMENT');
    Object.assign(place, { kind: 'tower', power, uses, effect: 'none' });
  }

  razeTower(name: string) {
    const [tower] = this.#towers({ name });
    if (tower) tower.uses = 0;
    this.#tidy();
    return tower !== undefined;
  }

  repair(amount: number) {
    checkStats([amount]);
    return (this.defense = exact(BigInt(this.defense) + BigInt(amount)));
  }

  advanceEnemies() {
    const before = this.places.map((place) => place.enemies.splice(0));
    this.places.forEach((place, index) => {
      for (const enemy of before[index]!) {
        const isHeld = place.effect === 'ice' && enemy.hp < place.power!;
        this.places[isHeld ? index : index - 1]?.enemies.push(enemy);
      }
    });
    for (const place of this.places) {
      if (place.effect !== 'portal' || place.enemies.length === 0) continue;
      this.places.at(-1)!.enemies.push(...place.enemies.splice(0));
      place.effect = 'none';
    }
    this.#tidy();
    return before[0]!.length;
  }

  applyDamage() {
    const attackers = this.places[0]!.enemies;
    this.defense = exact(
      attackers.reduce((left, { hp }) => left - BigInt(hp), BigInt(this.defense)),
    );
    let hit = 0;
    for (const tower of this.#towers('')) {
      for (const enemy of tower.enemies) enemy.hp -= tower.power!;
      if (tower.enemies.length > 0) tower.uses!--;
      hit += tower.enemies.length;
    }
    this.#tidy();
    return hit;
  }

  applyBuff(target: Target, buff: Buff, amount: number) {
    if (!Number.isSafeInteger(amount)) refuse('INVALID_STAT');
    const isMatch = matcher(target);
    const matches: Partial<Record<Buff, number>>[] =
      buff === 'hp' ? this.#enemies().filter(({ name }) => isMatch(name)) : this.#towers(target);
    const results = matches.map((match) => exact(BigInt(match[buff]!) + BigInt(amount)));
    matches.forEach((match, index) => (match[buff] = results[index]));
    this.#tidy();
    return matches.length;
  }

  applyEffect(target: Target, effect: Effect) {
    return this.#towers(target).map((tower) => (tower.effect = effect)).length;
  }

  #indexOf(location: string) {
    const index = this.places.findIndex(({ name }) => name === location);
    return index === -1 ? refuse('NO_LOCATION') : index;
  }

  #enemies() {
    return this.places.flatMap(({ enemies }) => enemies);
  }

  #towers(target: Target) {
    const isMatch = matcher(target);
    return this.places.filter(({ kind, name }) => kind === 'tower' && isMatch(name));
  }

  #tidy() {
    this.places = this.places.map((place) => {
      const enemies = sortByName(place.enemies.filter(({ hp }) => hp > 0));
      const isSpent = place.power! < 1 || place.uses! < 1;
      return isSpent ? { kind: 'land', name: place.name, enemies } : { ...place, enemies };
    });
  }
}
