/** A member of a union-find (disjoint-set) structure. A set is identified by its root. */
export interface Joinable<Self> {
  parent: Self | undefined;
  rank: number;
}

/** The root of a member's set. Union by rank limits the walk to log2 of the set's size. */
export function rootOf<S extends Joinable<S>>(member: S): S {
  while (member.parent) member = member.parent;
  return member;
}

/** Joins two roots, and returns the one that is still a root. */
export function join<S extends Joinable<S>>(a: S, b: S): S {
  if (a.rank < b.rank) return join(b, a);
  if (a.rank === b.rank) a.rank++;
  b.parent = a;
  return a;
}
