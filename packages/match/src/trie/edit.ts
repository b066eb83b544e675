import { codeAt, divergence, END, firstAtLeast } from '../code-points.js';
import { Branch, Bucket, type TrieNode } from './nodes.js';
import { SameKeyLeaf } from './same-key-leaf.js';

const BUCKET_CAPACITY = 128;

export function emptyTrie<T>(): Branch<T> {
  return new Branch('', END, new Bucket<T>(0));
}

/** Adds an item that the trie does not hold under this key. Either all items have a rank or none. */
export function insert<T>(root: Branch<T>, key: string, item: T, rank?: number): void {
  for (let branch = root; ;) {
    branch.size++;
    if (rank !== undefined && rank > branch.maxRank) branch.maxRank = rank;
    const depth = branch.prefix.length;
    const slot = ensureSlot(branch, codeAt(key, depth));
    const child = branch.children[slot]!;
    if (child.kind === 'branch') {
      branch = branch.children[slot] = splitPrefix(child, key, depth);
    } else if (child.kind === 'bucket') {
      child.add(key, item, rank);
      if (child.size > BUCKET_CAPACITY) burst(branch, slot, child);
      return;
    } else {
      child.add(item, rank);
      return;
    }
  }
}

/** Removes an item that the trie holds under this key, and the nodes that held nothing else. */
export function remove<T>(root: Branch<T>, key: string, item: T): void {
  // An index with no ranks has no `maxRank` to correct, and does not record the path.
  const path: Branch<T>[] | undefined = root.maxRank > -Infinity ? [] : undefined;
  let node: TrieNode<T> | undefined = root;
  while (node?.kind === 'branch') {
    const branch: Branch<T> = node;
    path?.push(branch);
    branch.size--;
    const slot = branch.slotOf(codeAt(key, branch.prefix.length));
    node = branch.children[slot]!;
    if (node.size === 1) {
      branch.starts.splice(slot, 1);
      branch.children.splice(slot, 1);
      node = undefined;
    }
  }
  if (node?.kind === 'bucket') node.delete(key, item);
  else node?.delete(item);

  // Correct `maxRank` from the end of the path upwards, until one is unchanged.
  for (let branch; (branch = path?.pop());) {
    let highest = -Infinity;
    for (const { maxRank } of branch.children) {
      if (maxRank === branch.maxRank) return;
      highest = Math.max(highest, maxRank);
    }
    branch.maxRank = highest;
  }
}

/** The slot of the child that covers `code`. If none does, a bucket is widened or made for it. */
function ensureSlot<T>(branch: Branch<T>, code: number): number {
  const { starts, children } = branch;
  const slot = branch.slotOf(code);
  if (slot >= 0 && (starts[slot] === code || children[slot]?.kind === 'bucket')) return slot;

  if (children[slot + 1]?.kind === 'bucket') starts[slot + 1] = code;
  else branch.insertChild(slot + 1, code, new Bucket<T>(branch.prefix.length));
  return slot + 1;
}

/**
 * Gives the branch itself if the key begins with its prefix. Otherwise it gives a new parent for
 * the branch, whose prefix is the part that the two share.
 */
function splitPrefix<T>(branch: Branch<T>, key: string, from: number): Branch<T> {
  const { prefix } = branch;
  const shared = divergence(prefix, key, from);
  if (shared === prefix.length) return branch;
  return new Branch(prefix.slice(0, shared), codeAt(prefix, shared), branch);
}

/** Breaks up a bucket that is one item over its capacity. */
function burst<T>(parent: Branch<T>, slot: number, bucket: Bucket<T>): void {
  const { depth, keys, items, ranks, size } = bucket;
  const codes = keys.map((key) => codeAt(key, depth));
  const first = codes[0]!;

  if (first !== codes[size - 1]) {
    // Cut near the middle, but never between two keys with the same code point.
    const middle = codes[size >> 1]!;
    const cut = firstAtLeast(codes, middle === first ? middle + 1 : middle);
    const slice = (start: number, end: number): Bucket<T> =>
      new Bucket(depth, keys.slice(start, end), items.slice(start, end), ranks?.slice(start, end));
    parent.children[slot] = slice(0, cut);
    parent.insertChild(slot + 1, codes[cut]!, slice(cut, size));
  } else if (first === END) {
    parent.children[slot] = new SameKeyLeaf(parent.prefix, items, ranks);
  } else {
    const prefix = keys[0]!.slice(0, divergence(keys[0]!, keys[size - 1]!, depth));
    const deeper = new Bucket(prefix.length, keys, items, ranks);
    const branch = new Branch(prefix, END, deeper);
    parent.starts[slot] = first;
    parent.children[slot] = branch;
    // After the whole shared prefix the keys differ or end, so this recurses only once.
    burst(branch, 0, deeper);
  }
}
