export { autotestCommand } from './command.js';
export { firstDifference, linesOf } from './judge.js';
export type { Random } from './random.js';
export { textOf, type Difference, type Input, type OutputLine, type Stage } from './stage.js';
