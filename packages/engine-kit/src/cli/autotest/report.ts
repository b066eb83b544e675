import { escapeControls } from '../../quote.js';
import { commonPrefixLength, linesOf, type Failure } from './judge.js';
import { textOf, type Difference, type Input } from './stage.js';
import type { Verdict } from './test-stage.js';

const INPUT_LINES = 40;
/** How many lines of a longer input are shown, at each of its ends. */
const INPUT_END_LINES = 5;
const CONTEXT_LINES = 2;
const STDOUT_LINES = 4;
const STDERR_LINES = 8;
const LINE_LENGTH = 160;
const LABEL_WIDTH = 'expected'.length;

/** The first line of a finding by a sanitizer, or by valgrind, whose stack starts on the next line. */
const FINDING =
  /(?:ERROR|WARNING): \w+Sanitizer|: runtime error: |==\d+== .{1,200}\n==\d+== +at 0x/;

const QUIT_COMMAND = 'q';
const EOF_HINT = 'A likely cause is a loop that does not stop at the end of input (EOF).';

const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

const row = (label: string, text: string): string =>
  `  ${label.padStart(LABEL_WIDTH)} ${text}`.trimEnd();

/** A line of input or output, behind a bar so that it cannot pass for a line of the report. */
function quoted(label: string, line: string): string {
  const cut = line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line;
  return row(label, `| ${escapeControls(cut)}`);
}

const block = (label: string, lines: readonly string[]): string[] =>
  lines.map((line, index) => quoted(index === 0 ? label : '', line));

function inputRows(input: Input): string[] {
  const rows = block('input', input);
  if (rows.length <= INPUT_LINES) return rows;
  const gap = row('', `(${rows.length - 2 * INPUT_END_LINES} more lines: --keep writes them all)`);
  return [...rows.slice(0, INPUT_END_LINES), gap, ...rows.slice(-INPUT_END_LINES)];
}

/** Splits a line at `column`. If that is too far right to be shown, the line's start is left out. */
function splitAt(line: string, column: number): [start: string, rest: string] {
  const start = line.slice(0, Math.max(0, column));
  const isFar = start.length > LINE_LENGTH - 20;
  return [isFar ? `…${start.slice(-LINE_LENGTH / 4)}` : start, line.slice(start.length)];
}

function differenceRows({ before, expected, got }: Difference): string[] {
  const column = commonPrefixLength(expected ?? '', got?.compared ?? '');
  const context = before.slice(-CONTEXT_LINES);
  const rows = block(
    'output',
    context.map(({ printed, offset }) => splitAt(printed, offset).join('')),
  );
  const ended = (label: string): string => row(label, '(no more output)');
  if (expected === undefined) rows.push(ended('expected'));
  else rows.push(quoted('expected', splitAt(expected, column).join('')));
  if (got === undefined) return [...rows, ended('got')];

  const [start, rest] = splitAt(got.printed, got.offset + column);
  rows.push(quoted('got', start + rest));
  if (expected === undefined) return rows;
  return [...rows, row('', `  ${' '.repeat(escapeControls(start).length)}^`)];
}

/** The start of the first finding on standard error, with a sanitizer's summary of it. */
function findingIn(stderr: string): string[] | undefined {
  const at = stderr.search(FINDING);
  if (at === -1) return undefined;
  // Debugging output with no line feed may push the finding far along its line.
  const lineStart = stderr.lastIndexOf('\n', at) + 1;
  const isFar = at - lineStart > LINE_LENGTH / 2;
  const lines = linesOf(isFar ? `…${stderr.slice(at - LINE_LENGTH / 4)}` : stderr.slice(lineStart));
  const summary = lines.slice(STDERR_LINES).find((line) => line.startsWith('SUMMARY: '));
  return [...lines.slice(0, STDERR_LINES), ...(summary ? [summary] : [])];
}

/** A flood is cut in the middle of a line. That line is dropped, unless it is the flood itself. */
function withoutCutLine(text: string): string {
  const end = text.lastIndexOf('\n') + 1;
  return text.length - end > LINE_LENGTH ? text : text.slice(0, end);
}

