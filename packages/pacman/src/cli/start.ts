import type { StartContext } from '@linkworks/engine-kit/cli';
import type { Program } from '@linkworks/engine-kit/text';
import { createProgram } from '../text/program.js';
import { chooseLevel } from './level-flags.js';

export const DESCRIPTION = `The assignment's console. For a game with arrow keys, run: pacman play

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

export function start({ flags, snapshot, interactive, warn }: StartContext): Program<unknown> {
  const program = createProgram({ snapshot, level: chooseLevel(flags), interactive });
  // The protocol's own prompts tell a newcomer nothing, and they are fixed.
  if (interactive) {
    warn(
      program.snapshot() !== undefined
        ? 'w, a, s or d and Enter moves; p shows the points; Ctrl+D quits'
        : 'type a row and a column, then S to start; --help lists the commands and the mazes',
    );
  }
  return program;
}
