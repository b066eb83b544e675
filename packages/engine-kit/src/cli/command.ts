import { isatty } from 'node:tty';
import { quote } from '../quote.js';
import { UsageError } from './failure.js';
import { operandsOf, parseFlags, type FlagValues, type Flags } from './flags.js';

/** What a command knows when it runs. */
export interface CommandContext {
  readonly flags: FlagValues;
  /** Every flag that the command takes. */
  readonly knownFlags: Flags;
  readonly operands: readonly string[];
  /** Whether a person is typing. */
  readonly interactive: boolean;
  /** Writes one line on standard error, under the executable's name. */
  readonly warn: (message: string) => void;
}

export interface Command {
  /** What `--help` says between the usage line and the options. */
  readonly description: string;
  /** What the usage line calls the operands, such as `NAME...`. Without it, none are allowed. */
  readonly operands?: string;
  readonly flags?: Flags;
  /** Gives the exit status. Whatever it throws becomes one line on standard error. */
  run(context: CommandContext): number | Promise<number>;
}

/** Two columns, as `--help` lists flags and commands. */
export function formatRows(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}\n`).join('');
}

function formatHelp(title: string, { description, operands }: Command, flags: Flags): string {
  const rows = Object.entries(flags).map(
    ([name, { value, short, help }]) =>
      [`${short ? `-${short}, ` : ''}--${name} ${value ?? ''}`.trimEnd(), help] as const,
  );
  const usage = `Usage: ${title} [options] ${operands ?? ''}`.trimEnd();
  return `${usage}\n\n${description.trimEnd()}\n\nOptions:\n${formatRows(rows)}`;
}

/** Runs a command on its arguments, or prints its help. `title` is how the user calls it. */
export function runCommand(
  command: Command,
  title: string,
  args: string[],
  warn: CommandContext['warn'],
): number | Promise<number> {
  const known = { ...command.flags, help: { short: 'h', help: 'show this help' } };
  const flags = parseFlags(args, known);
  if (flags.has('help')) {
    process.stdout.write(formatHelp(title, command, known));
    return 0;
  }
  const operands = operandsOf(args, known).map(({ value }) => value);
  if (command.operands === undefined && operands.length > 0) {
    throw new UsageError(`unexpected ${quote(operands[0])}`);
  }
  return command.run({ flags, knownFlags: known, operands, interactive: isatty(0), warn });
}
