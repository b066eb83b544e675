import { describe, expect, test, vi } from 'vitest';
import { parseFlags } from '../src/cli/flags.js';
import { FLAGS, chooseStages, readSettings } from '../src/cli/autotest/options.js';
import { formatVerdict } from '../src/cli/autotest/report.js';
import type { Stage } from '../src/cli/autotest/stage.js';
import type { Run } from '../src/cli/autotest/subject.js';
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
  const subject = async (input: string, timeoutMs: number): Promise<Run> => {
    const run = solution(input, timeoutMs);
    const sound = { ending: { kind: 'exit', status: 0 }, stdout: input, stderr: '' } as const;
    return { ...sound, ...(typeof run === 'string' ? { stdout: run } : run) };
  };
  return testStage(stage, subject, { ...DEFAULTS, ...settings });
}

const reportOn = async (...args: Parameters<typeof verdictOn>) =>
  formatVerdict(await verdictOn(...args));
const inputsOf = async (solution: Solution, settings = {}) =>
  (await verdictOn(solution, settings)).failures.map(({ input }) => input.join(''));

const CRASH = { ending: { kind: 'crash', signal: 'SIGSEGV' } } as const;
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
    const stage = { ...ECHO, basis: 'Hearsay.', generate: () => ['one', '', 'two', 'q'] };
    const solution = (input: string) => input.replace('one\n\ntwo', 'one\ntoo');
    expect(await reportOn(solution, { runs: 1 }, stage)).toBe(`\
Stage 1 (echo): FAILED 1 of 1 input, seed 1
  Hearsay.

Failure 1, on 4 lines: wrong output
     input | one
           |
           | two
           | q

    output | one
  expected | two
       got | too
              ^
`);
  });

  test('is the same for the same seed', async () => {
    const solution = (input: string) => (input.includes('a\nb') ? CRASH : input);
    const [first, again] = [await verdictOn(solution), await verdictOn(solution)];
    expect(formatVerdict(again)).toBe(formatVerdict(first));
    expect((await verdictOn(solution, { seed: 2 })).failed).not.toBe(first.failed);
  });

  test('gives the start of standard error, and no comparison, for a bad end', async () => {
    const stderr = `first\n${'more\n'.repeat(100)}last\n`;
    const report = await reportOn(() => ({ ending: { kind: 'exit', status: 23 }, stderr }));
    expect(report).toMatch(/exited with status 23\n.*stderr \| first\n/s);
    expect(report).not.toMatch(/last|expected/);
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
