// A slow and obvious matcher that shares nothing with the real one. It leaves case to the RegExp
// engine, whose `iu` flags are an independent implementation of Unicode's simple case folding.
import type { MatchOptions } from '../src/index.js';

type Range = [low: number, high: number];
type Item = { ranges: Range[]; negated?: boolean } | '*';
/** A pattern's items, or else the position of its first fault. */
type Reading = Item[] | number;

export const codesOf = (text: string) => Array.from(text, (char) => char.codePointAt(0)!);
const single = (text: string): Range => [codesOf(text)[0]!, codesOf(text)[0]!];

function rangesOf(body: string): Range[] {
  const codes = codesOf(body);
  const ranges: Range[] = [];
  const inRange = new Set<number>();
  for (let i = 1; i < codes.length - 1; i++) {
    if (codes[i] !== 0x2d || inRange.has(i)) continue;
    ranges.push([codes[i - 1]!, codes[i + 1]!]);
    for (const used of [i - 1, i, i + 1]) inRange.add(used);
  }
  const singles = codes.filter((_, i) => !inRange.has(i)).map((code): Range => [code, code]);
  return [...ranges, ...singles];
}

function readClasses(pattern: string): Reading {
  const tokens = [...pattern.matchAll(/\[([^\]]*)\]|[^]/gu)];
  const unclosed = tokens.find(([token]) => token === '[');
  return unclosed?.index ?? tokens.map(([token, body]) => ({ ranges: rangesOf(body ?? token) }));
}

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const NAMED = new Map(
  Object.entries({
    alnum: /[\p{L}\d]/u,
    alpha: /\p{L}/u,
    blank: /[ \t]/,
    cntrl: /\p{Cc}/u,
    digit: /\d/,
    graph: /[^\p{Cc} ]/u,
    lower: /\p{Ll}/u,
    print: /\P{Cc}/u,
    punct: /[\p{P}\p{S}]/u,
    space: /\s/,
    upper: /\p{Lu}/u,
    xdigit: /\p{AHex}/u,
  }).map(([name, test]) => [name, ASCII.filter((char) => test.test(char)).map(single)]),
);
export const CLASS_NAMES = [...NAMED.keys()];

const BOUND = String.raw`\[\.(?:[^]|\w*)\.\]|\\?[^]`;
const MEMBER = new RegExp(
  String.raw`^(?:\[:(\w*):\]|\[=([^])=\]|(${BOUND})(?:-(?!\])(${BOUND}))?)`,
  'u',
);
const spelt = (bound: string) => bound.replace(/^\[\.([^]*)\.\]$|^\\([^])$/u, '$1$2');

function readGlob(pattern: string): Reading {
  const items: Item[] = [];
  for (let at = 0; at < pattern.length;) {
    const start = at;
    const [token] = /^(?:\[[!^]?|\\?[^])/u.exec(pattern.slice(at))!;
    at += token.length;
    if (token === '\\') return start;
    if (token === '*') items.push('*');
    else if (token === '?') items.push({ ranges: [], negated: true });
    else if (!token.startsWith('[')) items.push({ ranges: [single(spelt(token))] });
    else {
      const ranges: Range[] = [];
      while (ranges.length === 0 || pattern[at] !== ']') {
        const [member, name, equivalent, low = '', high = low] =
          MEMBER.exec(pattern.slice(at)) ?? [];
        if (member === undefined) return start;
        if (name !== undefined) {
          if (!NAMED.has(name)) return at;
          ranges.push(...NAMED.get(name)!);
        } else if (equivalent) ranges.push(single(equivalent));
        else if (codesOf(spelt(low)).length !== 1) return at;
        else if (codesOf(spelt(high)).length !== 1) return at + low.length + 1;
        else ranges.push([single(spelt(low))[0], single(spelt(high))[0]]);
        at += member.length;
      }
      at++;
      items.push({ ranges, negated: token !== '[' });
    }
  }
  return items;
}

const read = (pattern: string, syntax: MatchOptions['syntax']) =>
  syntax === 'glob' ? readGlob(pattern) : readClasses(pattern);

export function faultAt(pattern: string, { syntax }: MatchOptions): number | undefined {
  const reading = read(pattern, syntax);
  return typeof reading === 'number' ? reading : undefined;
}

const HEBREW_MARKS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]/;
const ARABIC_MARKS =
  /[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7\u06e8\u06ea-\u06ed]/;
const ACCENT = new RegExp(`[\u0300-\u036f]|${HEBREW_MARKS.source}|${ARABIC_MARKS.source}`);

