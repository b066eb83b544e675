import fs from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@linkworks/tooling/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { operandsOf, parseFlags } from '../src/cli/flags.js';
import { readImportFile, readSave } from '../src/cli/read-file.js';
import { checkSavePath, encodeSave, writeSave } from '../src/cli/save-file.js';
import { SAVE_FLAGS, Saves } from '../src/cli/saves.js';
import { LIMITS } from '../src/index.js';

const save = (path, snapshot) => writeSave(path, encodeSave(snapshot));

describe('saving', () => {
  test('checking a path leaves nothing behind, and refuses a folder', () => {
    const folder = scratchFolder();
    checkSavePath(join(folder, 'game.json'));
    expect(fs.readdirSync(folder)).toEqual([]);
    expect(() => checkSavePath(folder)).toThrow('it is not a file');
    expect(() => checkSavePath(join(folder, 'new/'))).toThrow('it is not a file');
    expect(() => checkSavePath(join(folder, 'x'.repeat(300)))).toThrow('name too long');
  });

  test('never replaces an input, nor a file that a person has not loaded', () => {
    const folder = scratchFolder();
    const [file, link, fresh] = ['old', 'link', 'new'].map((name) => join(folder, name));
    fs.writeFileSync(file, 'kept');
    fs.symlinkSync(file, link);
    const flags = { ...SAVE_FLAGS, import: { value: 'FILE', help: '' } };
    const check =
      (interactive, ...args) =>
      () =>
        new Saves({ flags: parseFlags(args, flags), knownFlags: flags }).prepare({
          mayReplace: !interactive,
        });

    expect(check(false, '--import', link, '--save', file)).toThrow('which --import reads');
    expect(check(true, '--save', file)).toThrow('resume it with --file');
    expect(check(true, '--load', file, '--save', file)).not.toThrow();
    expect(check(true, '--import', file, '--save', fresh)).not.toThrow();
    expect(check(false, '--save', file)).not.toThrow();
  });

  test('writes through a link, a dangling one too, and keeps the mode', () => {
    const folder = scratchFolder();
    const [file, link] = [join(folder, 'game.json'), join(folder, 'link.json')];
    fs.symlinkSync('game.json', link);
    save(link, 1);
    fs.chmodSync(file, 0o600);
    save(link, 2);
    expect([readSave(file), fs.statSync(file).mode & 0o777]).toEqual([2, 0o600]);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  });

  test('until the last step the old file is untouched, so a kill at any point leaves it whole', () => {
    const file = join(scratchFolder(), 'game.json');
    save(file, 'old');
    const seen = [];
    const spy = vi.spyOn(fs, 'renameSync').mockImplementation((scratch) => {
      seen.push(readSave(file), readSave(scratch));
    });
    onTestFinished(() => spy.mockRestore());
    save(file, 'new');
    expect(seen).toEqual(['old', 'new']);
  });

  test('each version that is kept gets a visible name of its own', () => {
    const folder = scratchFolder();
    const kept = [1, 2, 2, 3].map((game) => save(join(folder, '.dex'), game));
    expect(kept).toEqual([
      undefined,
      join(folder, 'dex.kept-1'),
      undefined,
      join(folder, 'dex.kept-2'),
    ]);
    expect([readSave(kept[1]), readSave(kept[3])]).toEqual([1, 2]);
  });

  test('a lock that a killed run left does not stop a save', () => {
    const folder = scratchFolder();
    fs.writeFileSync(join(folder, '.linkworks.lock'), '');
    save(join(folder, 'game.json'), 1);
    expect(fs.readdirSync(folder)).toEqual(['game.json']);
  });

  test('a save of 256 MiB opens, and one byte more is not written', () => {
    const file = join(scratchFolder(), 'game.json');
    const largest = 'x'.repeat(LIMITS.saveBytes - '""\n'.length);
    save(file, largest);
    expect(() => save(file, `${largest}x`)).toThrow('over the limit of 256 MiB');
    expect(readSave(file).length).toBe(largest.length);
  });
});

test('a file to import may be 64 MiB, and no more', () => {
  const file = join(scratchFolder(), 'big.csv');
  fs.writeFileSync(file, '');
  fs.truncateSync(file, LIMITS.importBytes);
  expect(readImportFile(file, (bytes) => bytes.length)).toBe(LIMITS.importBytes);
  fs.truncateSync(file, LIMITS.importBytes + 1);
  expect(() => readImportFile(file, () => 0)).toThrow(/big\.csv: .*limit of 64 MiB/);
});

describe('flags', () => {
  const flags = {
    ...SAVE_FLAGS,
    help: { short: 'h', help: '' },
    fresh: { help: '', conflicts: ['load'] },
  };

  test('a value follows its flag or an equals sign', () => {
    const values = parseFlags(['--load', 'a', '--save=-b', '-h'], flags);
    expect(['load', 'save', 'help'].map((name) => values.get(name))).toEqual(['a', '-b', '']);
  });

  test('operands stand among the flags, and all that follows -- is one', () => {
    const operands = operandsOf(['a', '--load', 'b', 'c', '--', '--save'], flags);
    expect(operands.map(({ value }) => value)).toEqual(['a', 'c', '--save']);
  });

  test('a repeatable flag keeps every value', () => {
    const tag = { value: 'TEXT', help: '', repeatable: true };
    expect(parseFlags(['--tag', 'a', '--tag', 'b\nc'], { tag }).getAll('tag')).toEqual([
      'a',
      'b\nc',
    ]);
  });

  test.each([
    [['--constructor'], 'unknown option "--constructor"'],
    [['--load', '--save', 'a'], '--load needs a value'],
    [['--fresh=yes'], '--fresh takes no value'],
    [['--save', 'a', '--save', 'b'], '--save was given twice'],
    [['--load', 'a', '--fresh'], '--fresh cannot be used with --load'],
  ])('refuses %j', (args, message) => {
    expect(() => parseFlags(args, flags)).toThrow(message);
  });
});
