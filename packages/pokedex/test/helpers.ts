import { expect } from 'vitest';
import { Pokedex, type Entry, type NewEntry } from '../src/index.js';

export const species = (id: number, more: Partial<NewEntry> = {}): NewEntry => ({
  id,
  name: `Mon${id}`,
  types: ['normal'],
  ...more,
});

export const dexOf = (...ids: number[]) => new Pokedex(ids.map((id) => species(id)));

export const idsOf = (entries: Iterable<Entry>) => [...entries].map(({ id }) => id);

export const refusal = (code: string, message: string | RegExp = /./) =>
  expect.objectContaining({
    name: 'PokedexError',
    code,
    message: typeof message === 'string' ? message : expect.stringMatching(message),
  });

/** The C library's `rand`, written as its recurrence reads, with no ring. */
export function* referenceRand(seed: number): Generator<number, never> {
  const r = [BigInt(seed || 1)];
  for (let i = 1; i < 31; i++)
    r.push((((16807n * r[i - 1]) % 2147483647n) + 2147483647n) % 2147483647n);
  for (let i = 31; i < 34; i++) r.push(r[i - 31]);
  for (let i = 34; ; i++) {
    r.push(BigInt.asUintN(32, r[i - 31] + r[i - 3]));
    if (i >= 344) yield Number(r[i] >> 1n);
  }
}

export function firstDraws(seed: number, count: number, factor = 2 ** 31 - 1) {
  const rand = referenceRand(seed);
  return Array.from({ length: count }, () => rand.next().value % factor);
}
