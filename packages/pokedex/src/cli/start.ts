import { readImportFile, type Launch } from '@linkworks/engine-kit/cli';
import type { Program } from '@linkworks/engine-kit/text';
import { nationalDex } from '../data/index.js';
import { parseSpecies } from '../import/index.js';
import type { NewEntry } from '../rules/species.js';
import { createProgram } from '../text/program.js';
import { dialectOf, importOptionsOf } from './flags.js';

function startingSpecies({ flags, warn }: Launch): NewEntry[] | undefined {
  const options = importOptionsOf(flags);
  const path = flags.get('import');
  if (path === undefined) return flags.has('national') ? nationalDex() : undefined;

  return readImportFile(path, (bytes) => {
    const { species, warnings } = parseSpecies(bytes, options);
    for (const { message } of warnings) warn(`${path}: ${message}`);
    // Going on could let --save replace a collection with nothing.
    if (species.length === 0 && warnings.length > 0) throw new Error('every row was left out');
    return species;
  });
}

export function start(launch: Launch): Program<unknown> {
  const { flags, snapshot, interactive } = launch;
  const dialect = dialectOf(flags);
  return createProgram({ snapshot, interactive, dialect, species: startingSpecies(launch) });
}
