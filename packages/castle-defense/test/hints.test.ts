import { runToEnd } from '@linkworks/engine-kit/text';
import { describe, expect, test } from 'vitest';
import { makeError } from '../src/rules/errors.js';
import { runConsole } from '../src/text/index.js';
import { createProgram } from '../src/text/program.js';

const onTerminal = (input: string) =>
  runToEnd(createProgram({ interactive: true }, true), input, makeError);
const namesIn = ({ snapshot }) => snapshot.locations.map(({ name }) => name);

describe('on a terminal', () => {
  test.each([
    ['enemy Lair Orc 10', 'e PLACE NAME HP'],
    ['tower Castle Keep 4 3', 't PREV NAME POWER USES'],
    ['buff Orc h 5', 'b TERM h|p|u AMOUNT'],
    ['f Keep', 'f TERM n|i|p'],
  ])('%j is followed by its form on stderr, and stdout is as on a pipe', (line, form) => {
    const { stdout, stderr } = onTerminal(`\n${line}\n`);
    expect(stderr).toBe(`Usage: ${form} (a command is one letter; ? lists them all)\n`);
    expect(stdout).toContain('Invalid command!');
    expect(stdout).toBe(runConsole(`\n${line}\n`).stdout);
  });

  test('other answers get no hint', () => {
    expect(onTerminal('\ne Lair Orc 1\ne Bog Imp 1\nb Orc x 1\nx\n').stderr).toBe('');
  });

  test.each(['help', '?', ' HELP '])('%j explains the set-up, and is not a land', (line) => {
    const result = onTerminal(`${line}\nHelper\n${line}\nWhy?\n\n`);
    expect(result.stderr).toMatch(/^(That was not added as a land\..*\n.*empty line.*\n){2}$/);
    expect(namesIn(result)).toEqual(['Castle', 'Helper', 'Why?', 'Lair']);
  });

  test('the help explains the effects, in 80 columns', () => {
    const { stdout, stderr } = onTerminal('help\n\n?\n');
    expect(stdout).toMatch(/Ice holds .*\nA portal sends .*Lair/);
    expect(stderr + stdout.replaceAll('Enter Command: ', '')).not.toMatch(/.{81}/);
  });

  test("the help's example is a command that works", () => {
    const [, example] = /For example: (.*)/.exec(onTerminal('\n?\n').stdout);
    expect(onTerminal(`\n${example}\n`).snapshot.locations[1].enemies).toHaveLength(1);
  });
});

describe.each([false, true])('through the API, with interactive: %s', (interactive) => {
  test('`help` and `?` are lands, and an invalid command gets no hint', () => {
    const result = runConsole('help\n?\n\nenemy Lair Orc 10\n', { interactive });
    expect([result.stderr, namesIn(result)]).toEqual(['', ['Castle', 'help', '?', 'Lair']]);
  });

  test('the help is the released text', () => {
    expect(runConsole('\n?\nq\n', { interactive }).stdout.split('\nEnter Command: ')[1]).toBe(`\
Commands (only the first character of a line picks one):
  p                       print the realm
  n                       advance the enemies one step
  d                       let the towers, and the enemies at the Castle, do their damage
  e PLACE NAME HP         add an enemy
  t PREV NAME POWER USES  build a tower next to PREV, on the Lair's side
  b TERM h|p|u AMOUNT     add AMOUNT to enemies' HP, or to towers' power or uses
  f TERM n|i|p            set towers' effect to none, ice or portal
  / TEXT                  a comment
  ?                       show this help
  q                       quit
A TERM picks every name that begins with it. [a-f] in one stands for any of those characters.
`);
  });
});
