import { codeAt, END, precedes, widthOf } from '../code-points.js';
import { caseTable } from '../letters/cases.js';
import { abbreviate } from './abbreviations.js';
import type { Branch } from './nodes.js';

/** An item, and one of its keys that begins the text. */
interface Found<T> {
  readonly key: string;
  readonly item: T;
}

/** Finds the keys that begin a text: shortest first, and then in the trie's order. */
export function findPrefixes<T>(root: Branch<T>, text: string, ignoreCase: boolean): Found<T>[] {
  const cases = ignoreCase ? caseTable().formsOf : undefined;
  const found: Found<T>[] = [];

  /** All the cases of a letter are equally wide, so an offset in the key is also one in the text. */
  function beginsText(key: string, from: number): boolean {
    if (key.length > text.length) return false;
    for (let offset = from; offset < key.length;) {
      const code = codeAt(key, offset);
      const wanted = codeAt(text, offset);
      if (code !== wanted && !cases?.get(wanted)?.includes(code)) return false;
      offset += widthOf(code);
    }
    return true;
  }

  const branches = [root];
  for (const branch of branches) {
    const depth = branch.prefix.length;
    const next = codeAt(text, depth);
    // A prefix's abbreviation is the text's, cut short, so it has no bit that the text's lacks.
    const forbiddenBits = cases ? 0 : ~abbreviate(text, depth);
    let lastSlot = -1;
    for (const code of [END, ...(cases?.get(next) ?? [next])]) {
      const slot = branch.slotOf(code);
      if (slot === lastSlot) continue;
      lastSlot = slot;
      const child = branch.children[slot]!;
      if (child.kind === 'branch') {
        if (beginsText(child.prefix, depth)) branches.push(child);
      } else if (child.kind === 'bucket') {
        const { abbreviations, keys, items } = child;
        for (let i = 0; i < keys.length; i++) {
          if ((abbreviations[i]! & forbiddenBits) === 0 && beginsText(keys[i]!, depth)) {
            found.push({ key: keys[i]!, item: items[i]! });
          }
        }
      } else {
        for (let link = child.first; link; link = link.next) {
          found.push({ key: child.key, item: link.item });
        }
      }
    }
  }
  // With one spelling there is one path down the trie, which meets the keys in order.
  return cases ? found.sort((a, b) => compareKeys(a.key, b.key)) : found;
}

/** Gives each item of `findPrefixes` once, in the place of its longest key. */
export function atLongestKeys<T>(found: Found<T>[]): T[] {
  const lengths = new Map<T, number>();
  for (const { key, item } of found) {
    if (lengths.get(item) !== key.length) lengths.delete(item);
    lengths.set(item, key.length);
  }
  return [...lengths.keys()];
}

function compareKeys(a: string, b: string): number {
  if (a === b) return 0;
  return a.length - b.length || (precedes(a, b, 0) ? -1 : 1);
}
