import type { Random } from '../random.js';

/** Each function here turns valid input into something close to it, and likely to be wrong. */
export type Mutation<T> = (input: T, random: Random) => T;

const AWKWARD_NUMBERS = [0, -0, 1, -1, 0.5, 2 ** 31, -(2 ** 31), 2 ** 53 - 1, 2 ** 53, 1e308];
const AWKWARD_TEXTS = [
  ...Array.from('\0\t\n\r "\',;.-+e#[]{}\\\u001b\u007f\u009b\u00a0\u0301\u2028\uFEFFİß😀'),
  ...['', '\ud800', '\udc00', '\r\n', '__proto__', 'constructor', 'NaN', '1e999', '9'.repeat(30)],
  ...AWKWARD_NUMBERS.map(String),
];

export const mutateText: Mutation<string> = (text, random) => {
  const start = random.below(text.length + 1);
  const end = start + random.below(random.pick([2, 2, 8, 40]));
  const elsewhere = random.below(text.length + 1);
  const replacement = random.pick([
    () => '',
    () => random.pick(AWKWARD_TEXTS),
    () => String.fromCharCode(random.between(32, 126)),
    () => text.slice(elsewhere, elsewhere + random.between(1, 30)),
    () => text.slice(start, end).repeat(random.between(2, 5)),
  ])();
  return text.slice(0, start) + replacement + (random.chance(0.03) ? '' : text.slice(end));
};

export const mutateBytes: Mutation<Uint8Array> = (bytes, random) =>
  Buffer.from(mutateText(Buffer.from(bytes).toString('latin1'), random), 'latin1');

export const mutateJson: Mutation<unknown> = (value, random) => {
  if (typeof value === 'object' && value !== null && random.chance(0.95)) {
    const entries: [string, unknown][] = Object.entries(value);
    if (entries.length > 0) mutateEntries(entries, random);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }
  if (random.chance(0.7)) {
    if (typeof value === 'string') return mutateText(value, random);
    if (typeof value === 'number') return value + random.between(-3, 3);
    if (typeof value === 'boolean') return !value;
  }
  return random.pick<unknown>([...AWKWARD_NUMBERS, NaN, '', 'x', null, true, [], {}, [[]]]);
};

function mutateEntries(entries: [string, unknown][], random: Random): void {
  const index = random.below(entries.length);
  const [key, item] = entries[index]!;
  if (random.chance(0.85)) entries[index] = [key, mutateJson(item, random)];
  else if (random.chance(0.4)) entries.splice(index, 1);
  else if (random.chance(0.5)) entries[index] = [key, random.pick(entries)[1]];
  else entries.splice(random.below(entries.length), 0, [mutateText(key, random), item]);
}
