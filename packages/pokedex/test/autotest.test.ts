import { describeAutotest } from '@linkworks/engine-kit/autotest-contract';
import { expect, test } from 'vitest';
import { isValid } from '../src/cli/autotest/assumptions.js';
import { STAGES } from '../src/cli/autotest/stages.js';
import { runConsole } from '../src/text/index.js';

const play = (input: string) => runConsole(input).stdout;
const misprinting = (pattern: RegExp, text: string) => (input: string) =>
  play(input).replace(pattern, text);
const misreading = (pattern: RegExp, text: string) => (input: string) =>
  play(input.replace(pattern, text));

const MENU = /a - Add[^]*?q - Quit\n/g;
const ADD_PROMPTS = /Id: Name: Height: Weight: Type: Type: /g;
const COUNT = /(\d+) Pokemon found\./g;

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
  },
  faults: [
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

const [ONE, TWO] = ['a 1 A 1 1 0 -1', 'a 2 B 1 1 0 -1'];

test.each([
  ['a repeated id', [ONE], ONE],
  ['a command on an empty list', [ONE, 'r'], 'p'],
  ['a second evolution', [ONE, TWO, 'a 3 C 1 1 0 -1', 'e 1 2'], 'e 1 3'],
  ['a cycle', [ONE, TWO, 'e 1 2'], 'e 2 1'],
  ['an evolution into itself', [ONE], 'e 1 1'],
  ['an absent target', [ONE], 'e 1 2'],
  ['removing a target', [ONE, TWO, 'e 2 1'], 'r'],
  ['a find with nothing in reach', [TWO], 'f 1 2 1'],
])('%s is not a fair input', (_, fair, command) => {
  expect([isValid([...fair, 'q']), isValid([...fair, command, 'q'])]).toEqual([true, false]);
});
