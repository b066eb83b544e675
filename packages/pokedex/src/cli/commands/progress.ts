import type { CommandContext, Command } from '@linkworks/engine-kit/cli';
import { generationOf } from '../../data/index.js';
import { READ_FLAGS, countOf, readCollection, type Tally } from './collection.js';
import { printLines } from './lines.js';

const BAR_WIDTH = 30;
/** Where the ids beyond the National Dex are counted. */
const OTHER = Number.MAX_SAFE_INTEGER;

/** Rounded down, so that only a complete set has a full bar, or 100%. */
function lineOf(label: string, tally: Tally): string {
  const share = (whole: number): number =>
    Math.floor((whole * tally.foundCount) / (tally.size || 1));
  const bar = '#'.repeat(share(BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return `${label.padEnd(12)} [${bar}] ${countOf(tally)} (${share(100)}%)`;
}

function run(context: CommandContext): Promise<number> {
  const dex = readCollection(context);
  const tallies = new Map<number, Tally>();
  for (const { id, found } of dex) {
    const generation = generationOf(id) ?? OTHER;
    const { foundCount = 0, size = 0 } = tallies.get(generation) ?? {};
    tallies.set(generation, { foundCount: foundCount + Number(found), size: size + 1 });
  }
  const lines = [...tallies]
    .sort(([a], [b]) => a - b)
    .map(([generation, tally]) =>
      lineOf(generation === OTHER ? 'Other' : `Generation ${generation}`, tally),
    );
  return printLines([lineOf('Overall', dex), ...lines]);
}

export const progress: Command = {
  description: 'Prints how many species are found, overall and for each generation.',
  flags: READ_FLAGS,
  run,
};
