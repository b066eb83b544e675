import { decodeStream } from '../decode.js';
import type { ConsoleOutput } from '../text/printer.js';
import type { Program } from '../text/program.js';
import { Runner } from '../text/runner.js';
import type { CommandContext } from './command.js';
import { causeOf } from './failure.js';
import type { Saves } from './saves.js';
import { finishOnce } from './signals.js';
import { isClosedPipe, print, send } from './streams.js';

/** A signal is heard only between pieces of output, so slow commands hand one over this often. */
const PAUSE_EVERY_MS = 50;
const NOT_UNICODE =
  'The input holds bytes that are not UTF-8 or UTF-16. They were read as U+FFFD; save it as UTF-8.';

/** A test that passes at most once in each period. */
function onceIn(milliseconds: number): () => boolean {
  let last = Date.now();
  return () => {
    const now = Date.now();
    if (Math.abs(now - last) < milliseconds) return false;
    last = now;
    return true;
  };
}

async function deliver(pieces: Iterable<ConsoleOutput>): Promise<void> {
  for (const { stdout, stderr } of pieces) {
    await print(stdout);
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

/** Connects a program to the standard streams, saves however it ends, and gives its exit status. */
export async function play(
  program: Program<unknown>,
  saves: Saves,
  warn: CommandContext['warn'],
): Promise<number> {
  // Programs only pause between changes, so the game is whole at a signal too.
  const finish = finishOnce((status) => (saves.save(() => program.snapshot()) ? status : 1));
  const runner = new Runner(program, onceIn(PAUSE_EVERY_MS));
  try {
    await pump(runner);
    return finish(runner.status!);
  } catch (error) {
    if (!isClosedPipe(error)) warn(causeOf(error));
    if (saves.path !== undefined && runner.status === undefined) {
      const cause = isClosedPipe(error) ? 'the output was closed' : 'stopped';
      warn(`${cause} at line ${runner.lineNumber} of the input, so the rest was not run`);
    }
    return finish(isClosedPipe(error) ? 0 : 1);
  }
}
