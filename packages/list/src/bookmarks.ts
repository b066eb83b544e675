import type { Link } from './node.js';
import { join, rootOf, type Joinable } from './union-find.js';

/** The position of one loop or cursor. `node` is up to date only after {@link Bookmarks.use}. */
export interface Bookmark<T> {
  node: Link<T>;
  group: Group<T> | undefined;
}

/** The inactive bookmarks on one node, as a union-find set. */
interface Group<T> extends Joinable<Group<T>> {
  node: Link<T>;
  members: number;
}

/**
 * The positions of a list's loops or cursors. When a node leaves the list, `move` takes every
 * bookmark off it in O(1), however many there are.
 *
 * The bookmark that was used last is active: this class refers to it, and it moves by assigning to
 * its `node`. The others are parked: each refers to a group that records its node. Nothing here
 * refers to a parked bookmark, so an abandoned one is garbage-collected and needs no closing.
 * Groups that reach the same node are joined, so a node has at most one.
 */
export class Bookmarks<T> {
  #active: Bookmark<T> | undefined;
  /**
   * The group parked last. It stays out of the Map, as each `shift` of a queue may move it again.
   */
  #latest: Group<T> | undefined;
  #parked: Map<Link<T>, Group<T>> | undefined;

  /** Makes a bookmark the active one. Its `node` may be read and written until another is used. */
  use(bookmark: Bookmark<T>): Bookmark<T> {
    if (bookmark !== this.#active) this.#activate(bookmark);
    return bookmark;
  }

  /** Forgets a bookmark that will not be used again. */
  drop(bookmark: Bookmark<T>): void {
    this.use(bookmark).node = this.#active = undefined;
  }

  move(from: Link<T>, to: Link<T>): void {
    if (this.#active && this.#active.node === from) this.#active.node = to;
    const group = this.#unpark(from);
    if (group) this.#park(group, to);
  }

  /** Moves every bookmark to `to`, except those on a node for which `stays` is true. */
  moveAll(to: Link<T>, stays?: (node: Link<T>) => boolean): void {
    for (const place of [this.#active, this.#latest, ...(this.#parked?.values() ?? [])]) {
      if (place && !stays?.(place.node)) this.move(place.node, to);
    }
  }

  #activate(bookmark: Bookmark<T>): void {
    if (bookmark.group) {
      const group = rootOf(bookmark.group);
      bookmark.node = group.node;
      bookmark.group = undefined;
      if (--group.members === 0) this.#unpark(group.node);
    }
    const previous = this.#active;
    if (previous) {
      previous.group = { parent: undefined, rank: 0, node: undefined, members: 1 };
      this.#park(previous.group, previous.node);
    }
    this.#active = bookmark;
  }

  #park(group: Group<T>, node: Link<T>): void {
    const existing = this.#unpark(node);
    if (existing) {
      existing.members = group.members += existing.members;
      group = join(existing, group);
    }
    if (this.#latest) (this.#parked ??= new Map()).set(this.#latest.node, this.#latest);
    group.node = node;
    this.#latest = group;
  }

  #unpark(node: Link<T>): Group<T> | undefined {
    let group = this.#latest;
    if (group && group.node === node) this.#latest = undefined;
    else if ((group = this.#parked?.get(node))) this.#parked!.delete(node);
    return group;
  }
}
