/** The length in code points. A lone surrogate is one. */
export function countCodePoints(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i += text.codePointAt(i)! > 0xffff ? 2 : 1) count++;
  return count;
}

/** Whether the text has more than `limit` code points. Costs at most O(limit). */
export function exceedsLength(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || countCodePoints(text) > limit);
}

/** Whether the text holds a C0 or C1 control character, or DEL, which a terminal would act on. */
export function hasControl(text: string): boolean {
  return /\p{Cc}/u.test(text);
}
