import { runExecutable, type StartContext } from '@linkworks/engine-kit/cli';
import type { Program } from '@linkworks/engine-kit/text';
import { version } from '../../package.json';
import { createProgram } from '../text/program.js';
import { LEVEL_FLAGS, chooseLevel } from './level-flags.js';

const DESCRIPTION = `The assignment's console. For a game with arrow keys, run: pacman play

To play, type keys and press Enter:
  w a s d        step up, left, down or right
  p              show the points
  Ctrl+D         quit

With no maze, layout or save, first type Pacman's row and column, then build
an 8 by 10 level:
  W r1 c1 r2 c2  a straight wall
  A r c          an apple; B for a banana, P for a power-up
  G r c d        a ghost heading u, d, l or r
  F r c          a staircase to a new floor
  S              start`;

function start({ flags, snapshot, interactive, warn }: StartContext): Program<unknown> {
  const program = createProgram({ snapshot, level: chooseLevel(flags), interactive });
  // The assignment's prompts do not say what to type and cannot change, so help goes to stderr.
  if (interactive) {
    warn(
      program.snapshot() !== undefined
        ? 'w, a, s or d and Enter moves; p shows the points; Ctrl+D quits'
        : 'type a row and a column, then S to start; --help lists the commands and the mazes',
    );
  }
  return program;
}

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
