import { EnemyStore, Road } from '../storage/index.js';
import type { RealmEvent } from './events.js';

/**
 * A realm's data. Each rule is a function that makes all its checks before it changes the state.
 */
export class State {
  readonly road = new Road();
  readonly enemies = new EnemyStore();

  defense: number;

  constructor(defense: number) {
    this.defense = defense + 0; // Turns -0, which JSON cannot hold, into 0.
  }
}

/**
 * The array that a rule adds its events to. With no listener it is `undefined`, and none is built.
 */
export type Events = RealmEvent[] | undefined;

/** The result of a rule that may change nothing, in which case listeners are not called. */
export interface Outcome {
  /** What the realm's method returns. */
  readonly count: number;
  readonly changed: boolean;
}
