import type { Stage } from '@linkworks/engine-kit/autotest';
import { runConsole } from '../../text/index.js';
import { isValid } from './assumptions.js';
import { shownEntries, shownEntriesAndCounts } from './compare.js';
import { writeInput } from './generate.js';

const COMMON = { isValid, reference: (input: string) => runConsole(input).stdout };

const SAMPLE_PROGRAM =
  "The assignment's text does not settle this stage. A failure means only that the\n" +
  "program differs from the sample program, which finds with GNU C's rand().";

export const STAGES: readonly Stage[] = [
  {
    ...COMMON,
    name: '1',
    topic: 'adding and printing',
    generate: (random) => writeInput(random, 'aapd'),
    compared: shownEntries,
  },
  {
    ...COMMON,
    name: '2',
    topic: 'moving and removing',
    generate: (random) => writeInput(random, '>>><<jjrraappd'),
    compared: shownEntries,
  },
  {
    ...COMMON,
    name: '3',
    topic: 'finding',
    basis: SAMPLE_PROGRAM,
    generate: (random) => writeInput(random, 'ffffcccdddpp><jra'),
    compared: shownEntriesAndCounts,
  },
  {
    ...COMMON,
    name: '4',
    topic: 'evolutions',
    basis: SAMPLE_PROGRAM,
    generate: (random) => writeInput(random, 'eeeeeeessssssffjj><rapdc'),
    compared: shownEntriesAndCounts,
  },
];
