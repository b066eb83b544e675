import type { Benchmark } from '@linkworks/tooling/bench';
import { matcherBenchmarks } from './matcher.js';
import { indexBenchmarks } from './prefix-index.js';

export const benchmarks: Benchmark[] = [...matcherBenchmarks, ...indexBenchmarks];
