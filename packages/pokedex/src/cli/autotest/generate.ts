import type { Input, Random } from '@linkworks/engine-kit/autotest';
import { POKEMON_TYPES } from '../../index.js';
import { CommandChecker } from './assumptions.js';

const NO_TYPE = -1;

/** One, two or three digits. */
const anyId = (random: Random): number => random.between(1, random.pick([9, 30, 151, 999]));

function addCommand(random: Random, id: number): string {
  const rest = random.several(0, random.oneIn(10) ? 30 : 9, () => random.pick('abeikmoru'));
  const name = random.pick('ABEMZ') + rest.join('');
  const height = random.between(1, random.pick([99, 1500])) / 100;
  // One decimal, which both dialects print in full.
  const weight = random.between(1, random.pick([99, 5000])) / 10;
  const first = random.between(0, POKEMON_TYPES.length - 1);
  const second = random.between(0, POKEMON_TYPES.length - 1);
  return `a ${id} ${name} ${height} ${weight} ${first} ${second > first ? second : NO_TYPE}`;
}

/**
 * A few entries, then draws from the space-separated `keys`, each of which is the keys of one or more
 * commands. Invalid commands are left out.
 */
export function generateInput(random: Random, keys: string, newKeys: string): Input {
  const checker = new CommandChecker(newKeys);
  const usedIds = new Set<number>();

  function newId(): number {
    let id = anyId(random);
    while (usedIds.has(id)) id++;
    usedIds.add(id);
    return id;
  }

  function knownId(): number {
    const ids = Array.from(checker.dex, ({ id }) => id);
    return ids.length === 0 || random.oneIn(8) ? anyId(random) : random.pick(ids);
  }

  function command(key: string): string {
    if (key === 'a') return addCommand(random, newId());
    if (key === 'j') return `j ${knownId()}`;
    if (key === 'e') {
      // Often extend the selected entry's chain, so that chains grow long.
      const last = random.oneIn(2) ? checker.dex.evolutionChain().at(-1) : undefined;
      return `e ${last?.id ?? knownId()} ${knownId()}`;
    }
    if (key !== 'f') return key;
    const factor = knownId() + random.pick([0, 1, 1, 20, 200]);
    return `f ${random.between(1, 9999)} ${factor} ${random.between(1, 4)}`;
  }

  const plan = [
    ...random.several(1, 6, () => 'a'),
    ...Array.from(random.several(4, 30, () => random.pick(keys.split(' '))).join('')),
    'p',
  ];
  const input: string[] = [];
  for (const key of plan) {
    const line = command(key);
    if (checker.accepts(line)) input.push(line);
  }
  return [...input, 'q'];
}
