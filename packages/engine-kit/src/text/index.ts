export {
  openConsole,
  runToEnd,
  type ConsoleOutput,
  type ConsoleResult,
  type GameConsole,
} from './console.js';
export type { Printer } from './printer.js';
export type { Program, Step } from './program.js';
export { BadToken, type Scanner } from './scanner.js';
