import { beforeEach, afterEach, expect, test, vi } from 'vitest';
import { formatJson, formatVerdict } from '../src/cli/autotest/report.js';
import { programRunner } from '../src/cli/autotest/run-program.js';
import type { Stage } from '../src/cli/autotest/stage.js';
import { testStage } from '../src/cli/autotest/test-stage.js';

const ECHO: Stage = {
  name: '1',
  topic: 'echo',
  generate: () => ['q'],
  isValid: (input) => input.at(-1) === 'q',
  reference: (input) => input,
};
const EARLY_STAGE = { ...ECHO, allowsLeaks: true };
const SETTINGS = { runs: 1, seed: 1, timeoutMs: 60_000 };
const PASSED = 'Stage 1 (echo): passed 1 input, seed 1\n';

const SIGPIPE = 'kill -PIPE $$';
const PLACE = 'Execution stopped in walk(node=NULL) in realm.c at line 52:';
const NULL_POINTER = 'Runtime error: accessing a field via a NULL pointer';
const UNSET = 'Runtime error: uninitialized variable accessed.';
const LEAK =
  'Error: free not called for memory allocated with malloc in function f in a.c at line 3.';

/** Standard error as dcc lays it out, after some debugging output. */
const explained = (firstLine: string, place = PLACE) => `debugging
${firstLine}
${'An explanation.\n'.repeat(9)}${place}

int walk(struct node *node) {
-->\t\treturn node->hp;
}

Values when execution stopped:
${'value = 1\n'.repeat(20)}`;

/** Stands in for a program built with dcc: it echoes its input, writes `stderr`, and runs `ending`. */
function verdictOn(stderr: string, ending: string, stage = ECHO) {
  const args = ['-c', `cat; printf '%s\\n' "$0" >&2; ${ending}`, stderr];
  return testStage(stage, programRunner('sh', args, stage), SETTINGS);
}
const reportOn = async (...args: Parameters<typeof verdictOn>) =>
  formatVerdict(await verdictOn(...args));

beforeEach(() => void vi.stubEnv('ASAN_OPTIONS', undefined));
afterEach(() => void vi.unstubAllEnvs());

test.each([
  [NULL_POINTER, SIGPIPE],
  ["Runtime error: index 10 out of bounds for type 'int[10]'", SIGPIPE],
  ['realm.c:52:9 runtime error - malloc use after free', SIGPIPE],
  ['Execution stopped by a call to abort().', SIGPIPE],
  ['Execution stopped because of an invalid pointer or string.', SIGPIPE],
  ['Execution terminated by signal 4', SIGPIPE],
  [UNSET, SIGPIPE],
  [UNSET, 'exit 0'],
  [UNSET, 'exit 1'],
  ['Runtime error: invalid memory access', 'exit 0'],
])('%j, then `%s`, is shown with its place and nothing else', async (firstLine, ending) => {
  expect(await reportOn(explained(firstLine), ending, EARLY_STAGE)).toBe(`\
Stage 1 (echo): FAILED 1 of 1 input, seed 1

Failure 1, on 1 line: dcc found an error
     input | q

       dcc | ${firstLine}
           | ${PLACE}
           | --> return node->hp;
`);
});

test('an unset value fails even if dcc gives no place', async () => {
  expect(await reportOn(UNSET, 'exit 0')).toContain(`dcc | ${UNSET}\n`);
});

test('long arguments do not hide the file and line', async () => {
  const place = PLACE.replace('NULL', `"${'a'.repeat(200)}"`);
  expect(await reportOn(explained(UNSET, place), SIGPIPE)).toContain('(…) in realm.c at line 52:');
});

test.each([LEAK, 'Error: memory allocated not de-allocated.'])('%j fails', async (leak) => {
  expect(await reportOn(leak, 'exit 0')).toContain(
    `a leak\n     input | q\n\n       dcc | ${leak}`,
  );
});

test.each([
  [true, undefined, false],
  [true, 'color=never', false],
  [true, 'color=never:detect_leaks=1', true],
  [false, undefined, true],
  [false, 'detect_leaks=0', false],
  [false, 'detect_leaks=false:detect_leaks=true', true],
])('where allowsLeaks is %s, with options %s, a leak counts: %s', async (allows, own, counts) => {
  vi.stubEnv('ASAN_OPTIONS', own);
  for (const ending of ['exit 0', 'exit 1']) {
    const { failed } = await verdictOn(LEAK, ending, { ...ECHO, allowsLeaks: allows });
    expect(failed).toBe(Number(counts));
  }
});

test.each([
  [LEAK, 'echo more', 'wrong output'],
  [LEAK, 'exit 3', 'exited with status 3'],
  [`${LEAK}\n${explained(UNSET)}`, 'exit 0', 'dcc found an error'],
])('a leak that is allowed hides no other fault (%#)', async (stderr, ending, headline) => {
  expect(await reportOn(stderr, ending, EARLY_STAGE)).toContain(headline);
});

test.each([
  'Error: no such tower',
  'Runtime error: no such tower',
  'Execution stopped by the user',
  `debug: ${UNSET}\ndebug: ${LEAK}`,
  'realm.c:9:5: runtime error: signed integer overflow',
])('%j on standard error is ignored', async (stderr) => {
  expect(await reportOn(stderr, 'exit 0')).toBe(PASSED);
});

test('without a finding, the signal is still named', async () => {
  expect(await reportOn('debugging', SIGPIPE)).toContain('crashed with SIGPIPE');
});

test("JSON has dcc's first line, under the kind of the program's ending", async () => {
  const verdicts = [await verdictOn(explained(UNSET), SIGPIPE), await verdictOn(LEAK, 'exit 0')];
  expect(JSON.parse(formatJson(1, verdicts)).stages.flatMap(({ failures }) => failures)).toEqual([
    { kind: 'crash', input: 'q\n', expected: null, got: UNSET },
    { kind: 'exit', input: 'q\n', expected: null, got: LEAK },
  ]);
});

test('shrinking keeps the finding, though its numbers change', async () => {
  const runProgram = async (input: string) => ({
    ending: { kind: 'crash', cause: 'SIGPIPE' } as const,
    stdout: '',
    stderr: input.includes('b') ? `Runtime error: index ${input.length} out of bounds` : UNSET,
  });
  const stage = { ...ECHO, generate: () => [...'aaabaaaq'] };
  expect((await testStage(stage, runProgram, SETTINGS)).failures[0].input).toEqual(['b', 'q']);
});

test('a finding is shown if dcc runs out of time to explain it, and the stage ends', async () => {
  const runProgram = async () => ({ ending: { kind: 'hang' } as const, stdout: '', stderr: UNSET });
  const verdict = await testStage(ECHO, runProgram, { ...SETTINGS, runs: 5 });
  expect(formatVerdict(verdict)).toMatch(/FAILED 1 of 1 .*dcc \| Runtime error/s);
});
