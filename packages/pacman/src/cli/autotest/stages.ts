import {
  firstDifference,
  linesOf,
  textOf,
  type Input,
  type OutputLine,
  type Random,
  type Stage,
} from '@linkworks/engine-kit/autotest';
import { runConsole } from '../../text/index.js';

const ROWS = 8;
const COLUMNS = 10;

/** A wall's first and last row, or its first and last column. The assignment promises that they are in order. */
type Span = readonly [start: number, end: number];
type Wall = readonly [rows: Span, columns: Span];

const onMap = (random: Random, size: number): number =>
  random.oneIn(4) ? random.pick([0, size - 1]) : random.between(0, size - 1);

const nearMap = (random: Random, size: number): number =>
  random.oneIn(2)
    ? onMap(random, size)
    : random.pick([-1, size, random.between(-12, -1), random.between(size, size + 12)]);

/** `shape` is `-` for a horizontal wall, `|` for a vertical one, and `\` for a diagonal one. */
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

/** Pacman's start, and up to `most` walls, none of them on him. */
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

const withoutDots = (line: string): string => line.replaceAll('| . ', '|   ');
const DOTS_NOTE = 'Dots are ignored until stage 1.4, so yours can stay.';

/** Ignores the output from `prompt` on, so that a program with later stages passes the early ones. */
function compareUpTo(prompt: string, simplify = (line: string) => line): Stage['compare'] {
  function select(lines: readonly string[]): OutputLine[] {
    const last = lines.findIndex((line) => line.includes(prompt));
    return (last === -1 ? lines : lines.slice(0, last + 1))
      .map((printed) => {
        const compared = simplify(printed.split(prompt, 1)[0]!).trimEnd();
        return { printed, compared, offset: 0 };
      })
      .filter(({ compared }) => compared !== '');
  }
  return (printed, input) => {
    const expected = select(linesOf(COMMON.reference(textOf(input)))).map((line) => line.compared);
    const difference = firstDifference(expected, select(printed));
    const hasIgnoredDots = printed.some((line) => simplify(line) !== line);
    return difference && hasIgnoredDots ? { ...difference, note: DOTS_NOTE } : difference;
  };
}

export const STAGES: readonly Stage[] = [
  {
    ...COMMON,
    name: '1.1',
    topic: 'placing Pacman',
    generate: (random) => level(random, 0, straightWall),
    compare: compareUpTo('Create the level', withoutDots),
  },
  {
    ...COMMON,
    name: '1.2',
    topic: 'walls',
    generate: (random) => level(random, 8, straightWall),
    compare: compareUpTo('Enter command', withoutDots),
  },
  {
    ...COMMON,
    name: '1.3',
    topic: 'diagonal walls, and walls off the map',
    generate: (random) => level(random, 8, anyWall),
    compare: compareUpTo('Enter command', withoutDots),
  },
  {
    ...COMMON,
    name: '1.4',
    topic: 'dots',
    // No bad walls, or a mistake in stage 1.3 would fill this stage's report too.
    generate: (random) => level(random, 8, straightWall),
    compare: compareUpTo('Enter command'),
  },
];
