import type { Random } from '@linkworks/tooling/testing';
import {
  compile,
  escapePattern,
  matchesPrefix,
  PatternError,
  PrefixIndex,
  type MatchOptions,
} from '../src/index.js';
import { CLASS_NAMES, faultAt } from './reference.js';

export type Rule = [rule: string, pattern: string, matching: string[], others: string[]];

/** The answer of all the ways to match, or else each one's if they disagree. */
export function verdict(pattern: string, text: string, options: MatchOptions = {}) {
  const index = new PrefixIndex([text], options);
  const bare = new PrefixIndex([text], { ignoreAccents: options.ignoreAccents });
  const matcher = compile(pattern, options);
  const answers = {
    test: matcher.test(text),
    filter: matcher.filter([text]).length === 1,
    matchLength: matcher.matchLength(text) !== undefined,
    search: index.search(pattern).length === 1,
    count: index.count(pattern) === 1,
    searchWithOptions: bare.search(pattern, options).length === 1,
    countWithOptions: bare.count(pattern, options) === 1,
    oneShot: matchesPrefix(pattern, text, options),
  };
  return new Set(Object.values(answers)).size === 1 ? answers.test : answers;
}

/** Every function that takes a pattern. */
export const PATTERN_READERS: [string, (pattern: string, options?: MatchOptions) => unknown][] = [
  ['matchesPrefix', (pattern, options) => matchesPrefix(pattern, '', options)],
  ['compile', (pattern, options) => compile(pattern, options)],
  ['search', (pattern, options) => new PrefixIndex().search(pattern, { ...options, limit: 0 })],
  ['count', (pattern, options) => new PrefixIndex().count(pattern, options)],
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

/** The syntax, the edges of ASCII and of UTF-16, letters with three or more cases, and accents. */
const AWKWARD = [
  ...'--[]^*\\abckszAKSZ\0\x01~\x7f\x80éÉßẞσςΣıİiIſ\u212aǅǆ\ud7ff\ue000\uffff😀😁𐐀𐐨\u{10000}\u{10ffff}',
  ...'?!:eoøǾłŁά한\u0958\u2126',
  ...['\u0300', '\u0301', '\u0345', '\u036f', '\u05b4', '\u05be', '\u064e', '\u0623', '\ufb2a'],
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
export function patternNear(text: string, random: Random, syntax?: MatchOptions['syntax']): string {
  const member = (near: string) => {
    const code = near.codePointAt(0)! + random.between(-2, 2);
    const close = String.fromCodePoint(Math.min(Math.max(code, 0), 0x10ffff));
    return random.pick([near, near, close, '-', randomCharacter(random)]).replace(']', '-');
  };
  const globItem = (near: string) => {
    const members = random.pick([member(near), `[:${random.pick(CLASS_NAMES)}:]`, ']']);
    return random.pick(['?', '*', '*', `*\\${near}`, `[${random.pick(['', '!', '^'])}${members}]`]);
  };
  const characters = [...text];
  const length = random.chance(0.4) ? characters.length : random.between(0, characters.length);
  const change = random.pick([0.03, 0.3, 0.8]);
  const items = characters.slice(0, length).map((character) => {
    if (!random.chance(change)) return escapePattern(character, { syntax });
    if (syntax === 'glob' && random.chance(0.6)) return globItem(character);
    if (random.chance(0.3)) return '[\0-\u{10ffff}]';
    if (random.chance(0.3)) return escapePattern(character.toUpperCase(), { syntax });
    return `[${repeat(random.below(7), () => member(character))}]`;
  });
  const pattern = items.join('');
  return faultAt(pattern, { syntax }) === undefined ? pattern : patternNear(text, random, syntax);
}
