import type { Bookmarks } from './bookmarks.js';
import { ListError, invalidArgument, quote } from './errors.js';
import { Node, createOwner, type Link, type ListNode } from './node.js';
import { join } from './union-find.js';

/**
 * The internal state of a list, shared with its loops and cursors. Every edit is made here, to keep
 * size, ownership and bookmarks consistent. Methods assume valid nodes: callers `check` them first.
 */
export class Chain<T> {
  head: Link<T>;
  tail: Link<T>;
  size = 0;
  owner = createOwner();
  /** Increases with every edit. */
  revision = 0;
  cursors: Bookmarks<T> | undefined;
  forwardLoops: Bookmarks<T> | undefined;
  backwardLoops: Bookmarks<T> | undefined;

  owns(node: unknown): node is Node<T> {
    return Node.belongsTo(node, this.owner);
  }

  check(node: ListNode<T>): Node<T> {
    if (this.owns(node)) return node;
    throw refusalOf(node);
  }

  /**
   * Throws if the list has been edited since `revision`. Call it after running a user's callback.
   */
  checkUnchanged(revision: number): void {
    if (this.revision !== revision) {
      throw new ListError('REORDERED', 'The list was changed by its own callback');
    }
  }

  createNode(value: T): Node<T> {
    return new Node(value, this.owner);
  }

  insert(value: T, previous: Link<T>, next: Link<T>): Node<T> {
    return this.attach(this.createNode(value), previous, next);
  }

  /** Links in an unlinked node that already has this chain's owner. */
  protected attach(node: Node<T>, previous: Link<T>, next: Link<T>): Node<T> {
    Node.attach(this, node, previous, next);
    this.revision++;
    if (this.size++ === 0) this.cursors?.move(undefined, node);
    return node;
  }

  /** The node that will precede whatever is put before `next`, or at the end if there is none. */
  preceding(next: Link<T>): Link<T> {
    return next ? next.previous : this.tail;
  }

  remove(node: Node<T>): T {
    Node.link(this, node.previous, node.next);
    this.revision++;
    this.size--;
    if (this.forwardLoops ?? this.backwardLoops ?? this.cursors) this.moveBookmarksOff(node);
    Node.release(node);
    return node.value;
  }

  /**
   * Moves bookmarks off a removed node. A loop's bookmark is on the node that it yielded last, so
   * it moves one step back. A cursor moves to the next node, or else to the previous one.
   */
  private moveBookmarksOff(node: Node<T>): void {
    const { previous, next } = node;
    this.forwardLoops?.move(node, previous);
    this.backwardLoops?.move(node, next);
    this.cursors?.move(node, next ?? previous);
  }

  clear(): void {
    while (this.head) this.remove(this.head);
  }

  /** Discards the open loops' bookmarks. Each loop sees that at its next step, and throws. */
  markReordered(): void {
    this.revision++;
    this.forwardLoops = this.backwardLoops = undefined;
  }

  /** Puts a node between two neighbours, either of which may be the node itself. */
  move(node: Node<T>, previous: Link<T>, next: Link<T>): void {
    this.markReordered();
    if (node === previous || node === next) return;
    Node.link(this, node.previous, node.next);
    Node.attach(this, node, previous, next);
  }

  reverse(): void {
    this.markReordered();
    let reversed: Link<T>;
    for (let node = this.head; node;) {
      const { next } = node;
      Node.link(this, node, reversed);
      reversed = node;
      node = next;
    }
    Node.link(this, undefined, reversed);
  }

  take(other: Chain<T>, node: Node<T>, next?: Node<T>): void {
    other.remove(node);
    Node.setOwner(node, this.owner);
    this.attach(node, this.preceding(next), next);
  }

  takeAll(other: Chain<T>, next?: Node<T>): void {
    other.markReordered();
    const { head, tail, owner } = other;
    if (!head) return;
    if (this.head) {
      this.owner = join(this.owner, owner);
      other.owner = createOwner();
    } else {
      // No node refers to an empty chain's owner, so `other` can reuse it.
      other.owner = this.owner;
      this.owner = owner;
      this.cursors?.move(undefined, head);
    }
    Node.link(this, this.preceding(next), head);
    Node.link(this, tail, next);
    this.revision++;
    this.size += other.size;
    other.head = other.tail = undefined;
    other.size = 0;
    other.cursors?.moveAll(undefined);
  }

  splitBefore(first: Node<T>, rest: Chain<T>): void {
    if (first.previous) this.splitAfter(first.previous, rest);
    else rest.takeAll(this);
  }

  /** Moves the nodes after `last` to an empty chain. It costs the length of the shorter side. */
  splitAfter(last: Node<T>, rest: Chain<T>): void {
    this.markReordered();
    const first = last.next;
    if (!first) return;
    Node.link(rest, undefined, first);
    rest.tail = this.tail;
    Node.link(this, last, undefined);

    // Walk outward on both sides at once, until the shorter one ends.
    let shorter = 0;
    let kept: Link<T> = last;
    let given: Link<T> = first;
    for (; kept && given; kept = kept.previous, given = given.next) shorter++;
    rest.size = kept ? shorter : this.size - shorter;
    this.size -= rest.size;

    // Only the nodes of the shorter side get a new owner.
    if (kept) {
      for (given = first; given; given = given.next) {
        Node.setOwner(given, rest.owner);
        this.cursors?.move(given, last);
      }
    } else {
      [this.owner, rest.owner] = [rest.owner, this.owner];
      for (kept = last; kept; kept = kept.previous) Node.setOwner(kept, this.owner);
      this.cursors?.moveAll(last, (node) => this.owns(node));
    }
  }
}

function refusalOf(node: ListNode<unknown>): ListError {
  return Object(node) === node
    ? new ListError('FOREIGN_NODE', `The node of ${quote(node.value)} is not in this list`)
    : invalidArgument('a node', node);
}
