/**
 * Why a call was refused.
 *
 * - `INVALID_PATTERN`: a `[` is never closed, or a glob has an unknown class name or a final `\`.
 * - `LIMIT_EXCEEDED`: a pattern has more than 65,536 characters.
 * - `INVALID_ARGUMENT`: an argument, an option, or an item's key or rank is of the wrong kind, or
 *   a search's `filter` edits the index.
 */
export type PatternErrorCode = 'INVALID_PATTERN' | 'LIMIT_EXCEEDED' | 'INVALID_ARGUMENT';

/**
 * The error behind every refusal in this package. Test its `code`: the ESM and CommonJS builds
 * each have their own copy of the class, so `instanceof` can miss.
 *
 * @example
 * ```ts
 * import { compile, type PatternError } from '@linkworks/match';
 *
 * try {
 *   compile('Orc[1-3');
 * } catch (error) {
 *   const { code, position } = error as PatternError;
 *   console.log(code, position); // => INVALID_PATTERN 3
 * }
 * ```
 */
export class PatternError extends Error {
  /** The same in every build, minified or not. */
  override readonly name = 'PatternError';
  /** The cause, for programs. Codes are stable; the wording of `message` is not. */
  readonly code: PatternErrorCode;
  /**
   * For `INVALID_PATTERN`, the string index of the `[` or `\` at fault. It counts UTF-16 units from
   * 0, as `slice` and `setSelectionRange` do, so `pattern[position]` is that character.
   */
  declare readonly position?: number;

  /** Makes an error with the given cause and, for a malformed pattern, the place. */
  constructor(code: PatternErrorCode, message: string, details?: { position?: number }) {
    super(message);
    this.code = code;
    if (details?.position !== undefined) this.position = details.position;
  }
}

export function malformed(
  pattern: string,
  fault: string,
  position: number,
  advice: string,
): PatternError {
  const message = `pattern ${quote(pattern)} has ${fault} at position ${position}: ${advice}`;
  return new PatternError('INVALID_PATTERN', message, { position });
}

/** @param escaped - How the pattern's syntax writes a literal `[`. */
export function unclosedClass(pattern: string, position: number, escaped: string): PatternError {
  const advice = `close it with ], or write ${escaped} for a literal [`;
  return malformed(pattern, 'an unclosed [', position, advice);
}

const QUOTED_LENGTH = 40;
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Shows a value in a message: briefly, safely for a terminal, and without running its code. */
export function quote(value: unknown): string {
  switch (typeof value) {
    case 'string': {
      const shown = JSON.stringify(value.slice(0, QUOTED_LENGTH)).replace(
        UNPRINTABLE,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
      return value.length > QUOTED_LENGTH ? `${shown}...` : shown;
    }
    case 'object':
      if (value === null) return 'null';
      return Array.isArray(value) ? 'an array' : 'an object';
    case 'function':
    case 'symbol':
    case 'bigint':
      return `a ${typeof value}`;
    default:
      return String(value);
  }
}
