import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { Random } from '../random.js';
import { mutateBytes, mutateJson, mutateText, type Mutation } from './mutations.js';

interface FuzzTarget<T> {
  /** Valid inputs, to be mutated. */
  samples: readonly T[];
  /** The one error class that may come out. Leave it out when nothing may be thrown. */
  errorName?: string;
  /** Reads one input, and asserts whatever must hold of an accepted one. */
  run(input: T): void;
  /** How many inputs the brief run tries. */
  runs?: number;
}

const SECONDS = Number(process.env['FUZZ_SECONDS'] ?? 0);
const SEED = Number(process.env['FUZZ_SEED'] ?? 1);

function isCleanRefusal(error: unknown, errorName: string | undefined): boolean {
  if (!(error instanceof Error) || error.name !== errorName) return false;
  return 'code' in error && typeof error.code === 'string' && !/\p{Cc}/u.test(error.message);
}

function fuzzer<T>(mutate: Mutation<T>): (name: string, target: FuzzTarget<T>) => void {
  return (name, target) => {
    const { samples, errorName, runs = 1000 } = target;
    test(`fuzz: ${name}`, { timeout: (SECONDS + 180) * 1000 }, () => {
      for (const sample of samples) expect(() => target.run(sample)).not.toThrow();

      const random = new Random(SEED);
      const deadline = Date.now() + SECONDS * 1000;
      let [tried, refused] = [0, 0];
      for (; tried < runs || Date.now() < deadline; tried++) {
        let input = random.pick(samples);
        do input = mutate(input, random);
        while (random.chance(0.6));
        try {
          target.run(input);
        } catch (error) {
          refused++;
          if (isCleanRefusal(error, errorName)) continue;
          const shown = inspect(input, { depth: null, maxArrayLength: null });
          throw new Error(`Seed ${SEED}, input ${tried}: ${shown}`, { cause: error });
        }
      }
      if (SECONDS > 0) console.log(`fuzz: ${name}: ${tried} inputs, ${refused} refused`);
    });
  };
}

/**
 * Each of these declares a fuzz test of one reader. The only outcomes allowed are a result, or the
 * package's coded error with no control character in its message. `FUZZ_SECONDS` makes each run
 * for that long, and `FUZZ_SEED` picks other inputs.
 */
export const fuzzText = fuzzer(mutateText);
export const fuzzBytes = fuzzer(mutateBytes);
export const fuzzJson = fuzzer(mutateJson);
