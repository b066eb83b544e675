import type { Input, Random, Stage } from '@linkworks/engine-kit/autotest';
import { runConsole } from '../../text/index.js';

const ROWS = 8;
const COLUMNS = 10;

/** A first and a last row, or column. The assignment promises that they are in order. */
type Span = readonly [start: number, end: number];
type Wall = readonly [rows: Span, columns: Span];

const onMap = (random: Random, size: number): number =>
  random.oneIn(4) ? random.pick([0, size - 1]) : random.between(0, size - 1);

const nearMap = (random: Random, size: number): number =>
  random.oneIn(2)
    ? onMap(random, size)
    : random.pick([-1, size, random.between(-12, -1), random.between(size, size + 12)]);

function wall(random: Random, coordinate: typeof onMap, shape: string): Wall {
  const span = (size: number, isSingle: boolean): Span => {
    const [a, b] = [coordinate(random, size), coordinate(random, size)];
    return isSingle ? [a, a] : [Math.min(a, b), Math.max(a, b)];
  };
  return [span(ROWS, shape === '-'), span(COLUMNS, shape === '|')];
}

const straightWall = (random: Random): Wall => wall(random, onMap, random.pick('-|'));
const anyWall = (random: Random): Wall =>
  wall(random, random.pick([onMap, nearMap, nearMap]), random.pick('--||\\'));

/** Pacman's start, and up to `most` walls that leave him clear. */
function level(random: Random, most: number, makeWall: (random: Random) => Wall): Input {
  const [row, column] = [onMap(random, ROWS), onMap(random, COLUMNS)];
  const holds = ([start, end]: Span, at: number): boolean => start <= at && at <= end;
  const walls = random
    .several(0, most, () => makeWall(random))
    .filter(([rows, columns]) => !(holds(rows, row) && holds(columns, column)))
    .map(([[top, bottom], [left, right]]) => `W ${top} ${left} ${bottom} ${right}`);
  return [`${row} ${column}`, ...walls, 'S'];
}

const COMMON = {
  isValid: (input: Input) => /^\d/.test(input[0] ?? '') && input.at(-1) === 'S',
  reference: (input: string) => runConsole(input).stdout,
};

// A program that has gone on to later stages must still pass the earlier ones.
const upTo = (prompt: string, output: string): string => output.split(prompt, 1)[0]!;
const setUp = (output: string): string => upTo('Enter command', output);
const withoutDots = (output: string): string => output.replaceAll('| . ', '|   ');

export const STAGES: readonly Stage[] = [
  {
    ...COMMON,
    name: '1.1',
    topic: 'placing Pacman',
    generate: (random) => level(random, 0, straightWall),
    compared: (output) => withoutDots(upTo('Create the level', output)),
  },
  {
    ...COMMON,
    name: '1.2',
    topic: 'walls',
    generate: (random) => level(random, 8, straightWall),
    compared: (output) => withoutDots(setUp(output)),
  },
  {
    ...COMMON,
    name: '1.3',
    topic: 'diagonal walls, and walls off the map',
    generate: (random) => level(random, 8, anyWall),
    compared: (output) => withoutDots(setUp(output)),
  },
  {
    ...COMMON,
    name: '1.4',
    topic: 'dots',
    generate: (random) => level(random, 8, anyWall),
    compared: setUp,
  },
];
