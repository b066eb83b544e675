import type { CommandContext, Command } from '@linkworks/engine-kit/cli';
import { POKEMON_TYPES } from '../../rules/pokemon-type.js';
import { READ_FLAGS, readCollection } from './collection.js';
import { checkboxOf, printLines, typesOf } from './lines.js';

function run(context: CommandContext): Promise<number> {
  const { flags } = context;
  const type = flags.choice('type', POKEMON_TYPES);
  const name = flags.get('name');

  let dex = readCollection(context);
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
    type: { value: 'TYPE', help: 'only those of this type, such as fire' },
    name: { value: 'TEXT', help: 'only those with TEXT in their name' },
    found: { help: 'only the found, by number', conflicts: ['missing'] },
    missing: { help: 'only those not yet found' },
    ...READ_FLAGS,
  },
  run,
};
