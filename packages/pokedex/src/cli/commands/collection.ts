// What every subcommand does with the save flags.
import { SAVE_FLAGS, Saves, UsageError, print } from '@linkworks/engine-kit/cli';
import type { CommandContext, Flags, StartContext } from '@linkworks/engine-kit/cli';
import { nationalDex } from '../../data/index.js';
import { Pokedex } from '../../rules/pokedex.js';
import { START_FLAGS } from '../flags.js';
import { startingSpecies } from '../start.js';

export const READ_FLAGS: Flags = {
  file: { value: 'FILE', help: 'read the save in FILE, if it exists', conflicts: ['load'] },
  load: { value: 'FILE', help: 'read the save in FILE, which must exist' },
  ...START_FLAGS,
};

export const CHANGE_FLAGS: Flags = { ...SAVE_FLAGS, ...START_FLAGS };

/** The save, or else what the flags start with, or else the National Dex. */
function open(context: StartContext): Pokedex {
  if (context.snapshot !== undefined) return Pokedex.fromSnapshot(context.snapshot);
  return new Pokedex(startingSpecies(context) ?? nationalDex());
}

export function readCollection(context: CommandContext): Pokedex {
  return new Saves(context).start((context) => {
    const path = context.flags.get('file');
    if (context.interactive && path !== undefined && context.snapshot === undefined)
      context.warn(`nothing has been saved in ${path} yet`);
    return open(context);
  });
}

export const countOf = ({ foundCount, size }: Pick<Pokedex, 'foundCount' | 'size'>): string =>
  `${foundCount} of ${size}`;

interface Change {
  readonly report: string;
  /** Whether to copy the old save to a `kept` file first, as the change may be unwanted. */
  readonly backUp?: boolean;
}

/**
 * Makes a change, saves it, and only then prints the report that `change` gave.
 *
 * @param reads - Files that the change reads, which the save must not replace.
 */
export async function changeCollection(
  context: CommandContext,
  change: (dex: Pokedex) => Change,
  { reads = [] as readonly string[] } = {},
): Promise<number> {
  const saves = new Saves(context);
  if (saves.path === undefined)
    throw new UsageError('there is nowhere to save the change: add --file FILE');
  const dex = saves.start(open);
  saves.prepare({ reads });
  const { report, backUp } = change(dex);
  if (!saves.save(() => dex.snapshot(), { backUp })) return 1;
  await print(`${report}${countOf(dex)} found\n`);
  return 0;
}
