import type { Direction } from '../rules/direction.js';
import { mix } from '../rules/hash.js';
import type { State } from '../rules/state.js';

/** A node of a search tree: a state, and the move that led to it. */
export interface Visit {
  readonly state: State;
  readonly parent: Visit | undefined;
  readonly move: Direction | undefined;
}

export function movesTo(last: Visit): Direction[] {
  const moves: Direction[] = [];
  for (let visit = last; visit.parent; visit = visit.parent) moves.push(visit.move!);
  return moves.reverse();
}

/** The states that a search has seen: a hash table with linear probing, which compares them in full. */
export class Visited<V extends Visit> {
  readonly #visits = new Map<number, V>();

  get size(): number {
    return this.#visits.size;
  }

  /** The visit to a state that plays like this one. */
  get(state: State): V | undefined {
    return this.#visits.get(this.#slotOf(state));
  }

  set(visit: V): void {
    this.#visits.set(this.#slotOf(visit.state), visit);
  }

  #slotOf(state: State): number {
    let slot = mix(mix(state.pacman ^ state.ghosts.hash()) + state.power) ^ state.tiles.hash;
    while (this.#visits.get(slot)?.state.playsLike(state) === false) slot++;
    return slot;
  }
}
