import type { Stage } from '@linkworks/engine-kit/autotest';
import { runConsole } from '../../text/index.js';
import { isValid } from './assumptions.js';
import { writeInput } from './generate.js';

const COMMON = { isValid, reference: (input: string) => runConsole(input).stdout };

/** The assignment asks for the right count "for lots of locations", so some realms are vast. */
const lands: Stage['generate'] = (random, run) =>
  writeInput(random, run % 25 === 0 ? random.between(1100, 1300) : random.between(0, 12), []);

/** Inputs in phases. Each draws, up to `most` times, one of its runs of command letters. */
function phases(...plan: [choices: string, most: number][]): Stage['generate'] {
  return (random) => {
    const runs = plan.flatMap(([choices, most]) =>
      random.several(most >> 2, most, () => random.pick(choices.split(' '))),
    );
    return writeInput(random, random.pick([0, 0, 1, 2, 4]), Array.from(runs.join('')));
  };
}

export const STAGES: readonly Stage[] = [
  { ...COMMON, name: '1', topic: 'lands', generate: lands },
  { ...COMMON, name: '2', topic: 'enemies and towers', generate: phases(['e e e t t t p', 16]) },
  {
    ...COMMON,
    name: '3',
    topic: 'advancing and damage',
    generate: phases(['t', 4], ['e', 8], ['n np d dp e t', 12]),
  },
  {
    ...COMMON,
    name: '4',
    topic: 'searches and buffs',
    generate: phases(['t', 4], ['e', 8], ['b b b b bp bp n d e t', 16]),
  },
  {
    ...COMMON,
    name: '5',
    topic: 'effects',
    basis:
      "The assignment's text does not settle this stage.\n" +
      "The verdict rests on the course's own solution and its header.",
    generate: phases(['tPtI tPtI tI tP t', 4], ['ee', 6], ['n np np np f f e d dp b bp tI', 16]),
  },
];
