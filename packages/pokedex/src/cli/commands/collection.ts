// How the subcommands load and save a collection.
import { SAVE_FLAGS, Saves, UsageError } from '@linkworks/engine-kit/cli';
import { loadGame, print, readImportFile } from '@linkworks/engine-kit/cli';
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

/**
 * @param consequence - If given, a `--file` that holds no save is an error. This ends its message,
 * as in "mine.csv was not replaced".
 */
export function readCollection(context: CommandContext, consequence?: string): Pokedex {
  const { game, bytes } = loadGame(context, open);
  const path = context.flags.get('file');
  if (path !== undefined && !bytes) {
    if (consequence) throw new Error(`there is no save in ${path}, so ${consequence}`);
    context.warn(`there is no save in ${path}, so this is a new collection`);
  }
  return game;
}

export type Tally = Pick<Pokedex, 'foundCount' | 'size'>;

export const countOf = ({ foundCount, size }: Tally): string => `${foundCount} of ${size}`;

export interface Change {
  readonly report: string;
  /** For standard error, just before the report. */
  readonly notes?: readonly string[];
  /** Whether to copy the old save to a `kept` file first, as the change may be unwanted. */
  readonly backUp?: boolean;
}

/**
 * Loads, changes and saves a collection under one lock, so that runs at the same time all count.
 * The report is printed only once the change is saved.
 *
 * @param input - A file whose bytes the change needs, and which the save must not replace.
 */
export async function changeCollection(
  context: CommandContext,
  change: (dex: Pokedex, bytes: Uint8Array) => Change,
  input?: string,
): Promise<number> {
  const saves = new Saves(context);
  if (saves.path === undefined)
    throw new UsageError('there is nowhere to save the change: add --file FILE');
  // A pipe may be slow, so it is read before the save is locked.
  const bytes = input === undefined ? new Uint8Array() : readImportFile(input, (all) => all);
  saves.lock();
  const dex = saves.start(open);
  saves.prepare({ reads: input === undefined ? [] : [input] });
  const { report, notes, backUp } = change(dex, bytes);
  if (!saves.save(() => dex.snapshot(), { backUp })) return 1;
  for (const note of notes ?? []) context.warn(note);
  await print(`${report}${countOf(dex)} found\n`);
  return 0;
}
