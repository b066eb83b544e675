import { escapeControls } from '../../quote.js';
import { formatRows, type CommandContext, type Command } from '../command.js';
import { UsageError } from '../failure.js';
import { finishOnce } from '../signals.js';
import { isClosedPipe, print } from '../streams.js';
import { keepCase, prepareFolder } from './keep.js';
import { FLAGS, chooseStages, readSettings } from './options.js';
import { formatVerdict } from './report.js';
import type { Stage } from './stage.js';
import { commandSubject } from './subject.js';
import { testStage } from './test-stage.js';

const DESCRIPTION = `\
Runs your solution to the assignment on generated inputs, and compares what it
prints with the reference. Each failure is shrunk to a few lines. Stages run in
turn, up to the first that fails. The status is 0 if all pass, 1 if any fails,
and 2 for a wrong command line or a program that cannot be started.`;

/** Rewrites the terminal's last line. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

/** The status is the verdict, so it must not change when a reader such as `head` leaves. */
async function report(text: string): Promise<void> {
  try {
    await print(text);
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

async function run(
  allStages: readonly Stage[],
  { flags, operands }: CommandContext,
): Promise<number> {
  const [program, ...args] = operands;
  if (!program) throw new UsageError('name the program to test, as in: -- ./program');
  const stages = chooseStages(flags, allStages);
  const settings = readSettings(flags);
  const folder = flags.get('keep');
  if (folder !== undefined) prepareFolder(folder);

  // A signal must become an exit, as that is when the running program is killed.
  finishOnce((status) => {
    showProgress('');
    return status;
  }, 'SIGQUIT');
  const subject = commandSubject(program, args);
  for (const stage of stages) {
    const verdict = await testStage(stage, subject, settings, (doing) =>
      showProgress(`Stage ${stage.name}: ${doing}`),
    ).finally(() => showProgress(''));
    await report(formatVerdict(verdict));
    if (verdict.failed === 0) continue;
    if (folder !== undefined) {
      const paths = verdict.failures.map(({ input }) => keepCase(folder, stage, input));
      const line = (path: string, index: number): string =>
        `Failure ${index + 1} is kept in ${escapeControls(path)}.in and .out\n`;
      await report(`\n${paths.map(line).join('')}`);
    }
    return 1;
  }
  return 0;
}

/** The `autotest` subcommand of a game with these stages. */
export function autotestCommand(stages: readonly Stage[]): Command {
  const listing = formatRows(stages.map(({ name, topic }) => [name, topic]));
  return {
    description: `${DESCRIPTION}\n\nStages:\n${listing}`,
    operands: '-- PROGRAM [ARGUMENT...]',
    flags: FLAGS,
    run: (context) => run(stages, context),
  };
}
