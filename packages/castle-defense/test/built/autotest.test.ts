import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  HAS_TERMINAL,
  binOf,
  openTerminal,
  runBin,
  scratchFolder,
  startBin,
} from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

const GAME = 'castle-defense';
const ITSELF = [process.execPath, binOf(GAME)];
const autotest = (...args: string[]) => runBin(GAME, ['autotest', '--timeout', '60', ...args]);

test('the executable passes every stage', () => {
  const { status, stdout, stderr } = autotest('--runs', '1', '--', ...ITSELF);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^(Stage \d .*: passed 1 input, seed 1\n){5}$/);
});

test('it stops after the first stage that fails, and keeps the case', () => {
  const folder = join(scratchFolder(), 'new', 'cases');
  const { status, stdout } = autotest('--runs', '3', '--keep', folder, '--', 'true');
  expect([status, stdout.match(/^Stage \d/gm)]).toEqual([1, ['Stage 1']]);

  const paths = readdirSync(folder).map((name) => join(folder, name));
  const [input, output] = paths.sort().map((path) => readFileSync(path, 'utf8'));
  expect(paths).toEqual([paths[0], paths[0].replace(/\.in$/, '.out')]);
  expect(stdout).toContain(paths[0]);
  expect([input, output]).toEqual(['\nq\n', runBin(GAME, [], input).stdout]);
});

test('--keep-going runs every stage, and --json prints the verdict alone', () => {
  const options = ['--runs', '1', '--keep-going', '--json', '--keep', scratchFolder()];
  const program = ['sh', '-c', '[ "$ASAN_OPTIONS" = detect_leaks=0 ] && exit 7; exit 8'];
  const { status, stdout, stderr } = autotest(...options, '--', ...program);
  const { passed, stages } = JSON.parse(stdout);
  expect([status, passed, stderr.match(/is kept in/g)?.length]).toEqual([1, false, 5]);
  // Leaks are allowed in the first two stages only.
  expect(stages.map(({ failures }) => failures[0].got.at(-1)).join('')).toBe('77888');
});

test('a wrong command line, or a program that cannot be started, is one line and status 2', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, 'mine');
  for (const [args, message] of [
    [[], 'name the program'],
    [['--stage', '6', '--', 'true'], '--stage must be one of 1, 2, 3, 4, 5, got "6"'],
    [['--keep', file, '--', 'true'], `cannot use ${file} as a folder`],
    [['--', 'realm.c'], 'Compile it first'],
    [['--', file], `cannot start ${file}: permission denied`],
  ] as const) {
    const { status, stdout, stderr } = autotest(...args);
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    expect(stderr).toContain(message);
  }
});

test('the status is the verdict even if nobody reads the report', async () => {
  const child = startBin(GAME, ['autotest', '--runs', '1', '--', 'true']);
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test.each([
  ['when the program ends', 'exit', 1],
  ['at Ctrl+C', 'kill -INT $PPID; wait', 130],
])("a program's children are killed %s", async (_, ending, status) => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  // The reader ends only when no process is left that holds the pipe open.
  const allGone = once(spawn('cat', [pipe], { timeout: 60_000 }), 'exit');
  const script = `[ -p "$0" ] || exit; exec 3> "$0"; rm "$0"; sleep 90 & ${ending}`;
  expect(autotest('--runs', '1', '--', 'sh', '-c', script, pipe).status).toBe(status);
  expect(await allGone).toEqual([0, null]);
});

test.runIf(HAS_TERMINAL)('a terminal shows progress, which Ctrl+C clears', async () => {
  const terminal = openTerminal(GAME, ['autotest', '--timeout', '90', '--', 'sleep', '90']);
  await terminal.waitFor('Stage 1: input 1 of 100');
  terminal.type('\u0003');
  expect(await terminal.ended()).toEqual({ status: 130, restored: true });
  expect(terminal.text.split('\u001b[K').at(-1)).toBe('');
});
