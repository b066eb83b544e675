import type { Benchmark } from '@linkworks/tooling/bench';
import { matcherBenchmarks } from './matcher.js';
import { indexBenchmarks } from './prefix-index.js';
import { rankingBenchmarks } from './ranking.js';
import { routeBenchmarks } from './routes.js';
import { sizeBenchmarks } from './sizes.js';

export const benchmarks: Benchmark[] = [
  ...matcherBenchmarks,
  ...indexBenchmarks,
  ...rankingBenchmarks,
  ...routeBenchmarks,
  ...sizeBenchmarks,
];
