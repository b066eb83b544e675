// Each of these asks the comparator everything before it touches a link, so one that throws or edits
// the list cannot leave it half done.
import { checkFunction } from './arguments.js';
import type { Chain } from './chain.js';
import type { Link, Node } from './node.js';

/** As for `Array.prototype.sort`: negative if `a` goes first, positive if `b` does, else a tie. */
export type Comparator<T> = (a: T, b: T) => number;

export function sort<T>(chain: Chain<T>, compare: Comparator<T>): void {
  checkFunction(compare);
  const { revision } = chain;
  const nodes: Node<T>[] = [];
  for (let node = chain.head; node; node = node.next) nodes.push(node);
  nodes.sort((a, b) => compare(a.value, b.value));
  chain.checkUnchanged(revision);

  chain.markReordered();
  let last: Link<T>;
  for (const node of nodes) chain.link(last, (last = node));
  chain.link(last, undefined);
}

export function insertSorted<T>(chain: Chain<T>, value: T, compare: Comparator<T>): Node<T> {
  checkFunction(compare);
  const { revision } = chain;
  let previous = chain.tail;
  while (previous && compare(previous.value, value) > 0) {
    chain.checkUnchanged(revision);
    previous = previous.previous;
  }
  chain.checkUnchanged(revision);
  return chain.insert(value, previous, previous ? previous.next : chain.head);
}

export function merge<T>(chain: Chain<T>, other: Chain<T>, compare: Comparator<T>): void {
  checkFunction(compare);
  const { revision } = chain;
  const otherRevision = other.revision;
  const takesRight = new Uint8Array(chain.size + other.size);
  let steps = 0;
  let left = chain.head;
  let right = other.head;
  for (; left && right; steps++) {
    if (compare(left.value, right.value) > 0) {
      takesRight[steps] = 1;
      right = right.next;
    } else {
      left = left.next;
    }
    chain.checkUnchanged(revision);
    other.checkUnchanged(otherRevision);
  }

  const leftTail = chain.tail;
  left = chain.head;
  right = other.head;
  chain.markReordered();
  chain.takeAll(other);
  if (steps === 0) return;
  let last: Link<T>;
  for (let step = 0; step < steps; step++) {
    const node = (takesRight[step] ? right : left)!;
    if (node === right) right = node.next;
    else left = node.next;
    chain.link(last, node);
    last = node;
  }
  // The side that did not run out is still linked up, and follows whole.
  if (right) {
    chain.link(last, right);
  } else {
    chain.link(last, left);
    chain.link(leftTail, undefined);
  }
}
