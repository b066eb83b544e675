/**
 * Why a call was refused.
 *
 * - `FOREIGN_NODE`: the handle was removed, belongs to another list, or was made by no list.
 * - `REORDERED`: the list was reordered during a loop, or changed by its own comparator or key
 *   function.
 * - `DUPLICATE_KEY`: the keyed list already has a value with that key.
 * - `NO_KEY`: the keyed list has no value with that key.
 * - `INVALID_ARGUMENT`: an argument has the wrong type, a list was asked to take from itself or
 *   from another copy of the package, or an empty list was reduced with no initial value.
 */
export type ListErrorCode =
  'FOREIGN_NODE' | 'REORDERED' | 'DUPLICATE_KEY' | 'NO_KEY' | 'INVALID_ARGUMENT';

/**
 * What a list throws when it refuses a call. The refused call has changed nothing.
 *
 * @example
 * ```ts
 * import { LinkedList, type ListError } from '@linkworks/list';
 *
 * const list = new LinkedList<string>();
 * const node = list.push('once');
 * list.remove(node);
 * try {
 *   list.remove(node);
 * } catch (error) {
 *   console.log((error as ListError).code); // => FOREIGN_NODE
 * }
 * ```
 */
export class ListError extends Error {
  /** The same in every build, however the class is renamed by a minifier. */
  override readonly name = 'ListError';
  /** Test this rather than `instanceof`: the ESM and CommonJS builds have a class each. */
  declare readonly code: ListErrorCode;

  /** `code` is for programs, and `message` for people. */
  constructor(code: ListErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const QUOTED_LENGTH = 60;

/** Formats a value for a message: short, with controls escaped, and without calling its methods. */
export function quote(value: unknown): string {
  if (Object(value) === value) return `[${typeof value}]`;
  const text = typeof value === 'bigint' ? `${value}n` : String(value);
  const shown = text
    .slice(0, QUOTED_LENGTH)
    .replace(
      /[\p{C}\p{Zl}\p{Zp}]/gu,
      (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
    );
  const brief = text.length > QUOTED_LENGTH ? `${shown}...` : shown;
  return typeof value === 'string' ? `"${brief}"` : brief;
}

export function invalidArgument(expected: string, value: unknown): ListError {
  return new ListError('INVALID_ARGUMENT', `Expected ${expected}, got ${quote(value)}`);
}

/** The error for an `other` whose nodes cannot be moved to `list`. */
export function notAnotherList(other: unknown, list: object): ListError {
  const kind = (other as { [Symbol.toStringTag]?: unknown } | null)?.[Symbol.toStringTag];
  let got = kind === 'KeyedList' ? 'a KeyedList' : quote(other);
  if (other === list) got = 'this list itself';
  else if (kind === 'LinkedList') {
    got = 'one from another copy of this package (ESM and CommonJS are two), or a Proxy of one';
  }
  return new ListError('INVALID_ARGUMENT', `Expected another LinkedList, got ${got}`);
}
