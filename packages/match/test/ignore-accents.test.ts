import { expect, test, vi } from 'vitest';
import { compile, PrefixIndex } from '../src/index.js';
import { accentTable, withoutAccents } from '../src/letters/accents.js';
import { refusalOf, type Rule, verdict } from './helpers.js';
import { markedLetters, plain } from './reference.js';

const options = { ignoreAccents: true };

test.each<Rule>([
  ['a plain letter takes accented ones', 'ea', ['éà', 'e\u0301\u0323a', 'ệa'], ['Éa', 'oa']],
  ['an accented letter takes plain ones', 'é!', ['e!', 'è!', 'e\u0300!'], ['a!']],
  ['so does a decomposed one', 'e\u0301!', ['e!', 'é!'], ['e']],
  ['an accent that composes with nothing goes too', '\u03011\u0301x\u0301', ['1x'], ['1']],
  ['strokes go', 'Lodz dhot', ['Łódź đħǿŧ'], ['Lodz ðhot']],
  ['other letters stay', '[aios]', [], [...'æœß']],
  ['a dotless ı is an i', 'iı', ['ii', 'ıı', 'ıi'], ['Ii', 'iI']],
  ['Hebrew points go', 'שלום', ['שָׁלוֹם', '\ufb2aלום'], ['שלם']],
  ['so do those of a pattern', 'שָׁלוֹם', ['שלום'], ['שלם']],
  ['Hebrew punctuation stays', 'אב', ['אב'], ['א\u05beב', 'א\u05c0ב', 'א\u05c3ב']],
  ['Arabic vowel marks go', 'محمد', ['مُحَمَّد'], ['محمود']],
  ['so does a hamza on a letter', 'احمد', ['\u0623حمد', 'ا\u0654حمد'], ['ءحمد']],
  ['Arabic digits stay', 'اب', ['اب'], ['ا\u0660ب']],
  ['a range from one mark to another keeps what is between', '[\u0301-\u05b4]!', ['я!'], ['!']],
  ['Greek and Cyrillic lose their accents', 'αе', ['άё', 'ᾄе'], ['ae']],
  ['a class takes the plain form of its members', '[éł]', [...'eèl'], ['a']],
  ['a range is read before accents are ignored', '[à-é]', [...'acæeê'], [...'bd']],
  ['a range may be typed decomposed', '[a\u0300-e\u0301]', [...'acæeê'], [...'bd']],
  ['a plain range takes accented letters', '[a-e]', [...'áçè'], ['ñ']],
  ['a Hangul syllable is not the start of another', '하', ['하늘'], ['한']],
  ['Indic vowel signs count', 'कल', ['कल'], ['कुल', 'क्ल']],
  ['an Indic letter with a dot is its own', '\u0915', ['\u0915'], ['\u0958']],
  ['kana keep their voicing', 'か', ['か'], ['が']],
])('%s', (_, pattern, matching, others) => {
  for (const text of matching) expect(verdict(pattern, text, options), text).toBe(true);
  for (const text of others) expect(verdict(pattern, text, options), text).toBe(false);
});

test.each([
  ['lodz', 'Łódź'],
  ['istanbul', 'İstanbul'],
  ['İSTANBUL', 'istanbul'],
  ['KIRIKKALE', 'Kırıkkale'],
  ['kırıkkale', 'KIRIKKALE'],
  ['ΚΟΣΜΟΣ', 'κόσμος'],
  ['caf?', 'CAFE\u0301'],
  ['??', '한글'],
  ['1\u0345', '1'],
])('with case ignored too, %s is the whole of %s', (pattern, text) => {
  expect(
    verdict(pattern, text, { ...options, ignoreCase: true, whole: true, syntax: 'glob' }),
  ).toBe(true);
});

test.each([
  ['cafe', 'cafe\u0301\u0323s', 6],
  ['café', 'cafés', 4],
  ['مح', 'مُحَمَّد', 4],
  ['ab', '\u0301a\u0301bc\u0301', 4],
  ['', '\u0301a', 0],
])('the match of "%s" in %s is %i long', (pattern, text, length) => {
  expect(compile(pattern, options).matchLength(text)).toBe(length);
});

test('a fault is placed in the pattern as it was given', () => {
  expect(refusalOf(() => compile('e\u0301[', options)).position).toBe(2);
});

test('a long run of marks is never normalised whole, which would take quadratic time', () => {
  const pattern = `e${'\u0301\u0323'.repeat(2000)}!`;
  accentTable();
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const matcher = compile(pattern, options);
  const longest = Math.max(...normalize.mock.contexts.map((text) => String(text).length));
  normalize.mockRestore();
  expect(longest).toBeLessThan(100);
  expect(matcher.filter(['é!', 'e?'])).toEqual(['é!']);
});

test('an index orders its keys without their accents, and keeps the items apart', () => {
  const index = new PrefixIndex(['ez', 'éa', 'f', 'ea'], options);
  expect(index.search('')).toEqual(['éa', 'ea', 'ez', 'f']);
  expect([index.has('èa'), index.delete('éa'), index.search('éa')]).toEqual([false, true, ['ea']]);
});

test('every marked letter in Unicode has one plain form, which is as wide', () => {
  const table = [...accentTable().formsOf].map(([code, forms]) => [code, ...forms]);
  expect(table.length).toBeGreaterThan(900);
  expect(table).toEqual(markedLetters());
  const letters = String.fromCodePoint(...accentTable().letters);
  expect(withoutAccents(letters)).toBe(plain(letters));
  expect(plain(letters)).toHaveLength(letters.length);
});
