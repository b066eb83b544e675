/**
 * Distinct ids in the order added. Nearly every such set has one member or none, and is stored as a
 * number or `undefined`. A `Set` for each would double the memory of a large Pokedex.
 */
export type IdSet = Set<number> | number | undefined;

export function hasId(ids: IdSet, id: number): boolean {
  return typeof ids === 'object' ? ids.has(id) : ids === id;
}

/** A fresh array. */
export function listIds(ids: IdSet): number[] {
  if (ids === undefined) return [];
  return typeof ids === 'object' ? [...ids] : [ids];
}

/** Adds an id that is not in the set. Store the result in place of `ids`. */
export function addId(ids: IdSet, id: number): IdSet {
  if (ids === undefined) return id;
  return typeof ids === 'object' ? ids.add(id) : new Set([ids, id]);
}

/** Deletes an id that is in the set. Store the result in place of `ids`. */
export function deleteId(ids: IdSet, id: number): IdSet {
  return typeof ids === 'object' && ids.delete(id) && ids.size > 0 ? ids : undefined;
}
