import { describe, expect, test } from 'vitest';
import { LevelBuilder } from '../src/index.js';
import { formatLayout, parseLayout } from '../src/text/index.js';
import { at, refusal, sketch } from './helpers.js';

const CLEAN = '%%%%%%\n%P.o %\n  G.  \n%%%%%%\n';
const LEVEL = {
  floors: [['%%%%%%', '% .o %', '   .  ', '%%%%%%']],
  pacman: at(1, 1),
  ghosts: [{ ...at(2, 2), heading: 'up' }],
};

describe('parseLayout', () => {
  test('leaves bare floor under spaces, Pacman and ghosts, which head up', () => {
    expect(parseLayout(CLEAN)).toStrictEqual(LEVEL);
  });

  test('digits are ghosts too, numbered in reading order', () => {
    const { floors, ghosts } = parseLayout('4P1\nG32');
    expect(floors).toEqual([['   ', '   ']]);
    expect(ghosts.map(({ row, col }) => `${row}${col}`)).toEqual(['00', '02', '10', '11', '12']);
  });

  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['a BOM', `\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['trailing spaces and tabs', CLEAN.replaceAll('\n', '  \t\n')],
    ['trailing spaces trimmed off a tunnel', CLEAN.replace(/ +$/gm, '')],
    ['no final newline', CLEAN.trimEnd()],
    ['blank rows', `\n \n${CLEAN.replaceAll('\n', '\n\n')}        \n`],
    ['one wall too many', CLEAN.replace('o %', 'o %%')],
    ['UTF-8 bytes with a BOM', Buffer.from(`\uFEFF${CLEAN}`)],
    ['UTF-16 with a BOM', utf16(`\uFEFF${CLEAN}`)],
    ['big-endian UTF-16 without one', utf16(CLEAN).swap16()],
  ])('a file with %s gives the clean result', (_, input) => {
    expect(parseLayout(input)).toStrictEqual(LEVEL);
  });

  test('a line of spaces is blank in a maze that is walled in', () => {
    expect(parseLayout('%%%\n   \n%P%').floors).toEqual([['%%%', '% %']]);
  });

  test.each([
    ['', 'it is empty'],
    [' \n\n', 'it is empty'],
    ['%.%', 'it has no Pacman'],
    ['P.\n\n.P', 'line 3 has a second Pacman "P" in column 2'],
    ['P.\r\n.x', 'line 2 has "x" in column 2; expected one of'],
    ['P\t.', 'line 1 has "\\t" in column 2'],
    ['P.\u001b', 'line 1 has "\\u001b" in column 3'],
    ['P\0.\0', "pass the file's bytes"],
    ['\uFFFD\uFFFDP', "pass the file's bytes"],
    [Uint8Array.of(0x50, 0xe9, 0x2e), 'neither UTF-8 nor UTF-16'],
    ['%%%\n%P\n%%%', 'line 2 has 2 tiles, but the first row has 3'],
    ['%%%\n%P%.\n%%%', 'line 2 has 4 tiles'],
    ['%%%\n%P%%%\n%%%', 'line 2 has 5 tiles'],
    ['%%\n%P%\n%%%', 'line 1 sets the width at 2, but most rows are longer'],
    ['P..\n   \n...', 'line 3 follows a line of spaces'],
  ])('refuses %j with its cause', (input, cause) => {
    expect(() => parseLayout(input)).toThrow(refusal('INVALID_LAYOUT', cause));
  });

  test('refuses what is neither text nor bytes', () => {
    expect(() => parseLayout(['P'])).toThrow(refusal('INVALID_ARGUMENT', 'layout'));
  });

  test.each([
    ['1,024 rows', (n) => `P${'\n.'.repeat(n - 1)}`, 1024],
    ['1,024 columns', (n) => 'P'.padEnd(n, '.'), 1024],
    [
      '65,536 ghosts',
      (n) =>
        'P'
          .padEnd(n + 1, 'G')
          .padEnd(66_000, '.')
          .replace(/.{1000}/g, '$&\n'),
      65_536,
    ],
  ])('reads %s, and no more', (limit, layoutOf, most) => {
    expect(parseLayout(layoutOf(most)).pacman).toEqual(at(0, 0));
    expect(() => parseLayout(layoutOf(most + 1))).toThrow(refusal('LIMIT_EXCEEDED', limit));
  });
});

describe('formatLayout', () => {
  test('writes what parseLayout read', () => {
    expect(formatLayout(LEVEL)).toBe(CLEAN);
  });

  const twoGhosts = sketch('PUU.');
  test.each([
    ['more than one floor', sketch('P<', '.>')],
    ['fruit: the apple at row 0, column 1', sketch('Pa')],
    ['fruit: the banana', sketch('Pb')],
    ['the dot under "P"', new LevelBuilder().build()],
    ['the wall under "G"', { ...sketch('PU.'), floors: [[' %.']] }],
    ['a ghost on Pacman', { ...sketch('U.'), pacman: at(0, 0) }],
    ['a ghost that heads left', sketch('PL.')],
    ['ghosts out of reading order', { ...twoGhosts, ghosts: twoGhosts.ghosts.toReversed() }],
    ['row 1, which is all bare floor', sketch('P./  ')],
    ['bare floor at the end of the first row', sketch('P /..')],
  ])('refuses to drop %s', (cause, level) => {
    expect(() => formatLayout(level)).toThrow(refusal('INVALID_LAYOUT', cause));
  });
});
