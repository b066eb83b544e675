import { createChecks, type Checks, type MakeError } from '@linkworks/engine-kit';

/**
 * Why a call failed.
 *
 * - `INVALID_ARGUMENT`: a value has the wrong type or is out of range.
 * - `INVALID_NAME`: a name is empty or holds a control character.
 * - `NOTHING_IN_REACH`: no id lies below an exploration's factor, so no draw could ever match.
 * - `INVALID_SNAPSHOT`: a snapshot is damaged, impossible, another game's or too new.
 * - `INVALID_ENCODING`: a file's bytes are not text in the encoding used.
 * - `INVALID_FILE`: a file is not a readable table or JSON document.
 * - `MISSING_COLUMN`: a file has no column for a field that is needed.
 * - `AMBIGUOUS_FILE`: a file can be read in two ways; the message says how to settle it.
 * - `LIMIT_EXCEEDED`: the message names the limit.
 */
export type PokedexErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_NAME'
  | 'NOTHING_IN_REACH'
  | 'INVALID_SNAPSHOT'
  | 'INVALID_ENCODING'
  | 'INVALID_FILE'
  | 'MISSING_COLUMN'
  | 'AMBIGUOUS_FILE'
  | 'LIMIT_EXCEEDED';

/**
 * What every entry of this package throws. The call that threw has changed nothing. Test `code`
 * rather than `instanceof`: the ESM and CommonJS builds each have their own class.
 *
 * @example
 * ```ts
 * import { Pokedex, type PokedexError } from '@linkworks/pokedex';
 *
 * try {
 *   new Pokedex().add({ id: 1, name: '', types: ['grass'] });
 * } catch (error) {
 *   console.log((error as PokedexError).code); // => INVALID_NAME
 * }
 * ```
 */
export class PokedexError extends Error {
  /** The same in every build, however the class is minified. */
  override readonly name = 'PokedexError';
  /** The reason, for programs. Messages are for people, and may be reworded. */
  readonly code: PokedexErrorCode;
  /** The bad field of a refused snapshot, such as `entries[2].id`. */
  declare readonly path?: string;

  /** Makes an error with a reason, a message and, for a snapshot, the bad field. */
  constructor(
    code: PokedexErrorCode,
    message: string,
    details?: {
      /** The bad field of a snapshot. */
      path?: string;
    },
  ) {
    super(message);
    this.code = code;
    if (details?.path !== undefined) this.path = details.path;
  }
}

export const makeError: MakeError = (code, message, details) =>
  new PokedexError(code, message, details);

export const check: Checks = /* @__PURE__ */ createChecks(makeError);
