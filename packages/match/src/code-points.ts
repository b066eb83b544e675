/** Stands for "no more text". It is below every code point, so `ab` sorts before `abc`. */
export const END = -1;

/** The code point that starts at a UTF-16 offset, or `END`. A lone surrogate is a code point. */
export function codeAt(text: string, offset: number): number {
  if (offset >= text.length) return END;
  // In V8, charCodeAt is much faster than codePointAt, which only a surrogate needs.
  const unit = text.charCodeAt(offset);
  return unit < 0xd800 ? unit : text.codePointAt(offset)!;
}

/** How many UTF-16 units a code point takes. */
export function widthOf(code: number): number {
  return code > 0xffff ? 2 : 1;
}

/** The offset of the first code point at which two texts differ. They must agree up to `from`. */
export function divergence(a: string, b: string, from: number): number {
  let offset = from;
  for (let code = codeAt(a, offset); code !== END && code === codeAt(b, offset);) {
    offset += widthOf(code);
    code = codeAt(a, offset);
  }
  return offset;
}

/** A comparator for code-point order. (`<` goes by UTF-16 unit, and puts 😀 before ！.) */
export function compare(a: string, b: string, from: number): number {
  const offset = divergence(a, b, from);
  return codeAt(a, offset) - codeAt(b, offset);
}

/** Binary search: the index of the first number that is `code` or more, or else the list's length. */
export function firstAtLeast(ascending: readonly number[], code: number): number {
  let index = 0;
  for (let span = ascending.length; span > 0;) {
    const half = (span + 1) >> 1;
    // Adds `half` if the number there is too low. The bit mask avoids a mispredicted branch.
    index += half & ((ascending[index + half - 1]! - code) >> 31);
    span -= half;
  }
  return index;
}
