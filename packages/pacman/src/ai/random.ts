import { mix } from '../rules/hash.js';

/** Draws a whole number below `bound`. */
export type Draw = (bound: number) => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** A scrambled counter, as in SplitMix. Users replay episodes by seed, so the sequence is fixed. */
export function seededDraws(seed: number): Draw {
  let counter = seed ^ mix(Math.floor(seed / 2 ** 32));
  return (bound) => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return Math.floor((mix(counter) / 2 ** 30) * bound);
  };
}
