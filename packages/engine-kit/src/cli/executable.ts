import { escapeControls } from '../quote.js';
import type { Program } from '../text/program.js';
import { formatRows, runCommand, type Command } from './command.js';
import { UsageError, causeOf } from './failure.js';
import { operandsOf, type Flags } from './flags.js';
import { runConsole } from './run-console.js';
import { SAVE_FLAGS, Saves, type StartContext } from './saves.js';
import { hangUpIfTerminalCloses } from './signals.js';
import { isClosedPipe } from './streams.js';

interface Subcommand {
  /** Its line in the executable's `--help`. */
  readonly summary: string;
  /** Imports it on demand, so that the console starts faster. */
  load(): Promise<Command>;
}

export interface Executable {
  readonly name: string;
  readonly version: string;
  /** What `--help` says of the console. */
  readonly description: string;
  /** The console's flags, besides those for saves, `--help` and `--version`. */
  readonly flags?: Flags;
  readonly commands: Readonly<Record<string, Subcommand>>;
  /** Makes the console. Whatever this throws becomes one line on standard error. */
  readonly start: (context: StartContext) => Program<unknown>;
}

/** The assignment's console, which is what runs with no subcommand. */
function consoleCommand(executable: Executable): Command & { flags: Flags } {
  const { version, description, commands, start } = executable;
  const flags = { ...executable.flags, ...SAVE_FLAGS, version: { help: 'show the version' } };
  const rows = Object.entries(commands).map(([name, { summary }]) => [name, summary] as const);
  return {
    description: `${description}\n\nSubcommands, each with its own --help:\n${formatRows(rows)}`,
    flags,
    run(context) {
      if (context.flags.has('version')) {
        process.stdout.write(`${version}\n`);
        return 0;
      }
      const saves = new Saves(context);
      const program = saves.start(start);
      saves.prepare({ mayReplace: !context.interactive });
      return runConsole(program, saves, context.warn);
    },
  };
}

/** Runs the console or a subcommand. Any error becomes one line on standard error and a status. */
export async function runExecutable(executable: Executable): Promise<void> {
  const { name, commands } = executable;
  // Each write reports its own failure. Without a listener, the event would also crash the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  hangUpIfTerminalCloses();
  const warn = (message: string): void => {
    process.stderr.write(`${name}: ${escapeControls(message)}\n`);
  };

  const args = process.argv.slice(2);
  const main = consoleCommand(executable);
  const [first] = operandsOf(args, main.flags);
  const chosen = first && Object.hasOwn(commands, first.value) ? first : undefined;
  const title = chosen ? `${name} ${chosen.value}` : name;
  try {
    const command = chosen ? await commands[chosen.value]!.load() : main;
    const rest = args.filter((_, index) => index !== chosen?.index);
    process.exitCode = await runCommand(command, title, rest, warn);
  } catch (error) {
    if (isClosedPipe(error)) return;
    const isUsage = error instanceof UsageError;
    warn(causeOf(error) + (isUsage ? ` (see ${title} --help)` : ''));
    process.exitCode = isUsage ? 2 : 1;
  }
}
