import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { HELP } from '../text/help.js';
import { createProgram } from '../text/program.js';

void runExecutable({
  name: 'castle-defense',
  version,
  description: `Plays Castle Defense on standard input. Name your lands, one a line, and end with an empty line.\n\n${HELP.trimEnd()}`,
  commands: {
    autotest: {
      summary: 'test your own solution to the assignment',
      load: async () => (await import('./autotest/index.js')).autotest,
    },
  },
  start: ({ snapshot, interactive }) => createProgram({ snapshot, interactive }),
});
