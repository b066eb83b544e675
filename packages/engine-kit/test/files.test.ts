import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@linkworks/tooling/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { operandsOf, parseFlags } from '../src/cli/flags.js';
import { readImportFile } from '../src/cli/read-file.js';
import { lockFile } from '../src/cli/replace-file.js';
import { SAVE_FLAGS } from '../src/cli/saves.js';
import { LIMITS } from '../src/index.js';
import { readSave, save, savesFor } from './save-helpers.js';

const checkSavePath = (path) => savesFor(['--save', path]).prepare();
const systemError = (code) => Object.assign(new Error(code), { code });

function replaceFs(name, implementation) {
  const spy = vi.spyOn(fs, name).mockImplementation(implementation);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Leaves a lock in the file's empty folder, under the id of another running process. */
function lockOfLiveProcess(file) {
  const folder = dirname(file);
  onTestFinished(lockFile(file).release);
  const [name] = fs.readdirSync(folder);
  const lock = join(folder, name.replace(`-${process.pid}-`, `-${process.ppid}-`));
  fs.renameSync(join(folder, name), lock);
  return lock;
}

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
    save(file, 'old');
    fs.symlinkSync(file, link);
    const flags = { ...SAVE_FLAGS, import: { value: 'FILE', help: '' } };
    const check =
      (interactive, ...args) =>
      () =>
        savesFor(args, flags).prepare({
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
    replaceFs('renameSync', (temporary) => seen.push(readSave(file), readSave(temporary)));
    save(file, 'new');
    expect(seen).toEqual(['old', 'new']);
  });

  test('each version that is kept gets a visible name of its own', () => {
    const folder = scratchFolder();
    for (const game of [1, 2, 2, 3]) save(join(folder, '.dex'), game, { backUp: true });
    const names = fs.readdirSync(folder).sort();
    expect(names).toEqual(['.dex', 'dex.kept-1', 'dex.kept-2']);
    expect(names.map((name) => readSave(join(folder, name)))).toEqual([3, 1, 2]);
  });

  test('a private save and its copy stay private, even where modes cannot be changed', () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    fs.writeFileSync(file, '1', { mode: 0o600 });
    replaceFs('fchmodSync', () => {
      throw systemError('EPERM');
    });
    save(file, 2, { backUp: true });
    const modes = fs
      .readdirSync(folder)
      .map((name) => fs.statSync(join(folder, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600]);
  });

  test('if the copy cannot be written, the old save stays and no part of a copy does', () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    save(file, 'old');
    const { writeFileSync } = fs;
    replaceFs('writeFileSync', (to, bytes) => {
      if (bytes.includes('old')) throw systemError('ENOSPC');
      writeFileSync(to, bytes);
    });
    const temp = scratchFolder();
    replaceFs('mkdtempSync', () => temp);
    expect(save(file, 'new', { backUp: true })).toBe(false);
    expect([fs.readdirSync(folder), readSave(file)]).toEqual([['game.json'], 'old']);
  });

  test('with no inode numbers, a save of the same size and time is seen to be other work', () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    save(file, 1);
    const { statSync } = fs;
    replaceFs('statSync', (path, options) => {
      const stats = statSync(path, options);
      return options?.bigint ? Object.assign(stats, { ino: 0n, mtimeNs: 0n, ctimeNs: 0n }) : stats;
    });
    const saves = savesFor(['--file', file]);
    save(file, 2);
    saves.save(() => 3);
    expect(fs.readdirSync(folder).map((name) => readSave(join(folder, name)))).toEqual([3, 2]);
  });

  test('a long wait for a lock retries ever less often, and is announced once', () => {
    const file = join(scratchFolder(), 'game.json');
    const lock = lockOfLiveProcess(file);

    let now = 0;
    const [retries, notices] = [[], []];
    onTestFinished(() => void vi.restoreAllMocks());
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, pause) => {
      retries.push((now += pause));
      if (now > 50_000) fs.rmSync(lock);
    });
    lockFile(file, () => notices.push(now)).release();

    const retriesIn = (from, to) => retries.filter((time) => time >= from && time < to).length;
    expect(retriesIn(40_000, 45_000)).toBeLessThan(retriesIn(0, 5000));
    expect(notices).toEqual([retries.find((time) => time >= 2000)]);
  });

  test('a save and its copy are whole on a driver that can only append, as fusefat can', () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    const { openSync } = fs;
    replaceFs('openSync', (path, flags, mode) =>
      openSync(path, flags === 'wx' ? 'ax' : flags, mode),
    );
    for (const game of [1, 2]) save(file, game, { backUp: true });
    const texts = fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'utf8'));
    expect(texts).toEqual(['2\n', '1\n']);
  });

  test('a save is read once, from start-up to the write', () => {
    const file = join(scratchFolder(), 'game.json');
    save(file, 'old');
    const { openSync, readFileSync } = fs;
    const spies = [replaceFs('openSync', openSync), replaceFs('readFileSync', readFileSync)];
    const saves = savesFor(['--file', file]);
    saves.prepare();
    expect(saves.save(() => 'new')).toBe(true);
    expect(spies.flatMap((spy) => spy.mock.calls).filter(([path]) => path === file)).toHaveLength(
      1,
    );
  });

  test('a file that was rewritten with the same game is not kept', () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    save(file, 'old');
    const saves = savesFor(['--file', file]);
    save(file, 'old');
    saves.save(() => 'new');
    expect([fs.readdirSync(folder), readSave(file)]).toEqual([['game.json'], 'new']);
  });

  test.each(['EPERM', 'EACCES', 'EBUSY', 'ETXTBSY'])(
    'a rename that is refused with %s is retried',
    (code) => {
      const file = join(scratchFolder(), 'game.json');
      const { renameSync } = fs;
      let refusals = 2;
      replaceFs('renameSync', (from, to) => {
        if (refusals-- > 0) throw systemError(code);
        renameSync(from, to);
      });
      expect([save(file, 'new'), readSave(file)]).toEqual([true, 'new']);
    },
  );

  test('a rename that is refused for good fails, and leaves the old save', () => {
    const file = join(scratchFolder(), 'game.json');
    save(file, 'old');
    const lock = lockFile(file);
    onTestFinished(lock.release);
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    replaceFs('renameSync', () => {
      vi.advanceTimersByTime(1000);
      throw systemError('EBUSY');
    });
    expect(() => lock.replace(Buffer.from('1'))).toThrow('EBUSY');
    expect(readSave(file)).toBe('old');
  });

  test('a lock that may not be removed, as in a sticky folder, fails no save', () => {
    const file = join(scratchFolder(), 'game.json');
    replaceFs('unlinkSync', () => {
      throw systemError('EPERM');
    });
    lockFile(file).release();
    expect([save(file, 'new'), readSave(file)]).toEqual([true, 'new']);
  });

  test('an old lock is removed, even if some process now has its id', () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    const lock = lockOfLiveProcess(file);
    fs.utimesSync(lock, 0, 0);
    save(file, 'new');
    expect(fs.readdirSync(folder)).toEqual(['game.json']);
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
