import type { Link } from './node.js';
import { join, rootOf, type Joinable } from './union-find.js';

/** The place of one loop or cursor. `node` is up to date only after {@link Bookmarks.use}. */
export interface Bookmark<T> {
  node: Link<T>;
  group: Group<T> | undefined;
}

/** All the parked bookmarks that are on one node. */
interface Group<T> extends Joinable<Group<T>> {
  node: Link<T>;
  members: number;
}

/**
 * Moves loops or cursors off a node as it leaves its list, in O(1) however many there are.
 *
 * Only the bookmark that was used last is held, and it steps by plain assignment. The others are
 * parked: they point at a group, and nothing points at them, so an abandoned one is collected with
 * no need to close it. Groups that meet are joined, which leaves at most one for each node.
 */
export class Bookmarks<T> {
  #active: Bookmark<T> | undefined;
  /** Kept out of the map, so that a group pushed along by a queue costs no hashing. */
  #latest: Group<T> | undefined;
  #parked: Map<Link<T>, Group<T>> | undefined;

  /** Until another bookmark is used, this one's `node` may be read and written freely. */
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

  /** Moves the bookmarks of every node that fails the test. */
  gather(to: Link<T>, stays?: (node: Link<T>) => boolean): void {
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
    const displaced = this.#active;
    if (displaced) {
      displaced.group = { parent: undefined, rank: 0, node: undefined, members: 1 };
      this.#park(displaced.group, displaced.node);
    }
    this.#active = bookmark;
  }

  #park(group: Group<T>, node: Link<T>): void {
    const resident = this.#unpark(node);
    if (resident) {
      resident.members = group.members += resident.members;
      group = join(resident, group);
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
