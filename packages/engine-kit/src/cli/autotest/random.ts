/**
 * A small seeded generator, so that a failing test fails the same way again. A change to its
 * sequence changes the inputs that `autotest --seed` gives. The repository's own tests use it too.
 */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** An integer from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** An integer from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  /** One of the choices. Repeat a choice to make it likelier. */
  pick<T>(choices: ArrayLike<T>): T {
    if (choices.length === 0) throw new RangeError('There is nothing to pick from');
    return choices[this.below(choices.length)] as T;
  }

  /** From `min` to `max` results of `make`. */
  several<T>(min: number, max: number, make: () => T): T[] {
    return Array.from({ length: this.between(min, max) }, make);
  }
}
