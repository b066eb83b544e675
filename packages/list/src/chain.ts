import type { Bookmarks } from './bookmarks.js';
import { ListError, invalidArgument, quote } from './errors.js';
import { Node, createOwner, type Link, type ListNode } from './node.js';
import { join } from './union-find.js';

/**
 * The links behind a list, shared with its loops and cursors. Every edit is made here, which keeps
 * size, ownership and bookmarks in step. Its methods trust their nodes: callers `check` them first.
 */
export class Chain<T> {
  head: Link<T>;
  tail: Link<T>;
  size = 0;
  owner = createOwner();
  /** Grows with every edit. */
  revision = 0;
  cursors: Bookmarks<T> | undefined;
  forwardLoops: Bookmarks<T> | undefined;
  backwardLoops: Bookmarks<T> | undefined;

  owns(node: unknown): node is Node<T> {
    return Node.belongsTo(node, this.owner);
  }

  check(node: ListNode<T>): Node<T> {
    if (this.owns(node)) return node;
    throw Object(node) === node
      ? new ListError('FOREIGN_NODE', `The node of ${quote(node.value)} is not in this list`)
      : invalidArgument('a node', node);
  }

  /** For use after calling the user's code in the middle of an edit. */
  checkUnchanged(revision: number): void {
    if (this.revision !== revision) {
      throw new ListError('REORDERED', 'The list was changed by its own callback');
    }
  }

  /** Makes neighbours of two nodes, or an end of one. */
  link(previous: Link<T>, next: Link<T>): void {
    if (previous) Node.setNext(previous, next);
    else this.head = next;
    if (next) Node.setPrevious(next, previous);
    else this.tail = previous;
  }

  createNode(value: T): Node<T> {
    return new Node(value, this.owner);
  }

  insert(value: T, previous: Link<T>, next: Link<T>): Node<T> {
    const node = this.createNode(value);
    if (previous) this.link(previous, node);
    else this.head = node;
    if (next) this.link(node, next);
    else this.tail = node;
    this.revision++;
    if (this.size++ === 0) this.cursors?.move(undefined, node);
    return node;
  }

  remove(node: Node<T>): T {
    const { previous, next } = node;
    this.link(previous, next);
    this.revision++;
    this.size--;
    // A loop stands on what it yielded last, so it falls back; a cursor goes on.
    this.forwardLoops?.move(node, previous);
    this.backwardLoops?.move(node, next);
    this.cursors?.move(node, next ?? previous);
    Node.release(node);
    return node.value;
  }

  clear(): void {
    while (this.head) this.remove(this.head);
  }

  /** Disowns the open loops, which is how they learn that they cannot go on. */
  markReordered(): void {
    this.revision++;
    this.forwardLoops = this.backwardLoops = undefined;
  }

  /** Puts a node between two neighbours, either of which may be the node itself. */
  move(node: Node<T>, previous: Link<T>, next: Link<T>): void {
    this.markReordered();
    if (node === previous || node === next) return;
    this.link(node.previous, node.next);
    this.link(previous, node);
    this.link(node, next);
  }

  reverse(): void {
    this.markReordered();
    let reversed: Link<T>;
    for (let node = this.head; node;) {
      const { next } = node;
      this.link(node, reversed);
      reversed = node;
      node = next;
    }
    this.link(undefined, reversed);
  }

  takeAll(other: Chain<T>): void {
    other.markReordered();
    const { head, tail, owner } = other;
    if (!head) return;
    if (this.head) {
      this.owner = join(this.owner, owner);
      other.owner = createOwner();
    } else {
      // No node refers to an empty chain's owner, so a swap saves making one.
      other.owner = this.owner;
      this.owner = owner;
      this.cursors?.move(undefined, head);
    }
    this.link(this.tail, head);
    this.tail = tail;
    this.revision++;
    this.size += other.size;
    other.head = other.tail = undefined;
    other.size = 0;
    other.cursors?.gather(undefined);
  }

  /** Moves the nodes after `last` to an empty chain. Only the shorter side is walked. */
  splitAfter(last: Node<T>, rest: Chain<T>): void {
    this.markReordered();
    const first = last.next;
    if (!first) return;
    rest.link(undefined, first);
    rest.tail = this.tail;
    this.link(last, undefined);

    let shorter = 0;
    let kept: Link<T> = last;
    let given: Link<T> = first;
    for (; kept && given; kept = kept.previous, given = given.next) shorter++;
    rest.size = kept ? shorter : this.size - shorter;
    this.size -= rest.size;

    if (kept) {
      for (given = first; given; given = given.next) {
        Node.setOwner(given, rest.owner);
        this.cursors?.move(given, last);
      }
    } else {
      [this.owner, rest.owner] = [rest.owner, this.owner];
      for (kept = last; kept; kept = kept.previous) Node.setOwner(kept, this.owner);
      this.cursors?.gather(last, (node) => this.owns(node));
    }
  }
}
