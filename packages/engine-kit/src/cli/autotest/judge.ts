import { readDccFinding, type DccFinding } from './dcc.js';
import { detectsLeaks, type Ending, type Run } from './run-program.js';
import { textOf, type Difference, type Input, type OutputLine, type Stage } from './stage.js';

export interface Failure {
  readonly input: Input;
  readonly fault: Difference | Ending | DccFinding;
  readonly run: Run;
}

/** The lines that are not blank, without their trailing white space. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
}

export function firstDifference(
  expected: readonly string[],
  got: readonly OutputLine[],
): Difference | undefined {
  const longer = expected.length > got.length ? expected : got;
  const at = longer.findIndex((_, index) => expected[index] !== got[index]?.compared);
  if (at === -1) return undefined;
  return { kind: 'wrong-output', before: got.slice(0, at), expected: expected[at], got: got[at] };
}

function compare(stage: Stage, input: Input, stdout: string): Difference | undefined {
  const lines = linesOf(stdout);
  if (stage.compare) return stage.compare(lines, input);
  const got = lines.map((line) => ({ printed: line, compared: line, offset: 0 }));
  return firstDifference(linesOf(stage.reference(textOf(input))), got);
}

/** What was wrong with a run, if anything. */
export function judge(stage: Stage, input: Input, run: Run): Failure | undefined {
  const { ending, stdout, stderr } = run;
  const status = ending.kind === 'exit' ? ending.status : undefined;
  const finding = readDccFinding(stderr, status === 0);
  const isAllowedLeak = finding?.isLeak && !detectsLeaks(stage);
  if (finding && !isAllowedLeak) return { input, fault: finding, run };
  // A recent dcc sets the status to 1 after a leak.
  const succeeded = status === 0 || (status === 1 && isAllowedLeak);
  // After a crash or an error, buffered output is often lost, so a comparison would mislead.
  const fault = succeeded ? compare(stage, input, stdout) : ending;
  return fault && { input, fault, run };
}

export function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The kind of a failure, with its signal, status or message. Shrinking never changes it. */
export function kindOf({ fault }: Failure): string {
  // The numbers in a message, such as an index or an address, vary with the input.
  if (fault.kind === 'dcc') return fault.lines[0]!.replace(/-?\d\w*/g, '');
  return fault.kind === 'wrong-output' ? fault.kind : JSON.stringify(fault);
}

/** A line's label and punctuation. Lines from one `printf` share these, whatever their values. */
function shapeOf(line = ''): string {
  return [...new Set(line.match(/^\w+:|[^\w\s^-]/g))].sort().join('');
}

/** A key that failures with the same cause are likely to share. A report shows one for each key. */
export function symptomOf(failure: Failure): string {
  const { fault } = failure;
  if (fault.kind !== 'wrong-output') return kindOf(failure);
  const [expected, got] = [fault.expected ?? '', fault.got?.compared ?? ''];
  const [wanted, found] = [shapeOf(expected), shapeOf(got)];
  if (wanted !== found) return `${wanted} ${found}`;
  // Lines of one shape, such as a map's rows, are told apart by the first character that differs.
  const column = commonPrefixLength(expected, got);
  return `${wanted} ${shapeOf(expected[column])} ${shapeOf(got[column])}`;
}
