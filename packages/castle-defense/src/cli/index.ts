import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { terminalHelp } from '../text/help.js';
import { createProgram } from '../text/program.js';

void runExecutable({
  name: 'castle-defense',
  version,
  description: `Plays Castle Defense on standard input. First name your lands, one on each line,\nand end with an empty line. Then type commands.\n\n${terminalHelp().trimEnd()}`,
  commands: {
    autotest: {
      summary: 'test your own solution to the assignment',
      load: async () => (await import('./autotest/index.js')).autotest,
    },
  },
  start: ({ snapshot, interactive }) => createProgram({ snapshot, interactive }, interactive),
});
