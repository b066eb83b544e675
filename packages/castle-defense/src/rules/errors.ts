import { createChecks, type MakeError } from '@linkworks/engine-kit';

/**
 * Why a call was refused.
 *
 * - `NO_LOCATION`: no location has that name.
 * - `INVALID_STAT`: a new HP, power or uses, or a repair, is below 1; or a number or a result is
 *   not a safe integer.
 * - `INVALID_NAME`: a new name is empty, or holds white space or a control character.
 * - `DUPLICATE_NAME`: another location, or another enemy still in the realm, has that name.
 * - `INVALID_PLACEMENT`: a tower would stand after the Lair, or be built on what is not a land.
 * - `INVALID_PATTERN`: a search term has an unclosed `[`.
 * - `INVALID_SNAPSHOT`: a snapshot is damaged, impossible, from another game or from a newer release.
 * - `INVALID_ARGUMENT`: an argument has the wrong type.
 * - `LIMIT_EXCEEDED`: a name, a search term, a realm or an output is too large.
 */
export type RealmErrorCode =
  | 'NO_LOCATION'
  | 'INVALID_STAT'
  | 'INVALID_NAME'
  | 'DUPLICATE_NAME'
  | 'INVALID_PLACEMENT'
  | 'INVALID_PATTERN'
  | 'INVALID_SNAPSHOT'
  | 'INVALID_ARGUMENT'
  | 'LIMIT_EXCEEDED';

/**
 * The one error that this package throws. The realm is as it was before the call.
 *
 * Test `code` in preference to `instanceof`: the ESM and CommonJS builds each have their own class.
 *
 * @example
 * ```ts
 * import { Realm, type RealmError } from '@linkworks/castle-defense';
 *
 * try {
 *   new Realm().applyBuff('Orc[0-9', 'hp', 5);
 * } catch (error) {
 *   const { code, position } = error as RealmError;
 *   console.log(code, position); // => INVALID_PATTERN 3
 * }
 * ```
 */
export class RealmError extends Error {
  /** The same in every build, minified or not. */
  override readonly name = 'RealmError';
  /** The cause, for programs. The message is for people, and its wording may change. */
  readonly code: RealmErrorCode;
  /** For a refused snapshot, its bad field, such as `locations[2].enemies[0].hp`. */
  declare readonly path?: string;
  /** For `INVALID_PATTERN`, where the unclosed `[` is in the search term, from 0. */
  declare readonly position?: number;

  /** Sets `path` and `position` only where `details` has them. O(1). */
  constructor(
    code: RealmErrorCode,
    message: string,
    details: {
      /** A snapshot's bad field. */
      path?: string | undefined;
      /** The index of the fault in a search term. */
      position?: number | undefined;
    } = {},
  ) {
    super(message);
    this.code = code;
    if (details.path !== undefined) this.path = details.path;
    if (details.position !== undefined) this.position = details.position;
  }
}

export const makeError: MakeError = (code, message, details) =>
  new RealmError(code, message, details);

export const check = /* @__PURE__ */ createChecks(makeError);
