import { Random } from '@linkworks/tooling/bench';

const ONSETS = 'b br c ch cl d f g gr h j k l m n p pr qu r s sh st t th tr v w z'.split(' ');
const VOWELS = 'a a e e i i o o u ai ea ou y'.split(' ');
const CODAS = ['', '', '', '', 'l', 'm', 'n', 'nd', 'r', 's', 'st', 't'];

/** Distinct pronounceable names of about ten letters, a quarter of them capitalised, unsorted. */
export function makeNames(count: number): string[] {
  const random = new Random(1);
  const names = new Set<string>();
  while (names.size < count) {
    const parts: string[] = [];
    do parts.push(random.pick(ONSETS), random.pick(VOWELS), random.pick(CODAS));
    while (parts.length < 6 || (parts.length < 12 && random.chance(0.6)));
    const name = parts.join('');
    names.add(random.chance(0.25) ? name.charAt(0).toUpperCase() + name.slice(1) : name);
  }
  return flat([...names]);
}

/** Flattens strings. V8 keeps a concatenation as a rope, which would slow the first side to read it. */
export function flat(texts: string[]): string[] {
  return JSON.parse(JSON.stringify(texts)) as string[];
}

/** A pattern that this name matches: its first letters, about a third of them widened to a class. */
export function patternFor(name: string, length: number, random: Random): string {
  return Array.from(name.slice(0, length), (letter) => {
    if (!random.chance(1 / 3)) return letter;
    const first = letter < 'a' ? 0x41 : 0x61;
    const code = letter.charCodeAt(0);
    const low = String.fromCharCode(Math.max(first, code - random.pick([0, 1, 2])));
    const high = String.fromCharCode(Math.min(first + 25, code + random.pick([1, 2])));
    return `[${low}-${high}]`;
  }).join('');
}

/** Every pattern here has only letters, digits and forward ranges, so it is a RegExp's source too. */
export function regExpFor(pattern: string, flags = ''): RegExp {
  return new RegExp(`^${pattern}`, flags);
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function heapUsed(): number {
  gc!();
  return process.memoryUsage().heapUsed;
}

export const names = once(() => makeNames(100_000));

export const LONG_PREFIX = 'packages/application/components/';

/** The same names behind one long prefix, which is where a RegExp is at its best. */
export const paths = once(() => flat(names().map((name) => LONG_PREFIX + name)));
