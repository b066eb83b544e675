import { Random } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { Pokedex } from '../src/index.js';
import { referenceRand } from './helpers.js';
import { randomCall } from './random-play.js';

const refuse = (code) => {
  throw Object.assign(new Error(code), { code });
};

/** The rules on an array and an index, in the slowest and plainest way. */
class ArrayModel {
  entries = [];
  at = 0;

  get(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  add(species) {
    if (species.name === '') refuse('INVALID_NAME');
    if (this.get(species.id)) return false;
    this.entries.push({ ...species, evolvesTo: [...new Set(species.evolvesTo)] });
    return true;
  }

  remove(id) {
    const index = this.entries.indexOf(this.get(id));
    if (index === -1) return undefined;
    const [entry] = this.entries.splice(index, 1);
    if (index < this.at || (this.at === this.entries.length && this.at > 0)) this.at--;
    return entry;
  }

  removeCurrent = () => this.remove(this.entries[this.at]?.id);
  selectNext = () => this.select(this.entries[this.at + 1]?.id);
  selectPrevious = () => this.select(this.entries[this.at - 1]?.id);
  evolvesFrom = (id) => this.entries.filter(({ evolvesTo }) => evolvesTo.includes(id));

  select(id) {
    if (this.get(id)) this.at = this.entries.indexOf(this.get(id));
    return this.get(id) !== undefined;
  }

  markFound(id, found) {
    if (this.get(id)?.found !== !found) return false;
    this.get(id).found = found;
    return true;
  }

  explore({ seed, factor, count }) {
    if (count <= 0 || this.entries.length === 0) return [];
    if (factor < 1) refuse('INVALID_ARGUMENT');
    if (this.entries.every(({ id }) => id >= factor)) refuse('NOTHING_IN_REACH');
    const finds = [];
    for (const value of referenceRand(seed)) {
      const entry = this.get(value % factor);
      if (entry && this.markFound(entry.id, true)) finds.push(entry);
      if (entry && --count === 0) return finds;
    }
  }

  addEvolution(id, target) {
    if (target < 0) refuse('INVALID_ARGUMENT');
    if (this.get(id)?.evolvesTo.includes(target) !== false) return false;
    this.get(id).evolvesTo.push(target);
    return true;
  }

  removeEvolution(id, target) {
    const entry = this.get(id);
    if (!entry?.evolvesTo.includes(target)) return false;
    entry.evolvesTo = entry.evolvesTo.filter((other) => other !== target);
    return true;
  }

  evolutionChain(id, before = []) {
    const entry = this.get(id);
    return !entry || before.includes(entry)
      ? before
      : this.evolutionChain(entry.evolvesTo[0], [...before, entry]);
  }
}

function outcome(target, [method, ...args]) {
  try {
    return target[method](...args);
  } catch (error) {
    return error.code ?? error;
  }
}

test('random play agrees with the array model', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const random = new Random(seed);
    const [dex, model] = [new Pokedex(), new ArrayModel()];
    for (let step = 0; step < 250; step++) {
      const call = randomCall(random);
      const label = `seed ${seed}, step ${step}: ${JSON.stringify(call)}`;
      expect(outcome(dex, call), label).toEqual(outcome(model, call));
      const { entries, at } = model;
      const found = entries.filter((entry) => entry.found).sort((a, b) => a.id - b.id);
      expect([[...dex], dex.size, dex.current, [...dex.found()], dex.foundCount], label).toEqual([
        entries,
        entries.length,
        entries[at],
        found,
        found.length,
      ]);
    }
  }
});
