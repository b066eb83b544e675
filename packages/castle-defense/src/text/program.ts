import { detach } from '@linkworks/engine-kit';
import {
  BadToken,
  type Printer,
  type Program,
  type Scanner,
  type Step,
} from '@linkworks/engine-kit/text';
import { RealmError, check } from '../rules/errors.js';
import { Realm } from '../rules/realm.js';
import type { RealmSnapshot } from '../rules/types.js';
import { INVALID_COMMAND, runCommand } from './commands.js';
import { linesOf } from './format.js';
import { pipedHelp, terminalHelp, usageOf } from './help.js';

/** How a console starts. */
export interface ConsoleOptions {
  /** A realm to resume. The set-up and its output are skipped, and the first line is a command. */
  readonly snapshot?: unknown;
  /**
   * Set this when a person is typing, so that a land's name that is refused can be typed again. By
   * default such a name ends the program with status 1.
   */
  readonly interactive?: boolean | undefined;
}

const GREETING =
  'Welcome, brave and noble engineer.\n' +
  'Describe the realm below. Locations may not contain spaces.\n' +
  'When you are done, enter an empty line: \n';

const SET_UP_HELP = [
  'That was not added as a land. Type the name of each land, such as Field, on a',
  'line of its own, and then an empty line. After that, ? lists the commands.',
];

interface Session {
  readonly input: Scanner;
  readonly output: Printer;
  readonly interactive: boolean;
  readonly onTerminal: boolean;
}

/**
 * @param onTerminal - Whether to add hints for a person. Only the executable sets it. It is
 * not tied to `interactive`, because callers of `createConsole` rely on its exact output.
 */
export function createProgram(
  options: ConsoleOptions = {},
  onTerminal = false,
): Program<RealmSnapshot> {
  const { snapshot, interactive = false } = check.object(options, 'options');
  check.boolean(interactive, 'interactive');
  let realm = snapshot === undefined ? undefined : Realm.fromSnapshot(snapshot);

  return {
    *run(input, output) {
      const session = { input, output, interactive, onTerminal };
      realm ??= yield* setUp(session);
      if (!realm) return 1;
      yield* takeCommands(realm, session);
      output.print('Goodbye, brave and noble engineer.\n');
      return 0;
    },
    snapshot: () => realm?.snapshot(),
  };
}

/** Reads lands up to an empty line. Gives `undefined` if the set-up fails. */
function* setUp({ input, output, interactive, onTerminal }: Session): Step<Realm | undefined> {
  const realm = new Realm();
  output.print(GREETING);
  while (true) {
    const { lineNumber } = input;
    const line = yield* input.line();
    if (line === undefined) {
      warn(
        output,
        lineNumber,
        'The input ended before the empty line that closes the list of lands',
      );
      return undefined;
    }
    if (line instanceof BadToken) {
      warn(output, lineNumber, line.message);
      continue;
    }
    const name = line.trim();
    if (name === '') break;
    if (onTerminal && /^(help|\?)$/i.test(name)) {
      for (const help of SET_UP_HELP) output.warn(help);
      continue;
    }
    try {
      realm.addLocation(detach(name));
    } catch (error) {
      warn(output, lineNumber, refusalOf(error));
      if (!interactive) return undefined;
    }
  }
  output.print(`There are ${realm.locationCount} locations in your realm.\n\n`);
  output.print('Well done, now you may enter commands: \n');
  return realm;
}

function* takeCommands(realm: Realm, session: Session): Step {
  const { input, output } = session;
  while (true) {
    output.print('\nEnter Command: ');
    const { lineNumber } = input;
    const line = yield* input.line();
    if (line === undefined) {
      output.print('Ctrl+D Pressed, quitting.\n');
      return;
    }
    if (line instanceof BadToken) warn(output, lineNumber, line.message);
    else if (line.startsWith('q')) return;
    else if (!line.startsWith('p')) answer(realm, line, lineNumber, session);
    else if (!output.muted) yield* output.printAll(linesOf(realm));
  }
}

function answer(
  realm: Realm,
  line: string,
  lineNumber: number,
  { output, onTerminal }: Session,
): void {
  try {
    const text = runCommand(realm, line) ?? (onTerminal ? terminalHelp() : pipedHelp());
    if (text !== '') output.print(text);
    if (onTerminal && text === INVALID_COMMAND) output.warn(usageOf(line.charAt(0)));
  } catch (error) {
    warn(output, lineNumber, refusalOf(error));
  }
}

/** The message of a `RealmError`. Any other error is a bug, so it is rethrown. */
function refusalOf(error: unknown): string {
  if (error instanceof RealmError) return error.message;
  throw error;
}

function warn(output: Printer, lineNumber: number, message: string): void {
  output.warn(`line ${lineNumber}: ${message}`);
}
