import { checkString } from './arguments.js';
import { type MatchOptions, readSettings } from './options.js';

/**
 * Makes a pattern in the given syntax that stands for exactly this text, such as what a user typed.
 * In a glob, each `*`, `?`, `[` and `\` gets a backslash. The result belongs outside a class, and
 * its own length counts towards a pattern's limit. Takes O(length).
 *
 * @throws {@link PatternError} `INVALID_ARGUMENT` if `text` is not a string, or for a wrong option.
 *
 * @example
 * ```ts
 * import { escapePattern } from '@linkworks/match';
 *
 * console.log(escapePattern('Why?', { syntax: 'glob' })); // => Why\?
 * ```
 */
export function escapePattern(text: string, options?: Pick<MatchOptions, 'syntax'>): string;
/**
 * Makes a pattern in the default syntax that stands for exactly this text: each `[` becomes `[[]`.
 * It can be handed straight to `Array.prototype.map`. Takes O(length).
 *
 * @throws {@link PatternError} `INVALID_ARGUMENT` if `text` is not a string.
 *
 * @example
 * ```ts
 * import { escapePattern, matchesPrefix } from '@linkworks/match';
 *
 * const pattern = escapePattern('[draft] v') + '[1-3]';
 * console.log(pattern); // => [[]draft] v[1-3]
 * console.log(matchesPrefix(pattern, '[draft] v2 of the map')); // => true
 * ```
 */
export function escapePattern(text: string): string;
export function escapePattern(text: string, options?: MatchOptions | number): string {
  checkString('text', text);
  // As a callback of `map` or `replace`, this gets extra arguments that are not options.
  const isCallback = typeof options === 'number' || arguments.length > 2;
  const { syntax } = readSettings(isCallback ? undefined : options);
  return syntax === 'glob' ? text.replace(/[*?[\\]/g, '\\$&') : text.replaceAll('[', '[[]');
}
