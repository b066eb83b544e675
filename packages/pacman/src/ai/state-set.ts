import { mix } from '../rules/hash.js';
import type { State } from '../rules/state.js';

/** The states that one search has met. The hash only picks a place; states are compared in full. */
export class StateSet {
  readonly #states = new Map<number, State>();

  get size(): number {
    return this.#states.size;
  }

  /** False if a state that plays alike is here already. */
  add(state: State): boolean {
    let place = mix(mix(state.pacman ^ state.ghosts.hash()) + state.power) ^ state.tiles.hash;
    for (let other; (other = this.#states.get(place)); place++) {
      if (other.playsLike(state)) return false;
    }
    this.#states.set(place, state);
    return true;
  }
}
