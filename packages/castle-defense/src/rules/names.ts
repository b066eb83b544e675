import { LIMITS, describeLimit, exceedsLength, hasControl, quote } from '@linkworks/engine-kit';

export interface NameFault {
  readonly code: 'INVALID_NAME' | 'LIMIT_EXCEEDED';
  /** The rest of a sentence whose subject is the name, such as "must be one word". */
  readonly problem: string;
}

/** Why this cannot be a name, or `undefined` if it can. */
export function faultOfName(name: string): NameFault | undefined {
  if (exceedsLength(name, LIMITS.nameCharacters)) {
    const limit = describeLimit(LIMITS.nameCharacters, 'characters');
    return { code: 'LIMIT_EXCEEDED', problem: `is over the limit of ${limit}: ${quote(name)}` };
  }
  if (name === '' || /\s/.test(name) || hasControl(name)) {
    const expected = 'one word, with no white space or control character';
    return { code: 'INVALID_NAME', problem: `must be ${expected}, got ${quote(name)}` };
  }
  return undefined;
}
