import type { Random } from '@linkworks/tooling/testing';
import {
  compile,
  matchesPrefix,
  PatternError,
  PrefixIndex,
  type MatchOptions,
} from '../src/index.js';

/** The answer of all the ways to match, or else each one's if they disagree. */
export function verdict(pattern: string, text: string, options: MatchOptions = {}) {
  const index = new PrefixIndex([text], options);
  const matcher = compile(pattern, options);
  const answers = {
    test: matcher.test(text),
    filter: matcher.filter([text]).length === 1,
    search: index.search(pattern, options).length === 1,
    count: index.count(pattern, options) === 1,
    ...(!options.whole && { oneShot: matchesPrefix(pattern, text, options) }),
  };
  return new Set(Object.values(answers)).size === 1 ? answers.test : answers;
}

/** Every function that takes a pattern. */
export const PATTERN_READERS: [name: string, read: (pattern: string) => unknown][] = [
  ['matchesPrefix', (pattern) => matchesPrefix(pattern, '')],
  ['compile', (pattern) => compile(pattern)],
  ['search', (pattern) => new PrefixIndex().search(pattern, { limit: 0 })],
  ['count', (pattern) => new PrefixIndex().count(pattern)],
];

export function refusalOf(action: () => unknown): PatternError {
  try {
    action();
  } catch (error) {
    if (error instanceof PatternError) return error;
    throw error;
  }
  throw new Error('The call was not refused');
}

/** The syntax, the edges of ASCII and of UTF-16, and letters with three or more cases. */
const AWKWARD = [
  ...'--[]^*\\abckszAKSZ\0\x01~\x7f\x80éÉßẞσςΣıİiIſ\u212aǅǆ\ud7ff\ue000\uffff😀😁𐐀𐐨\u{10000}\u{10ffff}',
  ...['\ud800', '\ud83d', '\udbff', '\udc00', '\ude00', '\udfff'],
];

export function randomCharacter(random: Random): string {
  if (random.chance(0.7)) return random.pick(AWKWARD);
  return String.fromCodePoint(random.below(random.pick([0x80, 0x600, 0x10000, 0x110000])));
}

export function repeat(count: number, make: () => string): string {
  return Array.from({ length: count }, make).join('');
}

/** A sound pattern that follows the start of this text closely, so that many such patterns match. */
export function patternNear(text: string, random: Random): string {
  const member = (near: string) => {
    const code = near.codePointAt(0)! + random.between(-2, 2);
    const close = String.fromCodePoint(Math.min(Math.max(code, 0), 0x10ffff));
    return random.pick([near, near, close, '-', randomCharacter(random)]).replace(']', '-');
  };
  const characters = [...text];
  const length = random.chance(0.4) ? characters.length : random.between(0, characters.length);
  const change = random.pick([0.03, 0.3, 0.8]);
  const items = characters.slice(0, length).map((character) => {
    if (!random.chance(change)) return character === '[' ? '[[]' : character;
    if (random.chance(0.3)) return '[\0-\u{10ffff}]';
    if (random.chance(0.3) && character !== '[') return character.toUpperCase();
    return `[${repeat(random.below(7), () => member(character))}]`;
  });
  return items.join('');
}
