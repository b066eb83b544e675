import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { LEVEL_FLAGS } from './level-flags.js';
import { DESCRIPTION, start } from './start.js';

void runExecutable({
  name: 'pacman',
  version,
  description: DESCRIPTION,
  flags: LEVEL_FLAGS,
  commands: {
    play: {
      summary: 'play in the terminal, with arrow keys, undo and hints',
      load: async () => (await import('./play/index.js')).play,
    },
    autotest: {
      summary: 'test your own solution to the assignment',
      load: async () => (await import('./autotest/index.js')).autotest,
    },
  },
  start,
});