function isAccents([low, high]: Range): boolean {
  while (low <= high && ACCENT.test(String.fromCodePoint(low))) low++;
  return low > high;
}

const STROKED = new Map(
  [
    ...'ⱥa ƀb ȼc ꞓc đd ꟈd ɇe ꞙf ǥg ꞡg ħh ɨi ɉj ꝁk ꝃk ꝅk ꞣk łl ƚl ⱡl ꝉl'.split(' '),
    ...'ꞥn øo ꝋo ᵽp ꝑp ꝗq ꝙq ɍr ꞧr ꞩs ꟊs ŧt ⱦt ʉu ꞹu ꝟv ɏy ƶz'.split(' '),
  ]
    .flatMap((pair) => [pair, pair.toUpperCase()])
    .concat('ıi')
    .map((pair) => [pair[0], pair[1]]),
);

function plainCharacter(character: string): string {
  const pieces = [...character.normalize('NFD')];
  const bare = pieces.filter((piece) => !ACCENT.test(piece));
  const letter = bare.length < pieces.length ? bare.join('') : character;
  return STROKED.get(letter) ?? letter;
}

export const plain = (text: string) => text.replace(/\P{ASCII}/gu, plainCharacter);

let marked: Range[] | undefined;

/** Each code point that has a plain form, and that form. */
export function markedLetters(): Range[] {
  return (marked ??= Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code))
    .filter((char) => plainCharacter(char) !== char && !ACCENT.test(char))
    .map((char) => [codesOf(char)[0]!, codesOf(plainCharacter(char))[0]!]));
}

function composed(pattern: string): string {
  return pattern.replace(/\p{L}[\u0300-\u036f]+/gu, (letter) =>
    [letter.normalize('NFC'), letter]
      .map((form) => [...form][0]!)
      .find((first) => plain(first) === plain(letter))!,
  );
}

/** The tests for each character in turn, with a star's as `undefined`. */
function testsOf(pattern: string, { syntax, ignoreCase, ignoreAccents }: MatchOptions) {
  return (read(ignoreAccents ? composed(pattern) : pattern, syntax) as Item[]).flatMap((item) => {
    if (item === '*') return [undefined];
    const ranges = item.ranges.filter(([low, high]) => low <= high);
    if (ignoreAccents) {
      if (ranges.length > 0 && ranges.every(isAccents) && !item.negated) return [];
      const held = ranges.flatMap((range) =>
        markedLetters().filter((letter) => range[0] <= letter[0] && letter[0] <= range[1]),
      );
      ranges.push(...held.map(([, base]): Range => [base, base]));
    }
    const members = ranges.map((range) => range.map((c) => `\\u{${c.toString(16)}}`).join('-'));
    const regExp = new RegExp(`^[${members.join('')}]$`, ignoreCase ? 'iu' : 'u');
    return [(character: string) => regExp.test(character) !== Boolean(item.negated)];
  });
}

/** Gives the shortest match in a text as it is compared, by following every way a star can go. */
function referenceMatch(pattern: string, options: MatchOptions = {}) {
  const tests = testsOf(pattern, options);
  return (text: string): string | undefined => {
    const characters = [...(options.ignoreAccents ? plain(text) : text)];
    let ends = [0];
    for (const test of tests) {
      const first = ends[0];
      if (first === undefined) break;
      ends = test
        ? ends
            .filter((end) => end < characters.length && test(characters[end]!))
            .map((end) => end + 1)
        : Array.from({ length: characters.length + 1 - first }, (_, i) => first + i);
    }
    const end = ends.find((end) => !options.whole || end === characters.length);
    return end === undefined ? undefined : characters.slice(0, end).join('');
  };
}

export function referenceTest(pattern: string, options: MatchOptions = {}) {
  const matchIn = referenceMatch(pattern, options);
  return (text: string): boolean => matchIn(text) !== undefined;
}

export function referenceLength(pattern: string, options: MatchOptions = {}) {
  const matchIn = referenceMatch(pattern, options);
  return (text: string): number | undefined => {
    const match = matchIn(text);
    if (match !== undefined && options.whole) return text.length;
    if (!match || !options.ignoreAccents) return match?.length;
    let length = text.length;
    while (plain(text.slice(0, length)) !== match) length--;
    return length;
  };
}

/** A stable sort by code point: six hexadecimal digits for each sort as the numbers do. */
export function sortedByKey<T>(items: Iterable<T>, key: (item: T) => string): T[] {
  const digits = (code: number) => code.toString(16).padStart(6, '0');
  return Array.from(items, (item) => ({ item, order: codesOf(key(item)).map(digits).join('') }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ item }) => item);
}