function evidence({ input, fault, run: { stdout, stderr } }: Failure): string[] {
  const lastOutput = (text: string): string[] =>
    block('output', linesOf(text).slice(-STDOUT_LINES));
  const lastErrors = (text: string): string[] =>
    block('stderr', findingIn(text) ?? linesOf(text).slice(-STDERR_LINES));
  switch (fault.kind) {
    case 'wrong-output': {
      const note = fault.note ? [row('note', fault.note)] : [];
      return [...differenceRows(fault), ...note, ...block('stderr', findingIn(stderr) ?? [])];
    }
    case 'dcc':
      return block('dcc', fault.lines);
    case 'crash':
      return lastErrors(stderr);
    case 'exit':
      return [...lastOutput(stdout), ...lastErrors(stderr)];
    case 'flood': {
      // Only the stream that flooded: how far the other had got is a matter of timing.
      const rows =
        fault.stream === 'stdout'
          ? lastOutput(withoutCutLine(stdout))
          : lastErrors(withoutCutLine(stderr));
      return input.at(-1) === QUIT_COMMAND ? rows : [...rows, '', EOF_HINT];
    }
    case 'hang':
      return [];
  }
}

function headline({ fault }: Failure, timeoutMs: number): string {
  switch (fault.kind) {
    case 'wrong-output':
      return 'wrong output';
    case 'dcc':
      return `dcc found ${fault.isLeak ? 'a leak' : 'an error'}`;
    case 'crash':
      return `crashed with ${fault.cause}`;
    case 'exit':
      return `exited with status ${fault.status}`;
    case 'hang':
      return `did not finish in ${count(timeoutMs / 1000, 'second')}, and was stopped`;
    case 'flood':
      return 'flooded its output, and was stopped';
  }
}

/** One stage's part of the report. */
export function formatVerdict({ stage, settings, runs, failed, failures }: Verdict): string {
  const inputs = count(runs, 'input');
  const result = failed === 0 ? `passed ${inputs}` : `FAILED ${failed} of ${inputs}`;
  const lines = [`Stage ${stage.name} (${stage.topic}): ${result}, seed ${settings.seed}`];
  for (const [index, failure] of failures.entries()) {
    const size = count(failure.input.length, 'line');
    lines.push('', `Failure ${index + 1}, on ${size}: ${headline(failure, settings.timeoutMs)}`);
    lines.push(...inputRows(failure.input));
    const rows = evidence(failure);
    if (rows.length > 0) lines.push('', ...rows);
  }
  const hasWrongOutput = failures.some(({ fault }) => fault.kind === 'wrong-output');
  if (stage.disclaimer && hasWrongOutput) lines.push('', stage.disclaimer);
  return `${lines.join('\n')}\n`;
}

function failureToJson(failure: Failure, timeoutMs: number): Record<string, string | null> {
  const { fault } = failure;
  const [expected, got] =
    fault.kind === 'wrong-output'
      ? [fault.expected, fault.got?.printed]
      : [undefined, fault.kind === 'dcc' ? fault.lines[0] : headline(failure, timeoutMs)];
  const input = textOf(failure.input);
  // Scripts know no kind `dcc`, so such a failure is listed by how the program ended.
  const { kind } = fault.kind === 'dcc' ? failure.run.ending : fault;
  return { kind, input, expected: expected ?? null, got: got ?? null };
}

/** The whole report for `--json`, on one line. */
export function formatJson(seed: number, verdicts: readonly Verdict[]): string {
  const stages = verdicts.map(({ stage, settings, runs, failed, failures }) => ({
    stage: stage.name,
    runs,
    failed,
    failures: failures.map((failure) => failureToJson(failure, settings.timeoutMs)),
  }));
  const passed = stages.every(({ failed }) => failed === 0);
  // JSON leaves some terminal controls as they are. Their escapes are valid JSON too.
  return `${escapeControls(JSON.stringify({ passed, seed, stages }))}\n`;
}
