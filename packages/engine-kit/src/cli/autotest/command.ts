import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeControls } from '../../quote.js';
import { formatRows, type CommandContext, type Command } from '../command.js';
import { UsageError, attempt, causeOf } from '../failure.js';
import { shortHash } from '../short-hash.js';
import { finishOnce } from '../signals.js';
import { isClosedPipe, print } from '../streams.js';
import { FLAGS, chooseStages, readProgram, readSettings } from './options.js';
import { formatJson, formatVerdict } from './report.js';
import { programRunner } from './run-program.js';
import { textOf, type Stage } from './stage.js';
import { testStage, type Verdict } from './test-stage.js';

const DESCRIPTION = `\
Runs your solution to the assignment on generated inputs, and compares what it
prints with the reference. Each failure is shrunk to a few lines. Stages run in
turn, up to the first that fails. The status is 0 if all pass, 1 if any fails,
and 2 for a wrong command line or a program that cannot be started.`;

/** Rewrites the terminal's last line. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

/** Prints, and ignores a closed pipe: the exit status must be the verdict even after `| head`. */
async function report(text: string): Promise<void> {
  try {
    await print(text);
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

/** Makes the folder for `--keep`, so that a bad one is refused before any test runs. */
function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(`cannot use ${folder} as a folder: ${causeOf(error)}`, { cause: error });
  }
}

/**
 * Writes each failure's input and the reference's output for it, and returns lines that say where.
 * A file's name has a hash of the input, so a later run never replaces one case with another.
 */
function writeFailingCases(folder: string, { stage, failures }: Verdict): string {
  const notes = failures.map(({ input }, index) => {
    const text = textOf(input);
    const path = join(folder, `stage-${stage.name}-${shortHash(text)}`);
    attempt(`write to ${folder}`, () => {
      writeFileSync(`${path}.in`, text);
      writeFileSync(`${path}.out`, stage.reference(text));
    });
    return `Failure ${index + 1} is kept in ${escapeControls(path)}.in and .out\n`;
  });
  return notes.join('');
}

async function run(
  allStages: readonly Stage[],
  { flags, operands }: CommandContext,
): Promise<number> {
  const { program, args } = readProgram(operands);
  const stages = chooseStages(flags, allStages);
  const settings = readSettings(flags);
  const isJson = flags.has('json');
  const folder = flags.get('keep');
  if (folder !== undefined) prepareFolder(folder);

  // Turn signals into an exit, because an exit listener is what kills the running program.
  finishOnce((status) => {
    showProgress('');
    return status;
  }, 'SIGQUIT');

  const verdicts: Verdict[] = [];
  for (const stage of stages) {
    const runProgram = programRunner(program, args, stage);
    const verdict = await testStage(stage, runProgram, settings, (doing) =>
      showProgress(`Stage ${stage.name}: ${doing}`),
    ).finally(() => showProgress(''));
    const gap = verdicts.at(-1)?.failed ? '\n' : '';
    verdicts.push(verdict);
    if (!isJson) await report(gap + formatVerdict(verdict));
    if (verdict.failed === 0) continue;
    if (folder !== undefined) {
      const notes = writeFailingCases(folder, verdict);
      if (isJson) process.stderr.write(notes);
      else await report(`\n${notes}`);
    }
    if (!flags.has('keep-going')) break;
  }
  if (isJson) await report(formatJson(settings.seed, verdicts));
  return verdicts.some(({ failed }) => failed > 0) ? 1 : 0;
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
