export { autotestCommand } from './command.js';
export { firstDifference, linesOf } from './judge.js';
export {
  textOf,
  type Difference,
  type Input,
  type OutputLine,
  type Random,
  type Stage,
} from './stage.js';
