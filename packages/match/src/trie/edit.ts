import { codeAt, divergence, END, firstAtLeast } from '../code-points.js';
import { Branch, Bucket, Crowd } from './nodes.js';

export const BUCKET_CAPACITY = 32;

export function emptyTrie<T>(): Branch<T> {
  return new Branch<T>('', [], [], 0);
}

/** Adds an item that the trie does not hold. */
export function insert<T>(root: Branch<T>, key: string, item: T): void {
  for (let branch = root; ;) {
    branch.size++;
    const depth = branch.prefix.length;
    const slot = claimSlot(branch, codeAt(key, depth));
    const child = branch.children[slot]!;
    if (child instanceof Branch) {
      branch = branch.children[slot] = admit(child, key, depth);
    } else if (child instanceof Bucket) {
      child.add(key, item, depth);
      if (child.size > BUCKET_CAPACITY) burst(branch, slot, child);
      return;
    } else {
      child.add(item);
      return;
    }
  }
}

/** Removes an item that the trie holds under this key, and the nodes that held nothing else. */
export function remove<T>(root: Branch<T>, key: string, item: T): void {
  for (let branch = root; ;) {
    branch.size--;
    const slot = branch.slotOf(codeAt(key, branch.prefix.length));
    const child = branch.children[slot]!;
    if (child.size === 1) return branch.removeChild(slot);
    if (!(child instanceof Branch)) return child.delete(item);
    branch = child;
  }
}

/** The slot of the child that covers `code`. If none does, a bucket is widened or made for it. */
function claimSlot<T>(branch: Branch<T>, code: number): number {
  const { starts, children } = branch;
  const slot = branch.slotOf(code);
  if (slot >= 0 && (starts[slot] === code || children[slot] instanceof Bucket)) return slot;

  if (children[slot + 1] instanceof Bucket) starts[slot + 1] = code;
  else branch.insertChild(slot + 1, code, new Bucket<T>([], []));
  return slot + 1;
}

/** The branch itself if the key has its prefix, or else a new parent that forks where they part. */
function admit<T>(branch: Branch<T>, key: string, from: number): Branch<T> {
  const { prefix, size } = branch;
  const shared = divergence(prefix, key, from);
  if (shared === prefix.length) return branch;
  return new Branch(prefix.slice(0, shared), [codeAt(prefix, shared)], [branch], size);
}

/** Breaks up a bucket that is one item over its capacity. */
function burst<T>(parent: Branch<T>, slot: number, bucket: Bucket<T>): void {
  const { keys, size } = bucket;
  const depth = parent.prefix.length;
  const codes = keys.map((key) => codeAt(key, depth));
  const first = codes[0]!;

  if (first !== codes[size - 1]) {
    // Cut near the middle, but never between two keys with the same code point.
    const middle = codes[size >> 1]!;
    const cut = firstAtLeast(codes, middle === first ? middle + 1 : middle);
    parent.insertChild(slot + 1, codes[cut]!, bucket.splitAt(cut));
  } else if (first === END) {
    parent.children[slot] = new Crowd(bucket.items);
  } else {
    const prefix = keys[0]!.slice(0, divergence(keys[0]!, keys[size - 1]!, depth));
    const branch = new Branch(prefix, [END], [bucket], size);
    parent.starts[slot] = first;
    parent.children[slot] = branch;
    // Past all that they share, the keys differ or end, so this goes no deeper.
    burst(branch, 0, bucket);
  }
}
