import { describeAutotest, reportOn } from '@linkworks/engine-kit/autotest-contract';
import { expect, test } from 'vitest';
import { STAGES } from '../src/cli/autotest/stages.js';
import { createConsole, runConsole } from '../src/text/index.js';

/** Cached, as every test is run on the same inputs. */
const outputs = new Map<string, string>();
function play(input: string) {
  if (!outputs.has(input)) outputs.set(input, runConsole(input).stdout);
  return outputs.get(input)!;
}
const misprinting = (pattern: RegExp, text: string) => (input: string) =>
  play(input).replace(pattern, text);
const misreading = (pattern: RegExp, text: string) => (input: string) =>
  play(input.replace(pattern, text));

const MENU = /a - Add[^]*?q - Quit\n/g;
const ADD_PROMPTS = /Id: Name: Height: Weight: Type: Type: /g;
const COUNT = /(\d+) Pokemon found\./g;

type Solution = (input: string) => string;

/** Each of these gives a program one of the habits that the assignment allows. */
const unindented = (solution: Solution) => (input: string) =>
  solution(input).replace(/ {4}#/g, '#');
const announcing = (remark: string, solution: Solution) => (input: string) => {
  const ids = Array.from(input.matchAll(/^a (\d+)/gm), ([, id]) => id.padStart(3, '0'));
  return solution(input).replace(ADD_PROMPTS, () => `${remark.replace('ID', ids.shift()!)}\n`);
};
const relisting = (solution: Solution) => (input: string) =>
  solution(input.replace(/^>$/gm, '>\np'));

const captioned = (solution: Solution) => (input: string) =>
  solution(input).replace(/(?:^(?:--> | {4})#.*\n)+/gm, 'Page 1\n$&That is all 2 of them\n');

const ADDED = 'Added Pokemon #ID to the Pokedex.';
const withAllHabits = (solution: Solution) => unindented(announcing(ADDED, relisting(solution)));
const withPrompt = (solution: Solution) => (input: string) => solution(input).replace(MENU, '> ');

/** A program that prints something more after each command, given what the command changed. */
const following = (extra: (command: string, hasMoved: boolean) => string) => (input: string) => {
  const game = createConsole();
  const run = (command: string) => {
    const before = game.snapshot()?.currentId;
    const { stdout } = game.write(`${command}\n`);
    if (command === 'q') return stdout;
    return stdout + game.write(`${extra(command, before !== game.snapshot()?.currentId)}\n`).stdout;
  };
  return input.trimEnd().split('\n').map(run).join('');
};

const LAST_ROW = /^ {4}#.*\n(?=a - )/gm;
const ROW_FAULTS = Object.entries({
  'a row is missing': misprinting(LAST_ROW, ''),
  'a row is printed twice': misprinting(LAST_ROW, '$&$&'),
  'there is a row too many': misprinting(LAST_ROW, '$&    #000: *\n'),
  'there is a row before the first': misprinting(/(?<=Quit\n)--> #/g, '    #000: *\n$&'),
  'a name is too short': misprinting(/^( {4}#.*)\*$/gm, '$1'),
  'every row has an arrow': misprinting(/^ {4}#/gm, '--> #'),
  'the arrow is too long': misprinting(/^--> #/gm, '\n---> #'),
  'the arrow is indented': misprinting(/^--> #/gm, '\n --> #'),
  'the list is printed twice': misreading(/^p$/gm, 'p p'),
}).map(([name, solution]) => ({
  name: `${name}, in a program with every habit`,
  stage: '1',
  solution: withPrompt(withAllHabits(solution)),
}));

describeAutotest({
  stages: STAGES,
  runConsole,
  sound: {
    "the sample program's dialect": (input) => runConsole(input, { dialect: 'reference' }).stdout,
    'no menu, so that output follows the prompts': misprinting(MENU, ''),
    'a prompt for a menu, and a bare count': (input) =>
      play(input).replace(MENU, '> ').replace(ADD_PROMPTS, '').replace(COUNT, '$1'),
    'numbers in its banner, menu and prompts': (input) =>
      `Assignment 2\n${play(input)}`
        .replace(MENU, '\n== Menu 1 ==\nChoose (1 key): ')
        .replace(ADD_PROMPTS, 'Id?\nType 1, from 0 to 17\nType 2: ')
        .replace(COUNT, 'Caught so far: $1 of 151'),
    'a remark on each new entry': announcing(ADDED, play),
    'remarks that look like a row, a chain and a count': announcing(
      'Added #ID: Mew\n#ID added\nThat was 1 more',
      play,
    ),
    'the list again after >': relisting(play),
    'the list or details whenever the selection changes': following((command, hasMoved) =>
      hasMoved ? (command === '<' ? 'd' : 'p') : '',
    ),
    'the details and then the list after >': misreading(/^>$/gm, '> d p'),
    'remarks that start like a selected row and an empty list': announcing(
      'Added --> #ID Mew\nNo Pokemon in list had that id',
      play,
    ),
    'no prompts, and the count after each find': (input) =>
      misreading(/^f .*/gm, '$& c')(input).replace(/Seed: .*find: /g, ''),
    'a number above and below each list': captioned(play),
    'a number that changes in its menu': (input) => {
      let turn = 0;
      return play(input).replace(MENU, () => `Turn ${++turn}\n`);
    },
    'no indent': unindented(play),
    'no indent, except before a remark': announcing('\n  #ID: Mew is new', unindented(play)),
    'every habit, and a prompt for a menu': withPrompt(withAllHabits(play)),
  },
  faults: [
    ...ROW_FAULTS,
    { name: 'the last row is printed twice', stage: '1', solution: misprinting(LAST_ROW, '$&$&') },
    { name: 'rows are indented by a tab', stage: '1', solution: misprinting(/^ {4}#/gm, '\t#') },
    { name: 'rows start with dashes', stage: '1', solution: misprinting(/^ {4}#/gm, '--- #') },
    {
      name: 'only some rows are indented',
      stage: '1',
      solution: misprinting(/(-->.*\n) +/g, '$1'),
    },
    { name: 'the list follows the details', stage: '1', solution: misreading(/^d$/gm, 'd p') },
    {
      name: 'the list after > is wrong',
      stage: '2',
      solution: misreading(/^>$/gm, '> a 0 X 1 1 1 -1 p'),
    },
    { name: 'next only prints the list', stage: '2', solution: misreading(/^>$/gm, 'p') },
    {
      name: 'a step past an end prints the list twice',
      stage: '2',
      isInRefusal: true,
      solution: (input) => {
        const isStuck = (command: string, hasMoved: boolean) => !hasMoved && /^[<>]/.test(command);
        return following((...step) => (isStuck(...step) ? 'p p' : ''))(input);
      },
    },
    {
      name: 'the count is missing',
      stage: '3',
      solution: announcing(ADDED, misprinting(COUNT, '')),
    },
    {
      name: 'the count stops at 1, beside lists with numbers',
      stage: '3',
      solution: captioned(misprinting(/[2-9](?= Pokemon f)/g, '1')),
    },
    {
      name: 'a misprinted row follows the list',
      stage: '1',
      solution: misprinting(LAST_ROW, '$&    #000: no name\n'),
    },
    {
      name: 'the details after > are of another entry',
      stage: '2',
      solution: misreading(/^>$/gm, '> > d < p'),
    },
    { name: 'the count is printed twice', stage: '3', solution: misreading(/^c$/gm, 'c c') },
    { name: 'a chain is printed twice', stage: '4', solution: misreading(/^s$/gm, 's s') },
    { name: 'ids are not padded', stage: '1', solution: misprinting(/#0+/g, '#') },
    { name: 'the list is indented less', stage: '1', solution: misprinting(/^ {4}#/gm, '   #') },
    { name: 'the list is indented more', stage: '1', solution: misprinting(/^ {4}#/gm, '     #') },
    { name: 'details say ID', stage: '1', solution: misprinting(/^Id: (?=\d)/gm, 'ID: ') },
    { name: 'previous does nothing', stage: '2', solution: misreading(/^<$/gm, '') },
    { name: 'removing steps back', stage: '2', solution: misreading(/^r$/gm, 'r <') },
    { name: 'a find stops at one', stage: '3', solution: misreading(/^(f .*) \d$/gm, '$1 1') },
    { name: 'the count stops at 1', stage: '3', solution: misprinting(/\d(?= Pokemon f)/g, '1') },
    { name: 'a second type is lost', stage: '3', solution: misprinting(/\/\w+/g, '') },
    { name: 'weights lose their decimal', stage: '3', solution: misprinting(/\.\dkg/g, '.00kg') },
    {
      name: 'a chain stops at its second entry',
      stage: '4',
      solution: misprinting(/( --> \S+ \S+) -->.*/g, '$1'),
    },
  ],
});

test.each([
  ['a row', misprinting(/--> #/g, '-->#'), /expected \| --> #(\d+: \*+)\n +got \| -->#\1\n {16}\^/],
  ['a row without its #', misprinting(/--> #/g, '--> '), /got \| --> \d+: \*+\n/],
  ['a row after a prompt', withPrompt(misprinting(/--> #/g, '-->#')), /got \| .*Type: > -->#\d+/],
  [
    'a count',
    announcing(ADDED, misprinting(COUNT, 'I have 7')),
    /Count: 0\n +got \| I have 7\n {20}\^/,
  ],
])("a report quotes the program's own line for %s", async (_, solution, shown) => {
  expect(await reportOn(STAGES, solution)).toMatch(shown);
});

test('a report points at the fault, not at an allowed habit', async () => {
  const report = await reportOn(STAGES.slice(1), withAllHabits(misreading(/^>$/gm, '')));
  expect(report).toMatch(/expected \| #(\d+: \*+)\n +got \| --> #\1/);
  expect(report).not.toMatch(/no more output|got \| Added/);
});

/** A program that rewrites what the command `key` prints. `run` gives another command's output. */
const rewriting =
  (key: string, rewrite: (output: string, run: (command: string) => string) => string) =>
  (input: string) => {
    const game = createConsole();
    const menu = game.write('').stdout;
    const run = (command: string) => game.write(`${command}\n`).stdout.replace(menu, '');
    const answer = (command: string) =>
      command[0] === key ? rewrite(run(command), run) : run(command);
    return menu + input.trimEnd().split('\n').map(answer).join(menu);
  };

test.each([
  ['p', /--> /g, '-->', /expected \| --> (#.*)\n +got \| -->\1\n {16}\^/],
  ['p', /-->/g, '->', /expected \| --> (#.*)\n +got \| -> \1\n {14}\^/],
  ['p', /-->/g, '   ', /expected \| --> (#.*)\n +got \| {5}\1\n {13}\^/],
  ['p', /^ /gm, '', /expected \| {5}(#.*)\n +got \| {4}\1\n {16}\^/],
  ['p', /: /g, ':', /expected \| --> (#\d+): \*+\n +got \| --> \1:\*+\n {22}\^/],
  ['d', /Id/g, 'ID', /expected \| Id: (\d+)\n +got \| ID: \1\n {14}\^/],
])('a report finds the misprint in an optional %s: %s as %j', async (key, right, wrong, shown) => {
  const solution = rewriting('>', (_, run) => run(key).replace(right, wrong));
  const report = await reportOn([STAGES[1]], solution);
  expect(report).toMatch(shown);
  expect(report).not.toContain('no more output');
});

test.each([
  ['s', '--> #000 ?????'],
  ['d', '    #000: *'],
  ['c', '#000 ?????'],
])('a report blames a stray line after %s, not the next command', async (key, stray) => {
  const solution = rewriting(key, (output) => `${output}${stray}\n`);
  const report = await reportOn([STAGES[3]], solution);
  expect(report).toContain(
    `(no more output)\n       got | ${stray}\n      note This line is extra`,
  );
  expect(report).not.toContain('expected |');
});

test.each([
  [/^0/, 'No', 'No Pokemon found.'],
  [/^0.*/, 'Keep looking!', 'Keep looking!'],
  [/^1 /, 'One ', 'One Pokemon found.'],
])('a report quotes a count in words: %s as %j', async (number, words, printed) => {
  const solution = rewriting('c', (output) => output.replace(number, words));
  const chatty = (input: string) => `${solution(input).replace(/to find: /g, '$&Done\n')}Bye\n`;
  for (const program of [chatty, withPrompt(chatty)]) {
    const [, got, note] = /got \| (?:> )?(.*)\n.*\n(.*)/.exec(await reportOn([STAGES[2]], program));
    expect([got, note]).toEqual([printed, expect.stringContaining('count must be a number')]);
  }
});

test('a report does not take a prompt for a count that is missing', async () => {
  expect(await reportOn([STAGES[2]], misprinting(/[1-9]\d* Pokemon found.\n/g, ''))).not.toMatch(
    /got .*Seed/,
  );
});

const [ONE, TWO] = ['a 1 A 1 1 0 -1', 'a 2 B 1 1 0 -1'];

test.each([
  ['a repeated id', [ONE], ONE],
  ['a command on an empty list', [ONE, 'r'], 'p'],
  ['a second evolution', [ONE, TWO, 'a 3 C 1 1 0 -1', 'e 1 2'], 'e 1 3'],
  ['a cycle', [ONE, TWO, 'e 1 2'], 'e 2 1'],
  ['an evolution into itself', [ONE], 'e 1 1'],
  ['an absent target', [ONE], 'e 1 2'],
  ['removing a target', [ONE, TWO, 'e 2 1'], 'r'],
  ['a find with nothing in reach', [TWO, 'p', 'f 1 3 1'], 'f 1 2 1'],
  ['a find before any list or details', [TWO], 'f 1 3 1'],
  ['a jump to an absent id after stage 2', [ONE, 'j 1'], 'j 2'],
  ['a step past the end after stage 2', [ONE, TWO, '>'], '>'],
])('%s is not a fair input', (_, fair, command) => {
  const { isValid } = STAGES[3];
  expect([isValid([...fair, 'q']), isValid([...fair, command, 'q'])]).toEqual([true, false]);
});
