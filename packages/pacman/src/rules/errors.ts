import { createChecks, type MakeError } from '@linkworks/engine-kit';

/**
 * Why a call was refused.
 *
 * - `INVALID_ARGUMENT`: a value of the wrong type, or one that names nothing.
 * - `INVALID_LEVEL`: a level that the rules could not have built.
 * - `INVALID_LAYOUT`: text that is not a layout, or a level that a layout cannot hold.
 * - `INVALID_SNAPSHOT`: a snapshot that is damaged, impossible, foreign or too new.
 * - `LIMIT_EXCEEDED`: something is too large. The message names the limit.
 * - `OFF_MAP`: a position or a floor that the level does not have.
 * - `DIAGONAL_WALL`: a wall whose ends share neither a row nor a column.
 * - `ON_STAIRCASE`: an attempt to replace a staircase.
 * - `ILLEGAL_MOVE`: a ghost was steered into a wall.
 * - `GAME_OVER`: a move after the end, or a finished game given to `createEnv`.
 */
export type PacmanErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_LEVEL'
  | 'INVALID_LAYOUT'
  | 'INVALID_SNAPSHOT'
  | 'LIMIT_EXCEEDED'
  | 'OFF_MAP'
  | 'DIAGONAL_WALL'
  | 'ON_STAIRCASE'
  | 'ILLEGAL_MOVE'
  | 'GAME_OVER';

/**
 * The only error that this package throws. The call that threw it changed nothing.
 *
 * @example
 * ```ts
 * import { LevelBuilder, type PacmanError } from '@linkworks/pacman';
 *
 * try {
 *   new LevelBuilder().apple(8, 0);
 * } catch (error) {
 *   console.log((error as PacmanError).code); // => OFF_MAP
 * }
 * ```
 */
export class PacmanError extends Error {
  /** The same in every build, however the class was minified. */
  override readonly name = 'PacmanError';
  /** Test this in place of `instanceof`, which fails between the ESM and CJS builds. */
  readonly code: PacmanErrorCode;
  /** The bad field of a refused snapshot, such as `ghosts[2].row`. */
  declare readonly path?: string;

  /** Makes an error whose message quotes the bad value and says what was expected. O(1). */
  constructor(
    code: PacmanErrorCode,
    message: string,
    details?: {
      /** The bad field of a refused snapshot. */
      path?: string;
    },
  ) {
    super(message);
    this.code = code;
    if (details?.path !== undefined) this.path = details.path;
  }
}

export const makeError: MakeError = (code, message, details) =>
  new PacmanError(code, message, details);

export const check = /* @__PURE__ */ createChecks(makeError);
