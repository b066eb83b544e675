const LAG = 31;
const SHORT_LAG = 3;
const MULTIPLIER = 16_807;
const MODULUS = 2_147_483_647;
const WARM_UP = 310;

/**
 * The GNU C library's `srand` and `rand`. Each term is the sum of those 31 and 3 places before it,
 * so a ring of the last 31 terms is the whole state.
 */
export class Random {
  readonly #ring: number[];
  #oldest = SHORT_LAG;
  #recent = 0;

  /** @param seed - A signed 32-bit integer. */
  constructor(seed: number) {
    let term = seed === 0 ? 1 : seed;
    this.#ring = [term];
    while (this.#ring.length < LAG) {
      // The product stays under 2^53. Adding the modulus makes a negative remainder positive.
      term = (((term * MULTIPLIER) % MODULUS) + MODULUS) % MODULUS;
      this.#ring.push(term | 0);
    }
    for (let i = 0; i < WARM_UP; i++) this.next();
  }

  /** An integer from 0 to 2^31 - 1. */
  next(): number {
    const term = (this.#ring[this.#oldest]! + this.#ring[this.#recent]!) | 0;
    this.#ring[this.#oldest] = term;
    this.#oldest = (this.#oldest + 1) % LAG;
    this.#recent = (this.#recent + 1) % LAG;
    return term >>> 1;
  }
}
