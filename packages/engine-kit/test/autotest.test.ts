import { describe, expect, test, vi } from 'vitest';
import { parseFlags } from '../src/cli/flags.js';
import { FLAGS, chooseStages, readProgram, readSettings } from '../src/cli/autotest/options.js';
import { formatJson, formatVerdict } from '../src/cli/autotest/report.js';
import type { Stage } from '../src/cli/autotest/stage.js';
import type { Run } from '../src/cli/autotest/run-program.js';
import { DEFAULTS, testStage } from '../src/cli/autotest/test-stage.js';

/** The assignment is to print the input. */
const ECHO: Stage = {
  name: '1',
  topic: 'echo',
  generate: (random) => [...random.several(8, 30, () => random.pick('abcd!#%&')), 'q'],
  isValid: (input) => input.at(-1) === 'q',
  reference: (input) => input,
};

type Solution = (input: string, timeoutMs: number) => string | Partial<Run>;

function verdictOn(solution: Solution, settings = {}, stage = ECHO) {
  const runProgram = async (input: string, timeoutMs: number): Promise<Run> => {
    const run = solution(input, timeoutMs);
    const sound = { ending: { kind: 'exit', status: 0 }, stdout: input, stderr: '' } as const;
    return { ...sound, ...(typeof run === 'string' ? { stdout: run } : run) };
  };
  return testStage(stage, runProgram, { ...DEFAULTS, ...settings });
}

const reportOn = async (...args: Parameters<typeof verdictOn>) =>
  formatVerdict(await verdictOn(...args));
const inputsOf = async (solution: Solution, settings = {}) =>
  (await verdictOn(solution, settings)).failures.map(({ input }) => input.join(''));

const CRASH = { ending: { kind: 'crash', cause: 'SIGSEGV' } } as const;
const EXIT = { ending: { kind: 'exit', status: 23 } } as const;
const HANG = { ending: { kind: 'hang' } } as const;

describe('comparing', () => {
  test('ignores trailing space, blank lines and standard error', async () => {
    const run = (input: string) => ({ stdout: input.replaceAll('\n', ' \r\n\n'), stderr: 'debug' });
    expect(await reportOn(run)).toBe('Stage 1 (echo): passed 100 inputs, seed 1\n');
  });

  test.each([
    ['a leading space', (input: string) => input.replace('q', ' q'), /got \| {2}q/],
    ['a missing line', (input: string) => input.replace('q', ''), /got \(no more output\)/],
    ['an extra line', (input: string) => `${input}bye`, /expected \(no more output\)/],
  ])('notices %s', async (_, solution, shown) => {
    expect(await reportOn(solution)).toMatch(shown);
  });
});

