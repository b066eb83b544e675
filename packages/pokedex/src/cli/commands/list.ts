import type { CommandContext, Command } from '@linkworks/engine-kit/cli';
import { generationOf } from '../../data/index.js';
import { LATEST_GENERATION } from '../../data/rows.generated.js';
import { POKEMON_TYPES } from '../../rules/pokemon-type.js';
import { READ_FLAGS, readCollection } from './collection.js';
import { checkboxOf, printLines, typesOf } from './lines.js';

function run(context: CommandContext): Promise<number> {
  const { flags } = context;
  const type = flags.choice('type', POKEMON_TYPES);
  const name = flags.get('name');
  const generation = flags.parse('generation', `from 1 to ${LATEST_GENERATION}`, (text) =>
    /^[1-9]\d*$/.test(text) && Number(text) <= LATEST_GENERATION ? Number(text) : undefined,
  );

  let dex = readCollection(context);
  if (generation) dex = dex.filter(({ id }) => generationOf(id) === generation);
  if (type) dex = dex.ofType(type);
  if (name !== undefined) dex = dex.searchByName(name, { ignorePunctuation: true });
  if (flags.has('found')) dex = dex.found();
  if (flags.has('missing')) dex = dex.filter(({ found }) => !found);
  if (dex.size === 0 && context.interactive) context.warn('no species matches');
  return printLines(Array.from(dex, (entry) => `${checkboxOf(entry)} (${typesOf(entry)})`));
}

export const list: Command = {
  description: `Prints a line for each species, with an x if it is found. The filters combine.
With no save, it reads the National Dex.`,
  flags: {
    generation: { value: 'N', help: 'only those that generation N introduced' },
    type: { value: 'TYPE', help: 'only those of this type, such as fire' },
    name: { value: 'TEXT', help: 'only those with TEXT in their name' },
    found: { help: 'only the found, by number', conflicts: ['missing'] },
    missing: { help: 'only those not yet found' },
    ...READ_FLAGS,
  },
  run,
};
