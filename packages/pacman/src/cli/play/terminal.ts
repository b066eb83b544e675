import { emitKeypressEvents, type Key } from 'node:readline';
import type { Display } from './screen.js';

// The alternate screen leaves the shell's own text as it was. The cursor is hidden meanwhile.
const ENTER = '\x1b[?1049h\x1b[?25l';
const LEAVE = '\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const ERASE_LINE = '\x1b[K';
const ERASE_BELOW = '\x1b[J';

/**
 * `kill %1` sends a suspended game SIGTERM and SIGCONT together. The wait lets SIGTERM be handled
 * first, because entering raw mode from the background would stop the process again.
 */
const RESUME_DELAY_MS = 30;

const { stdin, stdout, env } = process;

export function hasTerminal(): boolean {
  return stdin.isTTY && stdout.isTTY && env['TERM'] !== 'dumb';
}

interface Handlers {
  readonly key: (key: Key) => void;
  /** The window has a new size, or the game has been resumed. */
  readonly redraw: () => void;
  /** The terminal has been closed. */
  readonly end: () => void;
}

/**
 * Puts the terminal in raw mode on the alternate screen, and handles Ctrl+Z. Returns the function
 * that restores it.
 */
export function takeTerminal({ key, redraw, end }: Handlers): () => void {
  let resumeTimer: NodeJS.Timeout | undefined;
  const resume = (): void => {
    clearTimeout(resumeTimer);
    resumeTimer = setTimeout(() => {
      // After a stop that was not Ctrl+Z, Node thinks that raw mode is on, but the shell ended it.
      leaveScreen();
      enterScreen();
      redraw();
      // A stopped process is not told that the window was resized. This makes Node check.
      process.kill(process.pid, 'SIGWINCH');
    }, RESUME_DELAY_MS);
  };
  const suspend = (): void => {
    leaveScreen();
    // As a terminal does, this stops the whole process group, which may include `npx`.
    process.kill(0, 'SIGTSTP');
    // Without a shell's job control the signal is ignored, and no SIGCONT follows.
    resume();
  };
  const onKey = (_: unknown, pressed: Key): void => {
    if (pressed.ctrl && pressed.name === 'z' && process.platform !== 'win32') suspend();
    else key(pressed);
  };
  const restore = (): void => {
    clearTimeout(resumeTimer);
    process.off('exit', restore).off('SIGCONT', resume);
    stdout.off('resize', redraw);
    stdin.off('keypress', onKey).off('end', end).off('error', end);
    // Leaving raw mode fails on a closed terminal, which needs no restoring.
    stdin.on('error', () => undefined);
    leaveScreen();
    stdin.pause();
  };

  // The terminal is restored after a crash too.
  process.on('exit', restore).on('SIGCONT', resume);
  emitKeypressEvents(stdin);
  stdin.on('keypress', onKey).on('end', end).on('error', end);
  stdout.on('resize', redraw);
  enterScreen();
  return restore;
}

function enterScreen(): void {
  stdin.setRawMode(true);
  if (stdin.isRaw) stdout.write(ENTER);
}

function leaveScreen(): void {
  if (!stdin.isRaw) return;
  stdout.write(LEAVE);
  stdin.setRawMode(false);
}

/** Draws over the last picture, unless the terminal has been given back to the shell. */
export function show(draw: (display: Display) => string[]): void {
  if (!stdin.isRaw) return;
  const display = {
    // A serial line reports no size.
    columns: stdout.columns || 80,
    rows: stdout.rows || 24,
    // By convention an empty NO_COLOR is not set, but Node 20 takes it as set.
    hasColor: stdout.hasColors({ ...env, NO_COLOR: env['NO_COLOR'] || undefined }),
  };
  const lines = draw(display).map((line) => ERASE_LINE + line);
  stdout.write(HOME + lines.join('\r\n') + ERASE_BELOW);
}
