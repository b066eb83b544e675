import type { Stage } from '@linkworks/engine-kit/autotest';
import { runConsole } from '../../text/index.js';
import { isValid } from './assumptions.js';
import { compareOutput } from './compare.js';
import { generateInput } from './generate.js';

const SAMPLE_PROGRAM =
  "The assignment's text does not settle this stage. Wrong output means only that the\n" +
  "program differs from the sample program, which finds with GNU C's rand().";

/** A stage that introduces `newKeys`, and draws its commands from `keys`. Repeats are likelier. */
function commands(newKeys: string, keys: string): Omit<Stage, 'name' | 'topic'> {
  return {
    generate: (random) => generateInput(random, keys, newKeys),
    isValid: (input) => isValid(input, newKeys),
    reference: (input) => runConsole(input).stdout,
    compare: (printed, input) => compareOutput(printed, input, keys.includes('c')),
  };
}

export const STAGES: readonly Stage[] = [
  { name: '1', topic: 'adding and printing', ...commands('apd', 'a a p d') },
  { name: '2', topic: 'moving and removing', ...commands('><jr', '> > > < < j j r r a a p p d') },
  {
    name: '3',
    topic: 'finding',
    disclaimer: SAMPLE_PROGRAM,
    ...commands('fc', 'f f f f fp c c c d d jd jd jd p p > < j r a'),
  },
  {
    name: '4',
    topic: 'evolutions',
    disclaimer: SAMPLE_PROGRAM,
    ...commands('es', 'e e e e e e e s s s s s s f f j j > < r a p d c'),
  },
];
