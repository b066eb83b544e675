import { createChecks } from '../checks.js';
import type { MakeError } from '../errors.js';
import { LIMITS, describeLimit } from '../limits.js';
import type { ConsoleOutput } from './printer.js';
import type { Program } from './program.js';
import { Runner } from './runner.js';

/** Everything that a console printed from start to end, and how it ended. */
export interface ConsoleResult<Snapshot> extends ConsoleOutput {
  /** The status that the executable would exit with. */
  status: number;
  /** The game as it was left, or `undefined` if set-up never finished. */
  snapshot: Snapshot | undefined;
}

/**
 * A console program with no terminal attached. A BOM, the kind of line ending and the way that
 * input is cut into chunks make no difference.
 */
export interface GameConsole<Snapshot> {
  /**
   * Feeds input, and returns what was printed in answer. `write('')` gives the greeting. Once the
   * program has ended, input is ignored.
   *
   * @throws `LIMIT_EXCEEDED` if the answer would pass 64 MiB. The chunk's commands have all run and
   * the console can go on; only their text is dropped.
   */
  write(chunk: string): ConsoleOutput;
  /** Signals the end of input, which ends the program, and returns its remaining output. */
  end(): ConsoleOutput;
  /** The exit status, or `undefined` while the program is running. */
  readonly status: number | undefined;
  /** The game as it stands, or `undefined` until set-up is over. */
  snapshot(): Snapshot | undefined;
}

function gather(
  runner: Runner,
  pieces: Iterable<ConsoleOutput>,
  makeError: MakeError,
): ConsoleOutput {
  const output = { stdout: '', stderr: '' };
  let overflowed = false;
  for (const { stdout, stderr } of pieces) {
    output.stdout += stdout;
    output.stderr += stderr;
    overflowed = output.stdout.length + output.stderr.length > LIMITS.outputLength;
    // After an overflow the remaining commands still run, muted, so that no input is skipped.
    runner.printer.muted = overflowed;
  }
  runner.printer.muted = false;
  if (!overflowed) return output;
  throw makeError(
    'LIMIT_EXCEEDED',
    `The output of one call is over the limit of ${describeLimit(LIMITS.outputLength, 'bytes')}; ` +
      'write smaller chunks, or use the executable, which streams',
  );
}

/** Implements an engine's `createConsole`. */
export function openConsole<S>(program: Program<S>, makeError: MakeError): GameConsole<S> {
  const check = createChecks(makeError);
  const runner = new Runner(program);
  return {
    write: (chunk) => gather(runner, runner.write(check.string(chunk, 'chunk')), makeError),
    end: () => gather(runner, runner.end(), makeError),
    get status() {
      return runner.status;
    },
    snapshot: () => program.snapshot(),
  };
}

/** Implements an engine's `runConsole`. */
export function runToEnd<S>(
  program: Program<S>,
  input: string,
  makeError: MakeError,
): ConsoleResult<S> {
  createChecks(makeError).string(input, 'input');
  const runner = new Runner(program);
  function* pieces(): Generator<ConsoleOutput> {
    yield* runner.write(input);
    yield* runner.end();
  }
  const output = gather(runner, pieces(), makeError);
  return { ...output, status: runner.status!, snapshot: program.snapshot() };
}
