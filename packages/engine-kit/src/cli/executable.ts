import { isatty } from 'node:tty';
import { escapeControls } from '../quote.js';
import type { Program } from '../text/program.js';
import { UsageError, causeOf, failure } from './failure.js';
import { COMMON_FLAGS, formatFlags, parseFlags, type FlagValues, type Flags } from './flags.js';
import { checkOverwrite } from './overwrite.js';
import { play } from './play.js';
import { readSave } from './read-file.js';
import { checkSavePath, writeSave } from './save-file.js';

/** What an executable knows when it starts its program. */
export interface Launch {
  readonly flags: FlagValues;
  /** The parsed but unchecked contents of `--load`'s file. */
  readonly snapshot: unknown;
  /** Whether a person is typing. */
  readonly interactive: boolean;
  /** Writes one line on standard error. */
  readonly warn: (message: string) => void;
}

export interface Executable {
  readonly name: string;
  readonly version: string;
  /** What `--help` says between the usage line and the options. */
  readonly description: string;
  /** Flags besides `--load`, `--save`, `--help` and `--version`. */
  readonly flags?: Flags;
  /** Whatever this throws becomes one line on standard error. */
  start(launch: Launch): Program<unknown>;
}

async function main(executable: Executable, warn: (message: string) => void): Promise<number> {
  const { name, version, description } = executable;
  const known = { ...executable.flags, ...COMMON_FLAGS };
  const flags = parseFlags(process.argv.slice(2), known);
  if (flags.has('help') || flags.has('version')) {
    const help = `Usage: ${name} [options]\n\n${description}\n\nOptions:\n${formatFlags(known)}`;
    process.stdout.write(flags.has('help') ? help : `${version}\n`);
    return 0;
  }

  const loadPath = flags.get('load');
  const savePath = flags.get('save');
  const snapshot = loadPath === undefined ? undefined : readSave(loadPath);
  const interactive = isatty(0);
  const program = startProgram(executable, { flags, snapshot, interactive, warn });
  if (savePath !== undefined) checkSavePath(savePath);
  checkOverwrite(flags, known, interactive);

  return play(program, (status, problem) => {
    if (problem !== undefined) warn(problem);
    return savePath === undefined || save(program, savePath, warn) ? status : 1;
  });
}

function startProgram(executable: Executable, launch: Launch): Program<unknown> {
  try {
    return executable.start(launch);
  } catch (error) {
    // Only a refused snapshot carries the path of a field.
    const isAboutSave = (error as { path?: string }).path !== undefined;
    throw isAboutSave ? failure(`load ${launch.flags.get('load')!}`, error) : error;
  }
}

function save(program: Program<unknown>, path: string, warn: (message: string) => void): boolean {
  try {
    const snapshot = program.snapshot();
    if (snapshot === undefined) warn(`set-up was not finished, so ${path} was not written`);
    else writeSave(path, snapshot);
    return true;
  } catch (error) {
    warn(causeOf(error));
    return false;
  }
}

/** The whole of an executable: flags, loading, streaming and saving. No stack trace escapes it. */
export async function runExecutable(executable: Executable): Promise<void> {
  // Each write reports its own failure. Without a listener, the event would also crash the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const warn = (message: string): void => {
    process.stderr.write(`${executable.name}: ${escapeControls(message)}\n`);
  };
  try {
    process.exitCode = await main(executable, warn);
  } catch (error) {
    const isUsage = error instanceof UsageError;
    warn(causeOf(error) + (isUsage ? ` (see ${executable.name} --help)` : ''));
    process.exitCode = isUsage ? 2 : 1;
  }
}
