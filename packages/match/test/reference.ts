// A slow and obvious matcher that shares nothing with the real one. It leaves case to the RegExp
// engine, whose `iu` flags are an independent implementation of Unicode's simple case folding.
import type { MatchOptions } from '../src/index.js';

type Range = [low: number, high: number];

export const codesOf = (text: string) => Array.from(text, (char) => char.codePointAt(0)!);

function rangesOf(body: string): Range[] {
  const codes = codesOf(body);
  const ranges: Range[] = [];
  const inRange = new Set<number>();
  for (let i = 1; i < codes.length - 1; i++) {
    if (codes[i] !== 0x2d || inRange.has(i)) continue;
    ranges.push([codes[i - 1]!, codes[i + 1]!]);
    for (const used of [i - 1, i, i + 1]) inRange.add(used);
  }
  const singles = codes.filter((_, i) => !inRange.has(i)).map((code): Range => [code, code]);
  return [...ranges, ...singles].filter(([low, high]) => low <= high);
}

function itemsOf(pattern: string) {
  return [...pattern.matchAll(/\[([^\]]*)\]|[^]/gu)];
}

export function unclosedAt(pattern: string): number | undefined {
  return itemsOf(pattern).find(([item]) => item === '[')?.index;
}

export function referenceTest(pattern: string, { ignoreCase, whole }: MatchOptions = {}) {
  const items = itemsOf(pattern).map(([item, body]) => {
    const ranges = rangesOf(body ?? item);
    const members = ranges.map((range) => range.map((c) => `\\u{${c.toString(16)}}`).join('-'));
    return new RegExp(`^[${members.join('')}]$`, ignoreCase ? 'iu' : 'u');
  });
  return (text: string): boolean => {
    const characters = [...text];
    if (whole ? characters.length !== items.length : characters.length < items.length) return false;
    return items.every((item, i) => item.test(characters[i]!));
  };
}

/** A stable sort by code point: six hexadecimal digits for each sort as the numbers do. */
export function sortedByKey<T>(items: Iterable<T>, key: (item: T) => string): T[] {
  const digits = (code: number) => code.toString(16).padStart(6, '0');
  return Array.from(items, (item) => ({ item, order: codesOf(key(item)).map(digits).join('') }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ item }) => item);
}
