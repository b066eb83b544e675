import type { Benchmark } from '@linkworks/tooling/bench';
import { cityBenchmarks } from './cities.js';
import { matcherBenchmarks } from './matcher.js';
import { indexBenchmarks } from './prefix-index.js';
import { rankingBenchmarks } from './ranking.js';
import { routeBenchmarks } from './routes.js';
import { sizeBenchmarks } from './sizes.js';

export const benchmarks: Benchmark[] = [
  ...matcherBenchmarks,
  ...indexBenchmarks,
  ...rankingBenchmarks,
  ...cityBenchmarks,
  ...routeBenchmarks,
  ...sizeBenchmarks,
];
