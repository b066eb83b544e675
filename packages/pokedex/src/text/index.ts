/**
 * A Pokedex as text: the three print formats, and the console program that uses them.
 *
 * @packageDocumentation
 */
export type { ConsoleOutput, ConsoleResult, GameConsole } from '@linkworks/engine-kit/text';
export { createConsole, runConsole } from './console.js';
export {
  formatCurrent,
  formatEvolutions,
  formatList,
  type Dialect,
  type FormatOptions,
} from './format.js';
export type { ConsoleOptions } from './program.js';
