// Sorting, sorted insertion and merging. Each makes all its comparisons before it changes a link,
// so a comparator that throws or edits the list cannot leave the work half done.
import { checkFunction } from './arguments.js';
import type { Chain } from './chain.js';
import { Node, type Link } from './node.js';

/** As for `Array.prototype.sort`: negative if `a` goes first, positive if `b` does, else a tie. */
export type Comparator<T> = (a: T, b: T) => number;

export function sort<T>(chain: Chain<T>, compare: Comparator<T>): void {
  checkFunction(compare);
  const { revision, size } = chain;
  const nodes = new Array<Node<T>>(size);
  for (let node = chain.head, index = 0; node; node = node.next) nodes[index++] = node;
  const order = sortedOrder(
    nodes.map((node) => node.value),
    compare,
  );
  chain.checkUnchanged(revision);

  chain.markReordered();
  let last: Link<T>;
  for (let index = 0; index < size; index++) Node.link(chain, last, (last = nodes[order[index]!]));
  Node.link(chain, last, undefined);
}

/**
 * A stable merge sort of indices. Array's sort on nodes would read two nodes at each comparison.
 */
function sortedOrder<T>(values: T[], compare: Comparator<T>): number[] {
  const size = values.length;
  let from = values.map((_, index) => index);
  let to = from.slice();
  for (let width = 1; width < size; width *= 2) {
    for (let out = 0; out < size;) {
      const middle = Math.min(out + width, size);
      const end = Math.min(middle + width, size);
      for (let left = out, right = middle; out < end; out++) {
        const takesRight =
          right < end &&
          (left === middle || compare(values[from[left]!]!, values[from[right]!]!) > 0);
        to[out] = from[takesRight ? right++ : left++]!;
      }
    }
    [from, to] = [to, from];
  }
  return from;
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
  // Which list each node comes from, until one runs out: 0 for this one, and 1 for the other.
  const sides = new Uint8Array(chain.size + other.size);
  let count = 0;
  let left = chain.head;
  let right = other.head;
  for (; left !== undefined && right !== undefined; count++) {
    const takesRight = compare(left.value, right.value) > 0;
    chain.checkUnchanged(revision);
    other.checkUnchanged(otherRevision);
    if (takesRight) {
      sides[count] = 1;
      right = right.next;
    } else left = left.next;
  }
  const heads = [chain.head, other.head];
  const tail = left ? chain.tail : other.tail;

  chain.markReordered();
  chain.takeAll(other);
  let last: Link<T>;
  // `heads[side]` avoids an `if` here, which the processor would often mispredict.
  for (let index = 0; index < count; index++) {
    const side = sides[index]!;
    Node.link(chain, last, (last = heads[side]!));
    heads[side] = last.next;
  }
  Node.link(chain, last, left ?? right);
  Node.link(chain, tail, undefined);
}
