import { finishOnce, type Saves } from '@linkworks/engine-kit/cli';
import { isDirection } from '../../rules/direction.js';
import { KEYS } from '../../text/program.js';
import { drawScreen } from './screen.js';
import type { Hint, Session } from './session.js';
import { show, takeTerminal } from './terminal.js';

/** The exit status after SIGINT. In raw mode Ctrl+C arrives as a key, but shells expect this status. */
const INTERRUPTED = 130;

function describeHint(hint: Hint): string {
  if (hint === 'no-win') return 'There is no way to win from here. Press u to undo.';
  return hint === 'gave-up' ? 'The solver found no safe way to win.' : `Hint: go ${hint}.`;
}

/**
 * Handles keys until the player quits. Then it restores the terminal, saves, and returns the exit
 * status.
 *
 * @param restartNote - Says which maze a restart starts.
 */
export function interact(session: Session, saves: Saves, restartNote: string): Promise<number> {
  return new Promise((resolve) => {
    let note = '';
    const redraw = (): void => show((display) => drawScreen(session.game, display, note));
    const finish = finishOnce((status) => {
      restoreTerminal();
      const { game } = session;
      const outcome = { playing: 'You stopped', won: 'You won', lost: 'You lost' }[game.status];
      process.stdout.write(`${outcome} with ${game.score} points.\n`);
      return saves.save(() => game.snapshot()) ? status : 1;
    });
    const leave = (status: number): void => resolve(finish(status));
    const press = (name: string): void => {
      note = '';
      const direction = isDirection(name) ? name : KEYS[name];
      if (direction) session.move(direction);
      else if (name === 'r') {
        session.restart();
        note = restartNote;
      } else if (name === 'u' && !session.undo()) note = 'There is nothing to undo.';
      else if (name === 'h' && session.game.status === 'playing') {
        if (!session.hasHint) show((display) => drawScreen(session.game, display, 'Thinking...'));
        note = describeHint(session.hint());
      }
      redraw();
    };
    const restoreTerminal = takeTerminal({
      redraw,
      end: () => leave(0),
      key: ({ name = '', ctrl, meta }) => {
        if (ctrl && name === 'c') leave(INTERRUPTED);
        else if (name === (ctrl ? 'd' : 'q')) leave(0);
        else if (!ctrl && !meta) press(name);
      },
    });
    redraw();
  });
}
