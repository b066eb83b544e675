import { constants } from 'node:os';
import type { ConsoleOutput } from '../text/console.js';
import type { Program } from '../text/program.js';
import { Runner } from '../text/runner.js';
import { decodeStream } from './decode-stream.js';
import { causeOf } from './failure.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const NOT_UNICODE =
  'The input holds bytes that are not UTF-8 or UTF-16. They were read as U+FFFD; save it as UTF-8.';

/** Resolves once the system has taken the text, which is what honours back-pressure. */
function send(stream: NodeJS.WriteStream, text: string): Promise<Error | null | undefined> {
  // The callback alone may never reach the event loop, and a signal would have to wait.
  return new Promise((resolve) => stream.write(text, (error) => setImmediate(resolve, error)));
}

async function deliver(pieces: Iterable<ConsoleOutput>): Promise<void> {
  for (const { stdout, stderr } of pieces) {
    const error = stdout === '' ? undefined : await send(process.stdout, stdout);
    if (error) throw error;
    // With nowhere left to report to, a failure here is no reason to stop the game.
    if (stderr !== '') await send(process.stderr, stderr);
  }
}

async function pump(runner: Runner): Promise<void> {
  const hasEnded = (): boolean => runner.status !== undefined;
  await deliver(runner.write(''));
  if (hasEnded()) return;

  let warned = false;
  for await (const text of decodeStream(process.stdin)) {
    if (!warned && text.includes('\uFFFD')) {
      runner.printer.warn(NOT_UNICODE);
      warned = true;
    }
    await deliver(runner.write(text));
    if (hasEnded()) return;
  }
  await deliver(runner.end());
}

/**
 * Connects a program to the standard streams, and gives its exit status. `onEnd` runs once however
 * it ends, at a signal too, and returns the status to exit with.
 */
export async function play(
  program: Program<unknown>,
  onEnd: (status: number, problem?: string) => number,
): Promise<number> {
  for (const signal of SIGNALS) {
    // Programs only pause between changes, so the game is whole here.
    process.on(signal, () => process.exit(onEnd(128 + constants.signals[signal])));
  }
  const runner = new Runner(program);
  try {
    await pump(runner);
    return onEnd(runner.status!);
  } catch (error) {
    const readerLeft = (error as NodeJS.ErrnoException).code === 'EPIPE';
    return readerLeft ? onEnd(0) : onEnd(1, causeOf(error));
  }
}
