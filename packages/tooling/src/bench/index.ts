export { median } from './measure.js';
export { nodeProcess } from './node-process.js';
export { Random } from '../random.js';
export type { Benchmark, Contender } from './types.js';
export { ROOT, SHARED } from '../workspace.js';
