import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { nationalDex } from '../data/index.js';
import { createProgram } from '../text/program.js';
import type { Dialect } from '../text/format.js';

void runExecutable({
  name: 'pokedex',
  version,
  description: 'Keep a Pokedex from a menu of one-letter commands, typed or piped in.',
  flags: {
    dialect: { value: 'NAME', help: 'print details as spec (the default) or reference does' },
    national: { help: 'start with all 1,025 species', conflicts: ['load'] },
  },
  start: ({ flags, snapshot }) =>
    createProgram({
      snapshot,
      dialect: flags.get('dialect') as Dialect,
      species: flags.has('national') ? nationalDex() : undefined,
    }),
});
