import type { Stage } from '@linkworks/engine-kit/autotest';
import { runConsole } from '../../text/index.js';
import { isValid } from './assumptions.js';
import { generateInput } from './generate.js';
import { simplify } from './simplify.js';

/**
 * A part of an input. Up to `most` times, it draws one of the space-separated `choices`, each of which
 * is the letters of one or more commands.
 */
type Phase = [choices: string, most: number];

/**
 * The inputs of a stage, made of these phases. Only the stage that introduces `e` and `t` allows
 * commands that are refused, so that a mistake in refusing them does not fill later stages' reports.
 */
function inputs(
  phases: Phase[],
  { allowsRefusals = false } = {},
): Pick<Stage, 'generate' | 'isValid' | 'simplify' | 'reference'> {
  return {
    generate(random) {
      const draws = phases.flatMap(([choices, most]) =>
        random.several(most >> 2, most, () => random.pick(choices.split(' '))),
      );
      const lands = random.pick([0, 0, 1, 2, 4]);
      return generateInput(random, lands, Array.from(draws.join('')), allowsRefusals);
    },
    isValid: (input) => isValid(input, allowsRefusals),
    simplify,
    reference: (input) => runConsole(input).stdout,
  };
}

export const STAGES: readonly Stage[] = [
  {
    name: '1',
    topic: 'lands',
    allowsLeaks: true,
    ...inputs([]),
    generate(random, run) {
      // The assignment asks for the right count "for lots of locations".
      const lands = run % 25 === 0 ? random.between(1100, 1300) : random.between(0, 12);
      return generateInput(random, lands, [], false);
    },
  },
  {
    name: '2',
    topic: 'enemies and towers',
    allowsLeaks: true,
    ...inputs([['e e e t t t p', 16]], { allowsRefusals: true }),
  },
  {
    name: '3',
    topic: 'advancing and damage',
    ...inputs([
      ['t', 4],
      ['e', 8],
      ['n np d dp e t', 12],
    ]),
  },
  {
    name: '4',
    topic: 'searches and buffs',
    ...inputs([
      ['t', 4],
      ['e', 8],
      ['b b b b bp bp n d e t', 16],
    ]),
  },
  {
    name: '5',
    topic: 'effects',
    ...inputs([
      ['tPtI tPtI tI tP t', 4],
      ['ee', 6],
      ['n np np np f f e d dp b bp tI', 16],
    ]),
  },
];
