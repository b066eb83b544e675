import { describe, expect, test } from 'vitest';
import { Realm } from '../src/index.js';
import { createConsole, formatRealm, runConsole } from '../src/text/index.js';
import { positions, realmOf, refusal, road } from './support/realms.js';

const GREETING =
  'Welcome, brave and noble engineer.\nDescribe the realm below. Locations may not contain spaces.\n' +
  'When you are done, enter an empty line: \n';
const PROMPT = '\nEnter Command: ';
const GOODBYE = 'Goodbye, brave and noble engineer.\n';
const HUGE = '9007199254740993';

const start = () => realmOf({ Keep: {} }, { Keep: { Orc: 9 }, Castle: { Imp: 1 } });

/** Runs commands on the starting realm, and gives what each printed. */
function run(...lines: string[]) {
  const result = runConsole([...lines, 'q'].join('\n'), { snapshot: start().snapshot() });
  const answers = result.stdout.split(PROMPT).slice(1, -1);
  return { ...result, answers, realm: Realm.fromSnapshot(result.snapshot) };
}

describe('set-up', () => {
  test('greets, reads lands up to an empty line, and counts all locations', () => {
    expect(runConsole('Field\nBog\n\nq\n')).toMatchObject({
      stdout: `${GREETING}There are 4 locations in your realm.\n\nWell done, now you may enter commands: \n${PROMPT}${GOODBYE}`,
      stderr: '',
      status: 0,
    });
    expect(runConsole('\n').stdout).toContain('There are 2 locations');
  });

  test('trims white space, so that a blank line is an empty one', () => {
    const { snapshot } = runConsole(' \tField \n  \nq\n');
    expect(road(Realm.fromSnapshot(snapshot))).toEqual(['Castle', 'Field', 'Lair']);
  });

  test.each([
    ['', /^line 1: The input ended before the empty line.*\n$/],
    ['Field\n', /^line 2: The input ended.*\n$/],
    ['Field\nDark Wood\n\nq\n', /^line 2: .*"Dark Wood"\n$/],
    ['Field\nField\n\nq\n', /^line 2: Another location.*\n$/],
  ])('fails with one line and status 1 on %j', (input, message) => {
    expect(runConsole(input)).toEqual({
      stdout: GREETING,
      stderr: expect.stringMatching(message),
      status: 1,
      snapshot: undefined,
    });
  });

  test('lets a person retype a refused name, but still fails if the input ends', () => {
    const game = createConsole({ interactive: true });
    expect(game.write('Dark Wood\nWood\n').stderr).toMatch(/^line 1: .*\n$/);
    expect(game.snapshot()).toBeUndefined();
    expect(game.write('\n').stdout).toContain('There are 3 locations');
    expect(runConsole('Field\n', { interactive: true }).status).toBe(1);
  });

  test('is skipped, with its output, when there is a snapshot', () => {
    expect(run().stdout).toBe(PROMPT + GOODBYE);
  });

  test('refuses an `interactive` that is no boolean', () => {
    expect(() => createConsole({ interactive: 1 as never })).toThrow(refusal('INVALID_ARGUMENT'));
  });
});

describe('ending', () => {
  test('q stops at once', () => {
    expect(run('quit', 'n').snapshot).toEqual(start().snapshot());
  });

  test('a last line with no newline still runs, and the end of input is announced', () => {
    const { stdout, status } = runConsole('\nn');
    expect(stdout.split(PROMPT).slice(1)).toEqual([
      'The enemies advance! 0 made it past the Castle!\n',
      `Ctrl+D Pressed, quitting.\n${GOODBYE}`,
    ]);
    expect(status).toBe(0);
  });
});

describe('commands', () => {
  test.each([
    ['p', formatRealm(start())],
    ['print it', formatRealm(start())],
    ['next', 'The enemies advance! 1 made it past the Castle!\n'],
    ['d', 'The towers attack the enemies of the Realm... 1 was hit!\n'],
    ['e Lair Rat 1', ''],
    ['e Bog Rat 0', 'Could not find tower Bog!\n'],
    [`e Bog Rat ${HUGE}`, 'Could not find tower Bog!\n'],
    ['e \u001b[2J Rat 1', 'Could not find tower \\u001b[2J!\n'],
    ['e Lair Orc 0', 'The stats of this enemy are invalid!\n'],
    [`e Lair Rat -${HUGE}`, 'The stats of this enemy are invalid!\n'],
    ['t Keep Fort 1 1', ''],
    ['t Bog Fort 0 0', 'Could not find tower Bog!\n'],
    ['t Lair Keep 0 1', 'Could not create a tower with those stats.\n'],
    [`t Keep Fort ${HUGE} 0`, 'Could not create a tower with those stats.\n'],
    ['b Orc h 1', '1 enemy has been buffed!\n'],
    ['b [A-Z] h 1', '2 enemies have been buffed!\n'],
    ['b x h 1', '0 enemies have been buffed!\n'],
    ['b K p 1', '1 tower(s) have been buffed!\n'],
    ['b x u 1', '0 tower(s) have been buffed!\n'],
    ['f K n', '1 tower(s) had their effect set!\n'],
    ['b [ x 1', 'Invalid Buff Type!\n'],
    ['b Orc 😀1', 'Invalid Buff Type!\n'],
    ['f [ I', 'Invalid Effect Type!\n'],
    ['/ e Lair Rat', ''],
  ])('%j', (line, answer) => {
    expect(run(line)).toMatchObject({ answers: [answer], stderr: '' });
  });

  test('d says "were" for any count but 1', () => {
    const { answers } = run('e Keep Rat 1', 'd', 'n', 'd');
    expect([answers[1], answers[3]]).toEqual([
      'The towers attack the enemies of the Realm... 2 were hit!\n',
      'The towers attack the enemies of the Realm... 0 were hit!\n',
    ]);
  });

  test.each(['?', '', ' p', 'P', '😀'])('%j gives the help', (line) => {
    expect(run(line).answers).toEqual([expect.stringMatching(/^Commands[^]*quit/)]);
  });
});

