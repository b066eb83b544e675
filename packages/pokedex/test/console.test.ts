import { describe, expect, test } from 'vitest';
import { createConsole, runConsole } from '../src/text/index.js';
import { dexOf, idsOf, refusal, species } from './helpers.js';

const MENU = [
  'a - Add a Pokemon to the list',
  'p - Print list',
  'd - Display details of the current Pokemon',
  '> - Move to the next Pokemon',
  '< - Move to the previous Pokemon',
  'j - Jump to a specific Pokemon',
  'r - Remove the current Pokemon',
  'f - Find Pokemon',
  'c - Count the number of Pokemon which have been found',
  'e - Add an evolution to a Pokemon',
  's - Show the evolutions of the current Pokemon',
  'q - Quit\n',
].join('\n');
const ADD_PROMPTS = 'Id: Name: Height: Weight: Type: Type: ';

/** Runs on entries 1, 2 and 3. `answers` has what was printed after each menu. */
function play(script, options = {}) {
  const { stdout, stderr, status, snapshot } = runConsole(script, {
    species: dexOf(1, 2, 3),
    ...options,
  });
  return { answers: stdout.split(MENU).slice(1), stderr, status, ...snapshot };
}

describe('the console', () => {
  test('prints the menu before every command, with no banner or prompt', () => {
    expect(runConsole('> q').stdout).toBe(MENU + MENU);
  });

  test.each([
    ['a 1 Taken 1 1 1 1', ADD_PROMPTS],
    ['j 9', 'Id: '],
    ['f 1 0 0', 'Seed: Factor: Number to find: '],
    ['e 9 1', 'Id of original Pokemon: Id of evolution: '],
  ])('%j shows all its prompts, even though it does nothing', (command, prompts) => {
    expect(play(command)).toEqual({ ...play(''), answers: [prompts, ''] });
  });

  test('counts in the same words for 0 and 1', () => {
    const { answers } = play('c f 1 4 1 c');
    expect([answers[0], answers[2]]).toEqual(['0 Pokemon found.\n', '1 Pokemon found.\n']);
  });

  test('moves and removes in silence', () => {
    expect(play('>><r')).toMatchObject({
      answers: ['', '', '', '', ''],
      currentId: 3,
      entries: [{ id: 1 }, { id: 3 }],
    });
  });

  test('shows details in its dialect, and evolutions', () => {
    expect(play('d').answers[0]).toContain('Height: —');
    expect(play('d', { dialect: 'reference' }).answers[0]).toContain('Height: --');
    expect(play('e 1 3 e 1 2 s').answers[2]).toBe('#001 **** --> #003 ****\n');
  });

  test('quits with status 0, leaving the rest unread', () => {
    expect(play('q r')).toMatchObject({ answers: [''], status: 0, currentId: 1 });
  });

  test('skips any ASCII white space before a command or a value', () => {
    expect(play(' \t\r\n\v\fj\n\n\t2').currentId).toBe(2);
  });

  test('takes one code point as a command, and brings the menu again for an unknown one', () => {
    expect(play('>>p').answers[2]).toContain('--> #003');
    expect(play('R🐉Q')).toEqual({ ...play(''), answers: ['', '', '', ''] });
  });

  test('reads an integer in decimal, up to the first other character', () => {
    expect(idsOf(play('a +010 Ten 1 1 0 -1').entries)).toEqual([1, 2, 3, 10]);
    expect(play('j2p').answers[1]).toContain('--> #002');
  });

  test('reads decimals such as .5 and 1e2, a name up to white space, and types by number', () => {
    expect(play('a 4 Mr.Mimé .5 1e2 17 0').entries[3]).toMatchObject({
      name: 'Mr.Mimé',
      height: 0.5,
      weight: 100,
      types: ['water', 'bug'],
    });
  });

  test('takes -1 as no type, in either slot', () => {
    expect(play('a 4 A 1 1 -1 6 a 5 B 1 1 6 -1').entries.slice(3)).toMatchObject([
      { types: ['fire'] },
      { types: ['fire'] },
    ]);
  });

  test('takes -1 as no evolution: it sets nothing and clears nothing', () => {
    expect(play('e 1 -1 e 1 2 e 1 -1')).toMatchObject({
      stderr: '',
      entries: [{ evolvesTo: [2] }, {}, {}],
    });
  });

  test('takes the end of input as quit, dropping an unfinished command after its prompt', () => {
    expect(play('a 4 Mew')).toEqual({ ...play(''), answers: ['Id: Name: Height: '] });
  });

  test('reads all the values of a command with a malformed number, so that none runs', () => {
    expect(play('\na 24x Arbok 3.5 r r')).toEqual({
      ...play(''),
      answers: [ADD_PROMPTS, ''],
      stderr: 'line 2: Height: Expected a finite number, got "Arbok"\n',
    });
  });

  test.each([
    ['a 4 A 1 1 -1 -1', /one type or two/],
    ['a 4 A 1 1 18 0', /from -1 to 17, got 18/],
    ['a 4 A 1 1 0 -2', /got -2/],
    ['a -4 A 1 1 0 0', /id must be/],
    ['a 4 A -1 1 0 0', /height must be/],
    ['a 4 A 1 1e999 0 0', /Weight: .*1e999/],
    ['a 4 \u001b[2J 1 1 0 0', /"\\u001b\[2J"/],
    ['j 99999999999999999999', /safe integer/],
    ['f 1 0 1', /factor must be/],
    ['f 1 1 1', /No id is below/],
    ['f 2147483648 9 1', /seed must be/],
    ['e 1 -2', /got -2/],
    ['e one -1', /got "one"/],
  ])('refuses %j in one line, and changes nothing', (command, cause) => {
    const { stderr, entries, answers } = play(command);
    expect(stderr).toMatch(/^line 1: [ -~]+\n$/);
    expect(stderr).toMatch(cause);
    expect([entries, answers.length]).toEqual([play('').entries, 2]);
  });

  test('drops a number of over 65,536 characters, says so once, and goes on', () => {
    const two = (length) => '2'.padStart(length, '0');
    expect(play(`j ${two(65_536)}`)).toMatchObject({ stderr: '', currentId: 2 });
    expect(play(`j ${two(65_537)} c`)).toMatchObject({
      stderr: expect.stringMatching(/^.*65,536 characters.*\n$/),
      answers: ['Id: ', '0 Pokemon found.\n', ''],
    });
  });

  test('checks its options when it is created', () => {
    for (const options of [
      { dialect: 'fancy' },
      { interactive: 1 },
      { species: [species(-1)] },
      { species: [], snapshot: dexOf().snapshot() },
    ]) {
      expect(() => createConsole(options)).toThrow(refusal('INVALID_ARGUMENT'));
    }
  });
});
