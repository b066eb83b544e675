import { decodeStream } from '../decode.js';
import type { ConsoleOutput } from '../text/printer.js';
import type { Program } from '../text/program.js';
import { Runner } from '../text/runner.js';
import type { CommandContext } from './command.js';
import { causeOf } from './failure.js';
import type { Saves } from './saves.js';
import { finishOnce } from './signals.js';
import { isClosedPipe, print, send } from './streams.js';

/** Node handles a signal only when we await a write, so slow commands flush output this often. */
const PAUSE_EVERY_MS = 50;
const NOT_UNICODE =
  'The input holds bytes that are not UTF-8 or UTF-16. They were read as U+FFFD; save it as UTF-8.';

/** Returns a function that answers `true` at most once in each period. */
function onceIn(milliseconds: number): () => boolean {
  let last = Date.now();
  return () => {
    const now = Date.now();
    if (Math.abs(now - last) < milliseconds) return false;
    last = now;
    return true;
  };
}

async function printAll(pieces: Iterable<ConsoleOutput>): Promise<void> {
  for (const { stdout, stderr } of pieces) {
    await print(stdout);
    // A failure to write on standard error cannot be reported, and need not stop the game.
    if (stderr !== '') await send(process.stderr, stderr);
  }
}

async function runOnStandardInput(runner: Runner): Promise<void> {
  const hasEnded = (): boolean => runner.status !== undefined;
  await printAll(runner.write(''));
  if (hasEnded()) return;

  let warned = false;
  for await (const text of decodeStream(process.stdin)) {
    if (!warned && text.includes('\uFFFD')) {
      runner.printer.warn(NOT_UNICODE);
      warned = true;
    }
    await printAll(runner.write(text));
    if (hasEnded()) return;
  }
  await printAll(runner.end());
}

/** Connects a program to the standard streams, saves however it ends, and gives its exit status. */
export async function runConsole(
  program: Program<unknown>,
  saves: Saves,
  warn: CommandContext['warn'],
): Promise<number> {
  // A program pauses only between changes, so a signal never finds the game half changed.
  const finish = finishOnce((status) => (saves.save(() => program.snapshot()) ? status : 1));
  const runner = new Runner(program, onceIn(PAUSE_EVERY_MS));
  try {
    await runOnStandardInput(runner);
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
