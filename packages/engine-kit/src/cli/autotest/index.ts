export { autotestCommand } from './command.js';
export { textOf, type Input, type Random, type Stage } from './stage.js';
