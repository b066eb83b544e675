import { describeAutotest, inputsOf, reportOn } from '@linkworks/engine-kit/autotest-contract';
import { expect, test } from 'vitest';
import { STAGES } from '../src/cli/autotest/stages.js';
import { runConsole } from '../src/text/index.js';

const play = (input: string) => runConsole(input).stdout;

/** A program that takes each wall for another, or for none. */
const misplacing = (change: (...corners: number[]) => number[] | undefined) => (input: string) =>
  play(
    input.replace(/^W (.*)$/gm, (_, corners) => {
      const changed = change(...corners.split(' ').map(Number));
      return changed ? `W ${changed.join(' ')}` : '';
    }),
  );

describeAutotest({
  stages: STAGES,
  runConsole,
  sound: { 'nothing after the level': (input) => play(input).replace('Enter command: ', '') },
  faults: [
    {
      name: 'Pacman cannot start in the last column',
      stage: '1.1',
      solution: (input) => play(input.replace(/^(\d) 9/, '$1 8')),
    },
    {
      name: 'a wall stops one row short',
      stage: '1.2',
      solution: misplacing((top, left, bottom, right) => [top, left, bottom - 1, right]),
    },
    {
      name: 'a wall that is partly off the map is dropped',
      stage: '1.3',
      solution: misplacing((...wall) => (wall[0] === wall[2] && wall[3] > 9 ? undefined : wall)),
    },
    {
      name: 'a wall beyond the edge is moved onto it',
      stage: '1.3',
      solution: misplacing((...wall) => (wall[0] === 8 ? [7, wall[1], 7, wall[3]] : wall)),
    },
    {
      name: 'a diagonal wall gets no message',
      stage: '1.3',
      isInRefusal: true,
      solution: (input) => play(input).replace(/Given wall.*/g, ''),
    },
    {
      name: 'the last column gets no dots',
      stage: '1.4',
      solution: (input) => play(input).replace(/ \. \|$/gm, '   |'),
    },
  ],
});

test('a program that ends after its first map passes stage 1.1 and no more', async () => {
  const report = await reportOn(STAGES, (input) => play(input).split('Create')[0]);
  expect(report).toMatch(/^Stage 1\.2 .*expected \| Create the level:\n +got \(no more output\)/s);
});

test('a report quotes the line that was printed, with the dots that are ignored', async () => {
  const solution = (input: string) => play(input).replace('^_^', '^o^').replaceAll('|   ', '| . ');
  expect(await reportOn(STAGES, solution)).toMatch(/^Stage 1\.1 .*got \| [^\n]*\| \. \|/s);
});

test.each(STAGES.slice(1))('stage $name says if it ignores the dots in a report', async (stage) => {
  const short = misplacing((top, left, bottom, right) => [top, left, bottom - 1, right]);
  const dotless = (input: string) => short(input).replaceAll('| . ', '|   ');
  const note = /\^\n +note Dots are ignored/;
  expect(note.test((await reportOn([stage], short))!)).toBe(stage.name !== '1.4');
  expect(await reportOn([stage], dotless)).not.toMatch(note);
});

test.each(STAGES)('stage $name puts no wall on Pacman, and reverses none', (stage) => {
  for (const input of inputsOf(stage).map((lines) => lines.join('\n'))) {
    expect(play(input).match(/\^_\^/g)).toHaveLength(2);
    for (const [, ...corners] of input.matchAll(/W (\S+) (\S+) (\S+) (\S+)/g)) {
      const [top, left, bottom, right] = corners.map(Number);
      expect([top <= bottom, left <= right]).toEqual([true, true]);
    }
  }
});
