/**
 * Castle Defense as text: {@link formatRealm} draws a realm, and {@link createConsole} and
 * {@link runConsole} run the console program with no terminal attached.
 *
 * @packageDocumentation
 */
export type { ConsoleOutput, ConsoleResult, GameConsole } from '@linkworks/engine-kit/text';
export { createConsole, runConsole } from './console.js';
export { formatRealm } from './format.js';
export type { ConsoleOptions } from './program.js';