describe('arguments', () => {
  test('need no white space before them, and text after the last is ignored', () => {
    const { realm } = run('eLair Wolf 7hp', 'b Orc h5', 'f Keep ice', 'b\tK\vp\f+02 x', 'bK u-1');
    expect(positions(realm)).toMatchObject({ Keep: 'Orc:14', Lair: 'Wolf:7' });
    expect(realm.location('Keep')).toMatchObject({ effect: 'ice', power: 7, uses: 8 });
  });

  test('are decimal numbers that end at the first other character', () => {
    const { realm } = run('t Keep Fort 010+2e3');
    expect(realm.location('Fort')).toMatchObject({ power: 10, uses: 2 });
  });

  test.each([
    ...['e', 'e Lair', 'e Bog Rat', 'e Lair Rat x1', 'e Lair Rat - 1', 'e Lair Rat ５'],
    ...['t', 't Keep', 't Keep Fort 1', 't Keep Fort 1.5 2', 't Keep Fort x 1'],
    ...['b', 'b Orc', 'b Orc h', 'b Orc hp 1', 'b Orc x', 'f', 'f Keep'],
  ])('that are missing or unreadable make %j invalid, before any other check', (line) => {
    expect(run(line)).toMatchObject({
      answers: ['Invalid command!\n'],
      snapshot: start().snapshot(),
    });
  });
});

describe('a refusal is one line on stderr, and play goes on', () => {
  test.each([
    ['e Lair Orc 1', 'Another enemy is already named "Orc"'],
    ['e Lair Rat\u00a0King 1', 'must be one word'],
    ['e Lair \u009b2J 1', '"\\u009b2J"'],
    [`e Lair ${'x'.repeat(1025)} 1`, 'limit of 1,024 characters'],
    ['t Lair Fort 1 1', 'cannot go after the Lair'],
    ['b Or[c h 1', '"Or[c"'],
    ['f [ i', '"["'],
    [`e Lair Rat ${HUGE}`, `Expected a safe integer, got "${HUGE}"`],
    [`t Keep Fort 1 ${'9'.repeat(400)}`, 'Expected a safe integer, got "999'],
    [`b Orc h -${HUGE}`, `Expected a safe integer, got "-${HUGE}"`],
    ['b Orc h 9007199254740991', 'must stay a safe integer'],
  ])('%#', (line, message) => {
    const { answers, stderr, status, snapshot } = run('/', line, 'f x n');
    expect(answers).toEqual(['', '', '0 tower(s) had their effect set!\n']);
    expect(stderr).toMatch(/^line 2: .*\n$/);
    expect(stderr).toContain(message);
    expect([status, snapshot]).toEqual([0, start().snapshot()]);
  });

  test('for a volley that would make the defense unsafe', () => {
    const { answers, stderr } = run('e Castle Giant 9007199254740991', 'd', 'd');
    expect([answers[2], stderr]).toEqual(['', expect.stringMatching(/^line 3: .*defense.*\n$/)]);
  });
});

describe('a line', () => {
  test('may be 65,536 characters long; a longer one is dropped, once', () => {
    const { stderr, realm } = run(
      'e Lair A 1'.padEnd(65_536),
      'e Lair B 1'.padEnd(65_537),
      'eLair C 1',
    );
    expect(stderr).toMatch(/^line 2: .*65,536 characters.*\n$/);
    expect(positions(realm)).toMatchObject({ Lair: 'A:1 C:1' });
  });

  test('that is too long is dropped in set-up too', () => {
    const { stdout, stderr } = runConsole(`${'x'.repeat(65_537)}\nField\n\n`);
    expect(stderr).toMatch(/^line 1: .*65,536 characters.*\n$/);
    expect(stdout).toContain('There are 3 locations');
  });
});
