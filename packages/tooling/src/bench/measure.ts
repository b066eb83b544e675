import { deepStrictEqual } from 'node:assert';
import type { Benchmark, Contender } from './types.js';

export interface Row {
  work: string;
  result: string;
  target: string;
  met: boolean;
}

const WARM_UP_ROUNDS = 3;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1]!;
const round = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

function time(contender: Contender): { ms: number; answer: unknown } {
  const work = contender();
  const start = performance.now();
  const answer = work();
  const ms = performance.now() - start;
  return { ms, answer: typeof answer === 'function' ? (answer as () => unknown)() : answer };
}

/** The median ratio of `a`'s time to `b`'s. The two take turns to run first. */
function ratio(a: Contender, b: Contender, rounds: number, sameAnswer: boolean): number {
  const ratios: number[] = [];
  for (let index = -WARM_UP_ROUNDS; index < rounds; index++) {
    const early = index % 2 === 0 ? time(b) : undefined;
    const [first, second] = [time(a), early ?? time(b)];
    if (sameAnswer) {
      if (first.answer === undefined) throw new Error('A race must return an answer to compare');
      deepStrictEqual(first.answer, second.answer);
    }
    if (index >= 0) ratios.push(first.ms / second.ms);
  }
  return median(ratios);
}

export async function measure(benchmark: Benchmark): Promise<Row> {
  const { work, rounds = 15 } = benchmark;
  if (benchmark.kind === 'race') {
    const { ours, theirs, peer, atLeast } = benchmark;
    const speed = ratio(theirs, ours, rounds, true);
    const target = atLeast === undefined ? '' : `≥ ${atLeast}`;
    return {
      work,
      result: `${round(speed)}× as fast as ${peer}`,
      target,
      met: speed >= (atLeast ?? 0),
    };
  }
  const { atMost } = benchmark;
  const [figure, unit] =
    benchmark.kind === 'cost'
      ? [ratio(benchmark.ours, benchmark.base, rounds, false), `× as long as ${benchmark.baseline}`]
      : [await benchmark.measure(), ` ${benchmark.unit}`];
  const target = atMost === undefined ? '' : `≤ ${atMost.toLocaleString('en-US')}`;
  return { work, result: round(figure) + unit, target, met: figure <= (atMost ?? Infinity) };
}
