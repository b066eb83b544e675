export interface Named {
  readonly name: string;
}

export const nameOf = ({ name }: Named): string => name;

/** Code-point order. JavaScript's `<` compares UTF-16 units, and so puts 😀 before Ａ (U+FF21). */
export function compareNames({ name: a }: Named, { name: b }: Named): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const difference = a.codePointAt(i)! - b.codePointAt(i)!;
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}