describe('shrinking', () => {
  test('leaves the lines that matter, and the terminator', async () => {
    expect(await inputsOf((input) => (/a.*b/s.test(input) ? CRASH : input))).toEqual(['abq']);
  });

  test('takes out lines that can only go together', async () => {
    const isEven = (input: string) => input.length % 4 === 0;
    expect(await inputsOf((input) => (isEven(input) ? input : CRASH))).toEqual(['q']);
  });

  test('shortens a long name everywhere, as far as the fault and the stage allow', async () => {
    const name = 'abcdefghij'.repeat(6);
    const stage = { ...ECHO, generate: () => [name, `use ${name}`, 'q'] };
    const shrunk = async (fault: RegExp, isValid = ECHO.isValid) => {
      const solution = (input: string) => (fault.test(input) ? CRASH : input);
      return (await verdictOn(solution, { runs: 1 }, { ...stage, isValid })).failures[0].input;
    };
    expect(await shrunk(/^(\w+)\nuse \1$/m)).toEqual(['a', 'use a', 'q']);
    expect(await shrunk(/use \w{20}/)).toEqual([`use ${name.slice(0, 32)}`, 'q']);
    expect(await shrunk(/use/, (input) => /use abc.*q/s.test(input.join()))).toEqual([
      'use abc',
      'q',
    ]);
  });

  test('keeps the kind of failure', async () => {
    const solution = (input: string) => (/a.*a/s.test(input) ? CRASH : input.replace('a', 'x'));
    expect(await inputsOf(solution)).toEqual(['aq', 'aaq']);
  });

  test('shows one fault once, and no more than three', async () => {
    expect(await inputsOf((input) => input.replace(/[abcd]/, 'x'))).toHaveLength(1);
    const inputs = await inputsOf((input) => input.replace(/[!#%&]/, 'x'));
    expect(new Set(inputs).size).toBe(3);
  });

  test('does not let wrong output crowd out a crash', async () => {
    const solution = (input: string) => (input.length > 50 ? CRASH : input.replace(/[!#%&]/, 'x'));
    expect(await reportOn(solution)).toContain('on 26 lines: crashed with SIGSEGV');
  });

  test('does not take a slow run for a hang', async () => {
    const isCut = (timeoutMs: number) => timeoutMs < DEFAULTS.timeoutMs;
    const [input] = await inputsOf((input, ms) =>
      input.includes('a') || isCut(ms) ? HANG : input,
    );
    expect(input).toContain('a');
  });

  test.each([1, 5, 20, 50])('reports a hang within a minute, at a timeout of %i s', async (s) => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const generate = () => [...Array.from({ length: 500 }, (_, index) => `${index}`), 'q'];
    const solution = (input: string, timeoutMs: number) => {
      const hangs = (input.match(/^\d*0$/gm)?.length ?? 0) === 50;
      now += hangs ? timeoutMs : 200;
      return hangs ? HANG : input;
    };
    const report = await reportOn(solution, { timeoutMs: s * 1000 }, { ...ECHO, generate });
    clock.mockRestore();
    expect(report).toContain(`did not finish in ${s} second`);
    expect(now).toBeLessThan(60_000);
  });
});

describe('the report', () => {
  test('gives the input, and the first lines that differ', async () => {
    const stage = { ...ECHO, disclaimer: 'Hearsay.', generate: () => ['one', '', 'two', 'q'] };
    const solution = (input: string) => input.replace('one\n\ntwo', 'one\ntoo');
    expect(await reportOn(solution, { runs: 1 }, stage)).toBe(`\
Stage 1 (echo): FAILED 1 of 1 input, seed 1

Failure 1, on 4 lines: wrong output
     input | one
           |
           | two
           | q

    output | one
  expected | two
       got | too
              ^

Hearsay.
`);
  });

  test('is the same for the same seed', async () => {
    const solution = (input: string) => (input.includes('a\nb') ? CRASH : input);
    const [first, again] = [await verdictOn(solution), await verdictOn(solution)];
    expect(formatVerdict(again)).toBe(formatVerdict(first));
    expect((await verdictOn(solution, { seed: 2 })).failed).not.toBe(first.failed);
  });

  test('has no disclaimer without wrong output', async () => {
    const stage = { ...ECHO, disclaimer: 'Hearsay.' };
    expect(await reportOn(() => CRASH, { runs: 1 }, stage)).not.toContain('Hearsay');
    expect(await reportOn((input) => input, { runs: 1 }, stage)).not.toContain('Hearsay');
  });

  test('points at the wrong character, however far along its line', async () => {
    const stage = { ...ECHO, generate: () => [`\t${'- '.repeat(200)}\tyes`, 'q'] };
    const report = await reportOn((input) => input.replace('yes', 'no'), { runs: 1 }, stage);
    const [expected, got, caret] = report.split('\n').slice(-4);
    const column = caret.indexOf('^');
    expect([expected.slice(column), got.slice(column)]).toEqual(['yes', 'no']);
  });

  test('gives the last lines of both streams, and no comparison, for an error status', async () => {
    const text = (name: string) => `first\n${'more\n'.repeat(100)}last ${name}\n`;
    const report = await reportOn(() => ({ ...EXIT, stdout: text('out'), stderr: text('error') }));
    expect(report).toMatch(
      /exited with status 23\n.*output \|.*last out\n +stderr .*last error\n$/s,
    );
    expect(report).not.toMatch(/first|expected/);
  });

  test.each([
    '==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60',
    '==7==ERROR: LeakSanitizer: detected memory leaks',
    'realm.c:9:5: runtime error: signed integer overflow',
    '==7== Invalid read of size 8\n==7==    at 0x1091: main (realm.c:9)',
  ])('finds %j among debugging output', async (finding) => {
    const noise = 'debug\n'.repeat(50);
    const stderr = `==7== Memcheck\n${noise}${finding}\n${noise}SUMMARY: in main\n${noise}`;
    for (const run of [EXIT, CRASH, { stdout: 'wrong' }]) {
      const report = await reportOn(() => ({ ...run, stderr }), { runs: 1 });
      expect(report).toContain(`stderr | ${finding.split('\n')[0]}\n`);
      expect(report).toContain('| SUMMARY: in main\n');
    }
    const onOneLine = { ...EXIT, stderr: `${'debug '.repeat(50)}${finding}\n${noise}` };
    expect(await reportOn(() => onOneLine, { runs: 1 })).toContain(finding.split('\n')[0]);
  });

  test.each([
    ['stdout', `first\n${'Again?\n'.repeat(99)}Aga`, /output (\| Again\?\s+){4}A likely/],
    ['stdout', `first\n${'Again? '.repeat(99)}`, /\| Again\? Again\? /],
    ['stderr', `first\n${'Again?\n'.repeat(99)}`, /stderr (\| Again\?\s+){8}A likely/],
  ] as const)('shows what flooded %s, and the likely cause', async (stream, text, shown) => {
    const flood = () => ({ ending: { kind: 'flood', stream } as const, [stream]: text });
    const report = await reportOn(flood, {}, { ...ECHO, generate: () => ['S'] });
    expect(report).toMatch(shown);
    expect(report).toContain('end of input');
  });

  test('does not blame the end of input for a flood, if the input quits', async () => {
    const stdout = 'Again?\n'.repeat(99);
    const report = await reportOn(() => ({ ending: { kind: 'flood', stream: 'stdout' }, stdout }));
    expect(report).toMatch(/flooded.*\| Again\?\n$/s);
  });

  test('as JSON has each failure in the same four fields, and no terminal controls', async () => {
    const solutions = [(input: string) => input, () => '\u009b2J', () => '', () => CRASH];
    const verdicts = await Promise.all(solutions.map((each) => verdictOn(each, { runs: 2 })));
    const failing = (kind: string, expected: string | null, got: string | null) => ({
      stage: '1',
      runs: 2,
      failed: 2,
      failures: [{ kind, input: 'q\n', expected, got }],
    });
    expect(formatJson(1, verdicts)).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(formatJson(1, verdicts))).toEqual({
      passed: false,
      seed: 1,
      stages: [
        { stage: '1', runs: 2, failed: 0, failures: [] },
        failing('wrong-output', 'q', '\u009b2J'),
        failing('wrong-output', 'q', null),
        failing('crash', null, 'crashed with SIGSEGV'),
      ],
    });
    expect(JSON.parse(formatJson(1, verdicts.slice(0, 1))).passed).toBe(true);
  });

  test('keeps what the program prints as text, and short', async () => {
    const text = `\u001b[2J\rStage 1\u202e\u009b${'x'.repeat(100_000)}`;
    for (const run of [text, { ...CRASH, stderr: text }]) {
      const report = await reportOn(() => run, { runs: 2 });
      expect(report).toContain('| \\u001b[2J\\u000dStage 1\\u202e\\u009bxxx');
      expect(report.length).toBeLessThan(1000);
    }
  });

  test('leaves out the middle of an input that has to be long', async () => {
    const generate = () => [...Array.from({ length: 300 }, (_, index) => `${index}`), 'q'];
    const solution = (input: string) => (input.split('\n').length > 200 ? CRASH : input);
    const report = await reportOn(solution, { runs: 1 }, { ...ECHO, generate });
    expect(report).toMatch(/on 200 lines.*more lines: --keep.*\| q\n$/s);
    expect(report.split('\n').length).toBeLessThan(40);
  });
});

describe('options', () => {
  test('are read', () => {
    const flags = parseFlags(['--runs=7', '--seed=0', '--timeout=.25', '--stage=01'], FLAGS);
    expect(readSettings(flags)).toEqual({ runs: 7, seed: 0, timeoutMs: 250 });
    expect(chooseStages(flags, [{ ...ECHO, name: '2' }, ECHO])).toEqual([ECHO]);
  });

  const stagesFor = (text: string) =>
    chooseStages(
      parseFlags([`--stage=${text}`], FLAGS),
      ['1.1', '1.2', '2', '10'].map((name) => ({ ...ECHO, name })),
    ).map(({ name }) => name);

  test.each([
    ['1.2', ['1.2']],
    ['01_02', ['1.2']],
    ['02', ['2']],
    ['10', ['10']],
    ['1', ['1.1', '1.2']],
    ['01', ['1.1', '1.2']],
  ])('take --stage %s for %j', (text, names) => {
    expect(stagesFor(text)).toEqual(names);
  });

  test.each(['0', '1.', '01_03', '2.1', '102'])('refuse --stage %s', (text) => {
    expect(() => stagesFor(text)).toThrow('--stage must be one of 1.1, 1.2, 2, 10');
  });

  test('say how to compile a source file, in a command that is safe to paste', () => {
    expect(() => readProgram(['realm.c', 'main.c'])).toThrow(
      /Compile .*"gcc -o program realm.c main.c"/,
    );
    expect(() => readProgram(['$(my) file.C'])).toThrow('"gcc -o program *.c"');
    expect(readProgram(['tcc', '-run', 'main.c'])).toEqual({
      program: 'tcc',
      args: ['-run', 'main.c'],
    });
  });

  test.each([
    ['runs', '0'],
    ['runs', '1.5'],
    ['seed', '4294967296'],
    ['seed', '0x10'],
    ['timeout', '0'],
    ['timeout', '5s'],
  ])('refuse --%s %s', (flag, value) => {
    const message = new RegExp(`^--${flag} must be .* got "${value}"$`);
    expect(() => readSettings(parseFlags([`--${flag}=${value}`], FLAGS))).toThrow(message);
  });
});
