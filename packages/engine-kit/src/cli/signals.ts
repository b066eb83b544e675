import { constants } from 'node:os';
import { isatty } from 'node:tty';

/**
 * Makes Ctrl+C, `SIGTERM`, `SIGHUP` and any `otherSignals` run `finish` and exit with the status
 * that it returns. Call the returned function on a normal exit. Either way, `finish` runs once.
 */
export function finishOnce(
  finish: (status: number) => number,
  ...otherSignals: NodeJS.Signals[]
): (status: number) => number {
  let result: number | undefined;
  const once = (status: number): number => (result ??= finish(status));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', ...otherSignals] as const) {
    process.on(signal, () => process.exit(once(128 + constants.signals[signal])));
  }
  return once;
}

/**
 * If the terminal has been closed, ends the process by `SIGHUP`. A normal exit would abort, because
 * Node tries to restore the terminal's settings.
 */
export function hangUpIfTerminalCloses(): void {
  const terminals = [0, 1, 2].filter((stream) => isatty(stream));
  process.on('exit', () => {
    if (terminals.every((stream) => isatty(stream))) return;
    process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP');
  });
}
