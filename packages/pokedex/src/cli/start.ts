import { quote } from '@linkworks/engine-kit';
import { readImportFile, type StartContext } from '@linkworks/engine-kit/cli';
import type { Program } from '@linkworks/engine-kit/text';
import { nationalDex } from '../data/index.js';
import { describeColumns, parseSpecies } from '../import/index.js';
import type { NewEntry } from '../rules/species.js';
import { DIALECTS } from '../text/format.js';
import { createProgram } from '../text/program.js';
import { importOptionsOf } from './flags.js';
import { summarise } from './warnings.js';

const MOST_UNREAD_SHOWN = 50;

function describeUnread(headers: readonly string[]): string {
  const shown = headers.slice(0, MOST_UNREAD_SHOWN).map(quote).join(', ');
  const more = headers.length - MOST_UNREAD_SHOWN;
  return `columns left unread: ${shown}${more > 0 ? ` and ${more} more` : ''}`;
}

export function startingSpecies(context: StartContext): NewEntry[] | undefined {
  const { flags, interactive, warn } = context;
  const path = flags.get('import');
  if (path === undefined) return flags.has('national') ? nationalDex() : undefined;
  const options = importOptionsOf(flags);

  return readImportFile(path, (bytes) => {
    const { species, warnings } = parseSpecies(bytes, options);
    for (const line of summarise(warnings)) warn(`${path}: ${line}`);
    // Going on could let --save replace a collection with nothing.
    if (species.length === 0 && warnings.length > 0) throw new Error('every row was left out');
    const unread = interactive ? describeColumns(bytes, options).unread : [];
    if (unread.length > 0) warn(`${path}: ${describeUnread(unread)}`);
    return species;
  });
}

export function start(context: StartContext): Program<unknown> {
  const { flags, snapshot, interactive } = context;
  const dialect = flags.choice('dialect', DIALECTS, quote);
  return createProgram({ snapshot, dialect, species: startingSpecies(context) }, interactive);
}
