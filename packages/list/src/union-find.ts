/** A member of a set that can be joined to another in O(1). The set's root stands for all of it. */
export interface Joinable<Self> {
  parent: Self | undefined;
  rank: number;
}

/** Joining by rank keeps this walk within log2 of the number of sets joined. */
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
