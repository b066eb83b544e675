import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { quote } from '@linkworks/engine-kit';
import {
  SAVE_FLAGS,
  Saves,
  UsageError,
  type Command,
  type FlagValues,
} from '@linkworks/engine-kit/cli';
import { GHOST_KINDS } from '../../ai/ghost-policies.js';
import { maze } from '../../mazes.js';
import { Game } from '../../rules/game.js';
import { LEVEL_FLAGS, chooseLevel } from '../level-flags.js';
import { interact } from './interact.js';
import { Session } from './session.js';
import { hasTerminal } from './terminal.js';

const DESCRIPTION = `Eat every dot, and keep away from the ghosts. They move only when you do.
A ghost is drawn as M^, Mv, M< or M>, to show which way it faces.

  arrows, w a s d  play a turn
  u                undo
  h                hint at the solver's next move
  r                restart
  q                quit`;

const DEFAULT_MAZE = 'crossroads';

const FLAGS = {
  ...LEVEL_FLAGS,
  ghosts: { value: 'KIND', help: 'patrolling (the default), chasing or random' },
  seed: { value: 'N', help: 'make random ghosts move the same way in each run' },
  ...SAVE_FLAGS,
};

function seedOf(flags: FlagValues): number {
  const seed = flags.parse('seed', 'a safe integer', (text) =>
    /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined,
  );
  return seed ?? randomInt(2 ** 32);
}

function newGame(flags: FlagValues): Game {
  return new Game(chooseLevel(flags) ?? maze(DEFAULT_MAZE));
}

/** The name of the maze that {@link newGame} starts. */
function mazeNameOf(flags: FlagValues): string {
  const path = flags.get('layout');
  return path === undefined ? (flags.get('maze') ?? DEFAULT_MAZE) : quote(basename(path));
}

export const play: Command = {
  description: DESCRIPTION,
  flags: FLAGS,
  run(context) {
    const ghosts = context.flags.choice('ghosts', GHOST_KINDS) ?? 'patrolling';
    const seed = seedOf(context.flags);
    const saves = new Saves(context);
    const { game, isResumed } = saves.start(({ snapshot, flags }) => ({
      game: snapshot === undefined ? newGame(flags) : Game.fromSnapshot(snapshot),
      isResumed: snapshot !== undefined,
    }));
    // A save does not hold its level, so a finished one can only restart as a new game.
    const restartFrom = game.status === 'playing' ? game : newGame(context.flags);
    const restartNote =
      isResumed && restartFrom === game
        ? 'Restarted from the saved game.'
        : `Started a new game on ${mazeNameOf(context.flags)}.`;
    if (!hasTerminal()) {
      throw new UsageError('play needs a terminal; to use a pipe, run pacman without "play"');
    }
    saves.prepare();
    return interact(new Session(game, restartFrom, ghosts, seed), saves, restartNote);
  },
};
