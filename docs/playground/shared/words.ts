const MAX_LISTED = 6;

export const numeral = (value: number): string => value.toLocaleString('en-US');

/** "1 dot", "2 dots". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** "A, B and C", or the first few "and 9 more". */
export function listed(names: readonly string[]): string {
  const more = names.length > MAX_LISTED ? [`${numeral(names.length - MAX_LISTED)} more`] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, MAX_LISTED), ...more]);
}
