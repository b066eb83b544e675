import { strictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { compile, escapePattern, matchesPrefix, PrefixIndex } from '../src/index.js';
import { PATTERN_READERS, refusalOf, type Rule, verdict } from './helpers.js';

test.each<Rule>([
  ['a text matches if it begins with the pattern', 'Orc', ['Orc', 'Orcs'], ['AnOrc', 'Ork']],
  ['case matters', 'a[b-c]', ['ab'], ['Ab', 'aB']],
  ['a text with too few characters fails', 'a[a-z]c', ['abc'], ['', 'a', 'ab']],
  ['the empty pattern matches everything', '', ['', 'a', '😀'], []],
  ['a class takes one of its members', '[xyz]!', ['x!', 'z!'], ['w!', 'xy!', '!']],
  ['a range includes both ends', '[b-d]', ['b', 'c', 'd'], ['a', 'e', '-']],
  ['members may repeat and overlap', '[m-pa-fc-dee-h]', [...'adhmp'], [...'ilq']],
  ['a class does not match its own spelling', '[1-5]', ['1'], ['[1-5]']],
  ['*, ? and ^ are literals', '^*?', ['^*?'], ['^a?', '^*a', '*?']],
  ['^ and ! do not negate a class', '[^a][!b]', ['^!', 'ab'], ['cb', 'ac']],
  ['a backslash is a literal', '\\[a\\]', ['\\a', '\\\\'], ['[a]']],
  ['[] matches nothing', '[]', [], ['', 'a', '[]', '\0']],
  ['] closes a class even as its first character', '[]a]', [], [']', 'a', 'a]']],
  ['a backwards range matches nothing, not even its ends', '[f-d]', [], [...'def-']],
  ['the rest of a class outlives a backwards range', '[af-dx]', [...'ax'], [...'def']],
  ['[a-c-e] is a-c and c-e', '[a-c-e]', [...'abcde'], [...'-f']],
  ['a chain of ranges may go back', '[a-c-b]', [...'abc'], [...'-d']],
  ['a chain may start from a backwards range', '[z-c-e]', [...'cde'], [...'bfz-']],
  ['[[] is a literal [', '[[]a', ['[a'], ['a', '[[]a']],
  ['] outside a class is a literal', 'a]', ['a]'], ['a', 'ab']],
  ['- outside a class is a literal', 'a-c', ['a-c'], ['b']],
  ['- first in a class is a literal', '[-c]', [...'-c'], [...'b[']],
  ['- last in a class is a literal', '[a-]', [...'a-'], [...'b]']],
  ['- last after a range is a literal', '[a-c-]', [...'b-'], [...'d]']],
  ['- may start a range', '[--0]', [...'-./0'], [...',1']],
  ['- may end a range', '[+--]', [...'+,-'], [...'*.']],
  ['an emoji is one character', '[😀😎]!', ['😀!', '😎!'], ['😁!', '\ud83d!']],
  ['a range runs over code points', '[\uffff-😀]', ['\uffff', '𐐀', '😀'], ['😁', '\ud83d']],
  ['a lone surrogate is not half of a pair', 'a\ud83d', ['a\ud83d', 'a\ud83dx'], ['a😀']],
  ['nor is it after a long literal', 'abcdefgh\ud83d', ['abcdefgh\ud83d'], ['abcdefgh😀']],
  ['two surrogates in two classes do not join', '[\ud83d][\ude00]', [], ['😀']],
  ['NUL is a character, not the end', 'a\0', ['a\0'], ['a']],
  ['text is not normalised', 'é', ['é'], ['e\u0301']],
])('%s', (_, pattern, matching, others) => {
  for (const text of matching) expect(verdict(pattern, text), text).toBe(true);
  for (const text of others) expect(verdict(pattern, text), text).toBe(false);
});

test.each<Rule>([
  ['the text must end with the pattern', 'a[0-9]', ['a1'], ['a', 'a12', 'a1\n', 'a1\0']],
  ['the empty pattern takes only the empty text', '', [''], ['a', '\0']],
  ['length is in code points', '[a😀]', ['a', '😀'], ['aa', '😀a']],
  ['a long literal is no exception', 'abcdefghij', ['abcdefghij'], ['abcdefghijk']],
])('whole: %s', (_, pattern, matching, others) => {
  for (const text of matching) expect(verdict(pattern, text, { whole: true }), text).toBe(true);
  for (const text of others) expect(verdict(pattern, text, { whole: true }), text).toBe(false);
});

test('every place in a pattern counts, at every length', () => {
  for (let length = 1; length <= 40; length++) {
    const text = 'abcdefghij'.repeat(4).slice(0, length);
    for (const pattern of [text, text.replace(/./g, '[$&_]')]) {
      expect(verdict(pattern, text)).toBe(true);
      for (let place = 0; place < length; place++) {
        strictEqual(verdict(pattern, `${text.slice(0, place)}k${text.slice(place + 1)}`), false);
      }
    }
  }
});

describe('an unclosed [', () => {
  test.each(PATTERN_READERS)('is refused by %s, with its string index', (_, read) => {
    const positions = { '[': 0, 'ab[c-': 2, '[a]b[': 4, 'a[b[c': 1, ']x[': 2, '😀[': 2 };
    for (const [pattern, position] of Object.entries(positions)) {
      expect(refusalOf(() => read(pattern))).toMatchObject({ code: 'INVALID_PATTERN', position });
    }
  });

  test('is refused even when the text has already failed', () => {
    expect(refusalOf(() => matchesPrefix('abc[', 'x')).position).toBe(3);
    expect(refusalOf(() => new PrefixIndex(['x']).search('abc[')).position).toBe(3);
  });

  test('gets a message that says how to mend it', () => {
    expect(String(refusalOf(() => compile('Orc[1')))).toBe(
      'PatternError: pattern "Orc[1" has an unclosed [ at position 3: ' +
        'close it with ], or write [[] for a literal [',
    );
  });
});

describe.each(PATTERN_READERS)('the length limit in %s', (_, read) => {
  test.each(['a', '😀'])('allows 65,536 of %s and no more', (character) => {
    expect(() => read(character.repeat(65_536))).not.toThrow();
    const error = refusalOf(() => read(character.repeat(65_537)));
    expect(error.code).toBe('LIMIT_EXCEEDED');
    expect(error.message).toMatch(/^pattern ".{20,40}"\.\.\. .* limit of 65,536 characters$/u);
  });
});

describe('escapePattern', () => {
  test('changes nothing but [', () => {
    expect(escapePattern('[a-z]*\\$&[')).toBe('[[]a-z]*\\$&[[]');
    expect(escapePattern('')).toBe('');
  });

  test('can be handed to map', () => {
    expect(['[', '*'].map(escapePattern)).toEqual(['[[]', '*']);
    expect('a[b'.replace(/(\[)/g, escapePattern)).toBe('a[[]b');
  });

  test('gives pieces that join as their texts do, split surrogate pairs too', () => {
    const pattern = escapePattern('[\ud83d') + escapePattern('\ude00]');
    expect(verdict(pattern, '[😀]', { whole: true })).toBe(true);
  });
});
