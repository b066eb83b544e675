import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { FLAGS } from './flags.js';
import { start } from './start.js';

void runExecutable({
  name: 'pokedex',
  version,
  description: 'Keep a Pokedex from a menu of one-letter commands, typed or piped in.',
  flags: FLAGS,
  start,
});
