/**
 * Pacman as text: drawn maps, `.lay` layout files and the console program.
 *
 * @packageDocumentation
 */

export type { ConsoleOutput, ConsoleResult, GameConsole } from '@linkworks/engine-kit/text';
export { createConsole, runConsole } from './console.js';
export { formatLayout } from './format-layout.js';
export { formatMap } from './format-map.js';
export { parseLayout } from './parse-layout.js';
export type { ConsoleOptions } from './program.js';
