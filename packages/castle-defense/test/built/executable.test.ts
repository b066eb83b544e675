import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  HAS_TERMINAL,
  describeExecutable,
  openTerminal,
  runBin,
  scratchFolder,
} from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

describeExecutable({
  game: 'castle-defense',
  opening: 'Forêt\nField\n\nt Field Keep 3 2\ne Lair Orc😀 9\ne Lair Imp 4\nf Keep i\nn\nd\n',
  show: 'p\n',
  changes: ['e Lair Elf 3\n', 'e Lair Ent 8\n'],
});

test('a refused land ends a piped set-up with status 1, and nothing is saved', () => {
  const file = join(scratchFolder(), 'game.json');
  const { status, stderr } = runBin('castle-defense', ['--save', file], 'Field\nField\n\n');
  expect([status, existsSync(file)]).toEqual([1, false]);
  expect(stderr).toMatch(/^line 2: Another location is already named "Field"\n/);
});

const SLIPS = 'help\nField\n\nenemy Lair Orc 10\n?\nq\n';

test.runIf(HAS_TERMINAL)('a terminal gets hints', async () => {
  const terminal = openTerminal('castle-defense');
  await terminal.waitFor('enter an empty line');
  terminal.type(SLIPS);
  expect(await terminal.ended()).toMatchObject({ status: 0 });
  expect(terminal.text).toMatch(
    /not added as a land[^]*There are 3 locations[^]*Invalid command!\nUsage: e PLACE NAME HP [^]*Commands are single letters/,
  );
});

test('a pipe gets no hints', () => {
  const { stdout, stderr } = runBin('castle-defense', [], SLIPS);
  expect(stderr).toBe('');
  expect(stdout).toMatch(
    /There are 4 locations[^]*Invalid command!\n\n[^]*Commands \(only the first/,
  );
});
