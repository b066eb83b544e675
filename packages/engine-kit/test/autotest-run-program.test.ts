import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '@linkworks/tooling/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { endingOf, programRunner } from '../src/cli/autotest/run-program.js';

const PATIENT_MS = 60_000;
const run = (script: string, input = '', timeoutMs = PATIENT_MS) =>
  programRunner('sh', ['-c', script])(input, timeoutMs);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('gives both streams and the status', async () => {
  expect(await run('cat; echo oops >&2; exit 3', 'é\n')).toEqual({
    ending: { kind: 'exit', status: 3 },
    stdout: 'é\n',
    stderr: 'oops\n',
  });
});

test('passes arguments as they are', async () => {
  const { stdout } = await programRunner('echo', ['$HOME; *'])('', PATIENT_MS);
  expect(stdout).toBe('$HOME; *\n');
});

test.each([
  ['kill -TERM $$', { kind: 'crash', cause: 'SIGTERM' }],
  ['yes', { kind: 'flood', stream: 'stdout' }],
  ['yes >&2', { kind: 'flood', stream: 'stderr' }],
  ['yes | head -c 5000000 >&2', { kind: 'exit', status: 0 }],
  ['true', { kind: 'exit', status: 0 }],
])('sees how `%s` ends, with its input unread', async (script, ending) => {
  expect((await run(script, 'x'.repeat(2 ** 20))).ending).toEqual(ending);
});

test('stops a program that ignores signals and has closed its output', async () => {
  const { ending } = await run('trap "" TERM INT; exec sleep 600 >&- 2>&-', '', 100);
  expect(ending).toEqual({ kind: 'hang' });
});

test.each(['./no-such-program', '/', `${import.meta.filename}/x`])(
  'says why %s cannot be started',
  async (command) => {
    await expect(programRunner(command, [])('', PATIENT_MS)).rejects.toThrow(
      /^cannot start \S+: (no such file or directory|permission denied|not a directory)$/,
    );
  },
);

test('gives the end of a long standard error', async () => {
  const { stderr } = await run('yes | head -c 3000000 >&2; echo finding >&2');
  expect([stderr.length, stderr.slice(-10)]).toEqual([2 ** 20, 'y\nfinding\n']);
});

test('cuts a flood at the same byte each time', async () => {
  expect((await run('yes abc')).stdout === 'abc\n'.repeat(2 ** 18)).toBe(true);
});

test.each([
  [true, undefined, 'detect_leaks=0'],
  [true, 'color=never', 'detect_leaks=0:color=never'],
  [true, 'color=never:detect_leaks=1', 'color=never:detect_leaks=1'],
  [false, undefined, ''],
  [false, 'color=never', 'color=never'],
])('where allowsLeaks is %s, ASAN_OPTIONS of %s becomes "%s"', async (allowsLeaks, own, given) => {
  vi.stubEnv('ASAN_OPTIONS', own);
  const runProgram = programRunner('sh', ['-c', 'printf %s "$ASAN_OPTIONS"'], { allowsLeaks });
  expect((await runProgram('', PATIENT_MS)).stdout).toBe(given);
});

describe('on Windows', () => {
  test.each([
    [3221225477, { kind: 'crash', cause: 'an access violation (0xC0000005)' }],
    [3221225725, { kind: 'crash', cause: 'a stack overflow (0xC00000FD)' }],
    [3221225620, { kind: 'crash', cause: 'a division by zero (0xC0000094)' }],
    [3221226356, { kind: 'crash', cause: 'heap corruption (0xC0000374)' }],
    [3221226505, { kind: 'crash', cause: 'a stack buffer overrun or an abort (0xC0000409)' }],
    [4294967295, { kind: 'exit', status: 4294967295 }],
  ])('status %i is %o', (status, ending) => {
    expect(endingOf(status, null)).toEqual(ending);
  });

  /** Stands in for Windows, with a `taskkill` that only logs how it was called. */
  function pretendWindows(): () => string {
    const folder = scratchFolder();
    const log = join(folder, 'log');
    const script = `#!/bin/sh\nkill -0 "$2" && echo "$1 alive $3 $4" >> '${log}' || echo gone >> '${log}'`;
    writeFileSync(log, '');
    writeFileSync(join(folder, 'taskkill'), script, { mode: 0o755 });
    vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    return () => readFileSync(log, 'utf8');
  }

  test.each([
    ['exec sleep 600', 100, 'hang'],
    ['trap "" PIPE; exec yes', PATIENT_MS, 'flood'],
  ])('the tree of `%s` is ended while the program is still there', async (script, ms, kind) => {
    const calls = pretendWindows();
    expect((await run(script, '', ms)).ending.kind).toBe(kind);
    expect(calls()).toBe('/PID alive /T /F\n');
  });

  test('the id of a program that has ended is left alone', async () => {
    const calls = pretendWindows();
    await run('true');
    expect(calls()).toBe('');
  });
});
