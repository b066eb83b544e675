import {
  openConsole,
  runToEnd,
  type ConsoleResult,
  type GameConsole,
} from '@linkworks/engine-kit/text';
import { makeError } from '../rules/errors.js';
import type { RealmSnapshot } from '../rules/types.js';
import { createProgram, type ConsoleOptions } from './program.js';

/**
 * Starts the console program, to be fed input piece by piece. A command runs when its line ends.
 * Starting costs O(the snapshot's size), and each command costs what its `Realm` method does.
 *
 * @throws `INVALID_ARGUMENT`, `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED` for bad options. Bad input
 * never throws: it is reported in the output.
 *
 * @example
 * ```ts
 * import { createConsole } from '@linkworks/castle-defense/text';
 *
 * const game = createConsole();
 * game.write('Field\n\ne Castle Orc 30\n');
 * console.log(game.write('d\n').stdout.split('\n')[0]);
 * // => The towers attack the enemies of the Realm... 0 were hit!
 * console.log(game.snapshot()?.defense); // => 70
 * ```
 */
export function createConsole(options?: ConsoleOptions): GameConsole<RealmSnapshot> {
  return openConsole(createProgram(options), makeError);
}

/**
 * Runs the console program on a whole script, as the executable would on a pipe. O(input + output),
 * plus what each command's `Realm` method costs.
 *
 * @throws `INVALID_ARGUMENT` or `INVALID_SNAPSHOT` for bad arguments, and `LIMIT_EXCEEDED` if the
 * snapshot or the output is too large.
 *
 * @example
 * ```ts
 * import { runConsole } from '@linkworks/castle-defense/text';
 *
 * const { stderr, status } = runConsole('Field\n\ne Lair Orc 5\ne Field Orc 9\nq\n');
 * console.log(stderr.trim()); // => line 4: Another enemy is already named "Orc"
 * console.log(status); // => 0
 * ```
 */
export function runConsole(input: string, options?: ConsoleOptions): ConsoleResult<RealmSnapshot> {
  return runToEnd(createProgram(options), input, makeError);
}
