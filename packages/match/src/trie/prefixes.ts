import { codeAt, compare, END, widthOf } from '../code-points.js';
import { caseTable } from '../letters/cases.js';
import { abbreviate } from './abbreviations.js';
import type { Branch } from './nodes.js';

/** The items whose key begins a text, each once: by their longest such key, then in trie order. */
export function listPrefixes<T>(root: Branch<T>, text: string, ignoreCase: boolean): T[] {
  const cases = ignoreCase ? caseTable().formsOf : undefined;
  const found: { key: string; item: T }[] = [];

  /** All the cases of a letter are equally wide, so an offset in the key is also one in the text. */
  function beginsText(key: string, from: number): boolean {
    const last = key.length - 1;
    // Neighbouring keys tend to start alike, so the last character rules out most of them at once.
    if (!cases && key[last] !== text[last]) return false;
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
  if (cases) {
    found.sort(({ key: a }, { key: b }) => a.length - b.length || compare(a, b, 0));
  }

  // Deleting an item that was found at a shorter key moves it to the end of the Map.
  const lengths = new Map<T, number>();
  for (const { key, item } of found) {
    if (lengths.get(item) !== key.length) lengths.delete(item);
    lengths.set(item, key.length);
  }
  return [...lengths.keys()];
}
