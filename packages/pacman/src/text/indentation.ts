const isWalled = (text: string): boolean => text.startsWith('%') && text.endsWith('%');

/**
 * How many leading characters of each row of a layout are indentation. Leading spaces may also be
 * bare floor, so they count as indentation in only two cases:
 *
 * - The maze has a wall in each corner. The margin that all its rows share is indentation.
 * - A row starts with a wall and is full width without its leading spaces. They are all indentation.
 *
 * @param rows - At least one, each without its trailing white space.
 */
export function indentsOf(rows: readonly string[]): number[] {
  const texts = rows.map((row) => row.trimStart());
  const leads = rows.map((row, n) => row.length - texts[n]!.length);
  const top = texts[0]!;
  const hasCorners = isWalled(top) && isWalled(texts.at(-1)!);
  const margin = hasCorners ? Math.min(...leads) : 0;
  const isTopWidest = hasCorners && texts.every((text) => text.length <= top.length);
  const width = isTopWidest ? top.length : rows[0]!.length - margin;
  return texts.map((text, n) =>
    text.startsWith('%') && text.length >= width ? leads[n]! : margin,
  );
}
