import { mix } from '../rules/hash.js';

/** Returns a random integer from 0 to `bound - 1`. */
export type RandomBelow = (bound: number) => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** Hashes a counter, as SplitMix does. Users replay games by seed, so never change the sequence. */
export function seededRandom(seed: number): RandomBelow {
  let counter = seed ^ mix(Math.floor(seed / 2 ** 32));
  return (bound) => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return Math.floor((mix(counter) / 2 ** 30) * bound);
  };
}
