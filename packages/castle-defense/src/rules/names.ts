import { LIMITS, describeLimit, exceedsLength, hasControl, quote } from '@linkworks/engine-kit';

export interface Named {
  readonly name: string;
}

export interface NameFault {
  readonly code: 'INVALID_NAME' | 'LIMIT_EXCEEDED';
  /** Continues a sentence about the name. */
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

/** Code-point order. JavaScript's `<` compares UTF-16 units, and so puts 😀 before Ａ (U+FF21). */
export function byName({ name: a }: Named, { name: b }: Named): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const difference = a.codePointAt(i)! - b.codePointAt(i)!;
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}
