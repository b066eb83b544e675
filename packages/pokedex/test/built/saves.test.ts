import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import {
  DISKS,
  binOf,
  preload,
  runBin,
  scratchFolder,
  startBin,
  useDisk,
} from '@linkworks/tooling/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const pokedex = (...args) => runBin('pokedex', args);
const statusOf = async (child) => (await once(child, 'close'))[0];
const read = (path) => fs.readFileSync(path, 'utf8');
const foundIn = (save) =>
  JSON.parse(read(save)).entries.flatMap(({ id, found }) => (found ? [id] : []));

/** A folder that holds one save, in which Mew is caught. */
function collection() {
  const folder = scratchFolder();
  const save = join(folder, 'dex.json');
  pokedex('catch', 'mew', '--file', save);
  return { folder, save };
}

function namedPipe() {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  return pipe;
}

/** Starts a run, and collects what it writes on standard error. */
function start(args, options?) {
  const child = startBin('pokedex', args, options);
  const run = { child, stderr: '', status: statusOf(child) };
  child.stderr.on('data', (chunk) => (run.stderr += chunk));
  return run;
}

/** Starts a catch of Eevee that stops, with the lock held, just before it loads the save. */
async function stalledCatch(save) {
  const pipe = namedPipe();
  const stall = `wrap('openSync', (real, path, ...rest) => {
    if (path === ${JSON.stringify(save)}) fs.readFileSync(${JSON.stringify(pipe)});
    return real(path, ...rest);
  })`;
  const run = start(['catch', 'eevee', '--file', save], { nodeArgs: [preload(stall)] });
  const writer = await fs.promises.open(pipe, 'w');
  return Object.assign(run, { resume: () => writer.close() });
}

const lockIn = (folder) =>
  join(
    folder,
    fs.readdirSync(folder).find((name) => name.endsWith('.tmp')),
  );
const untilWaiting = (run) => vi.waitUntil(() => run.stderr, { timeout: 60_000 });

function expire(lock) {
  const then = new Date(Date.now() - 61_000);
  fs.utimesSync(lock, then, then);
}

describe('the lock on a save', () => {
  test.each([
    [20, undefined],
    [12, 'a fast clock'],
    [12, 'a slow clock'],
  ])('lets %i catches at the same time all count (%s)', async (length, disk) => {
    if (disk) useDisk(disk);
    const folder = scratchFolder();
    const save = join(folder, 'dex.json');
    const ids = Array.from({ length }, (_, index) => index + 1);
    const runs = ids.map((id) => startBin('pokedex', ['catch', `${id}`, '--file', save]));
    expect(await Promise.all(runs.map(statusOf))).toEqual(ids.map(() => 0));
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([ids, ['dex.json']]);
  });

  test('lasts from load to write, through a link too, and holds up no other save', async () => {
    const { folder, save } = collection();
    const holder = await stalledCatch(save);
    const link = join(scratchFolder(), 'link.json');
    fs.symlinkSync(save, link);
    const statuses = [holder.status, start(['release', 'mew', '--file', link]).status];
    expect(pokedex('catch', '1', '--file', join(folder, 'other.json')).status).toBe(0);
    expect(foundIn(save)).toEqual([151]);
    await holder.resume();
    expect(await Promise.all(statuses)).toEqual([0, 0]);
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[133], ['dex.json', 'other.json']]);
  });

  test('is removed, with its temporary file, by the next save after kill -9', async () => {
    const { folder, save } = collection();
    const holder = await stalledCatch(save);
    holder.child.kill('SIGKILL');
    await Promise.all([holder.status, holder.resume()]);
    // With the disk's clock stopped the lock never expires, so its run must be seen to be dead.
    const nodeArgs = [preload('editStats((stats, type) => { stats.mtimeMs = type(0); })')];
    expect(await start(['catch', '1', '--file', save], { nodeArgs }).status).toBe(0);
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[1, 151], ['dex.json']]);
  });

  test.each([[undefined], ['a fast clock'], ['a slow clock']])(
    'of another machine is waited for, with one line, until it expires (%s)',
    async (disk) => {
      const { folder, save } = collection();
      const holder = await stalledCatch(save);
      holder.child.kill('SIGKILL');
      await Promise.all([holder.status, holder.resume()]);
      // No process here has the lock's id, which says nothing about the other machine.
      const lock = lockIn(folder).replace(/-\w+(-\d+-\d+\.tmp)$/, '-elsewhere$1');
      fs.renameSync(lockIn(folder), lock);

      if (disk) useDisk(disk);
      const waiter = start(['catch', '1', '--file', save]);
      await untilWaiting(waiter);
      expect([foundIn(save), fs.existsSync(lock)]).toEqual([[151], true]);
      expire(lock);
      expect(await waiter.status).toBe(0);
      expect(waiter.stderr).toMatch(/^pokedex: waiting for .*lock on .*dex\.json.*\n$/);
      expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[1, 151], ['dex.json']]);
    },
  );

  test('that has expired is reported as that, and the later save stands', async () => {
    const { folder, save } = collection();
    vi.stubEnv('TMPDIR', scratchFolder());
    onTestFinished(() => void vi.unstubAllEnvs());
    const holder = await stalledCatch(save);
    expire(lockIn(folder));
    expect(pokedex('catch', '1', '--file', save).status).toBe(0);
    await holder.resume();
    expect([await holder.status, holder.stderr]).toEqual([
      1,
      expect.stringMatching(/lock has expired/),
    ]);
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[1, 151], ['dex.json']]);
    expect(foundIn(/saved as (.*) instead/.exec(holder.stderr)[1])).toContain(133);
  });

  test('is not held while tick reads its sheet from a slow pipe', async () => {
    const { folder, save } = collection();
    const sheet = namedPipe();
    const tick = start(['tick', sheet, '--file', save]);
    const writer = await fs.promises.open(sheet, 'w');
    expect(fs.readdirSync(folder)).toEqual(['dex.json']);
    expect(pokedex('catch', '1', '--file', save).status).toBe(0);
    await writer.write('Eevee\n');
    await writer.close();
    expect([await tick.status, foundIn(save)]).toEqual([0, [1, 133, 151]]);
  });

  test('is released when the change is refused', () => {
    const { folder, save } = collection();
    expect(pokedex('catch', 'nothing', '--file', save).status).toBe(1);
    expect(fs.readdirSync(folder)).toEqual(['dex.json']);
  });
});

describe.each(Object.keys(DISKS))('on a disk with %s', (disk) => {
  test('catch, tick and export write, and keep a copy of other work', () => {
    useDisk(disk);
    const { folder, save } = collection();
    const at = (name) => join(folder, name);
    fs.writeFileSync(at('sheet.txt'), 'Eevee\n');
    fs.writeFileSync(at('mine.csv'), 'notes');
    for (const args of [
      ['catch', '1', '--file', save],
      ['tick', at('sheet.txt'), '--file', save],
      ['catch', '2', '--file', at('b.json')],
      ['catch', '3', '--load', save, '--save', at('b.json')],
      ['export', '--file', save, '--output', at('mine.csv')],
    ]) {
      expect(pokedex(...args).status).toBe(0);
    }
    expect([save, at('b.json'), at('b.kept-1.json')].map(foundIn)).toEqual([
      [1, 133, 151],
      [1, 3, 133, 151],
      [2],
    ]);
    expect([read(at('mine.csv')), read(at('mine.kept-1.csv'))]).toEqual([
      expect.stringContaining('Mew'),
      'notes',
    ]);
  });
});

describe('with no inode numbers', () => {
  test('two paths to one file are the same file', () => {
    useDisk('no inode numbers');
    const { folder, save } = collection();
    const link = join(scratchFolder(), 'link');
    fs.symlinkSync(folder, link);
    const alias = join(link, 'dex.json');
    expect(pokedex('catch', '1', '--load', alias, '--save', save)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(pokedex('tick', alias, '--file', save).stderr).toContain('would replace');
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[1, 151], ['dex.json']]);
  });

  test('two files with one size and time are different files', () => {
    useDisk('no inode numbers, and coarse times');
    const { folder, save } = collection();
    const other = join(folder, 'b.json');
    pokedex('catch', '2', '--file', other);
    expect(fs.statSync(other).size).toBe(fs.statSync(save).size);
    pokedex('catch', '1', '--load', save, '--save', other);
    expect([other, join(folder, 'b.kept-1.json')].map(foundIn)).toEqual([[1, 151], [2]]);
  });
});

describe('--file', () => {
  test('says so when there is no such save, in a script too', () => {
    expect(pokedex('export', '--file', join(scratchFolder(), 'typo.json'))).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/there is no save in .*typo\.json/),
    });
  });

  test.each([['progress'], ['catch', '1']])(
    'in %s fails, with the cause, on what it cannot read',
    (...command) => {
      const folder = scratchFolder();
      const [huge, loop] = [join(folder, 'huge'), join(folder, 'loop')];
      fs.symlinkSync(loop, loop);
      fs.writeFileSync(huge, '');
      // Too large for Node to read whole, so only a bounded read names the limit.
      fs.truncateSync(huge, 2 ** 32);
      for (const [path, cause] of [
        [folder, 'not a file'],
        [join(huge, 'dex.json'), 'not a directory'],
        [loop, 'symbolic links'],
        [huge, 'limit of 256 MiB'],
      ]) {
        const stderr = expect.stringContaining(cause);
        expect(pokedex(...command, '--file', path)).toMatchObject({
          status: 1,
          stdout: '',
          stderr,
        });
      }
    },
  );

  test('may be a pipe only in a command that reads', () => {
    const { save } = collection();
    const piped = (...args) =>
      spawnSync(
        'sh',
        [
          '-c',
          'cat "$0" | "$@" --file /dev/stdin',
          save,
          process.execPath,
          binOf('pokedex'),
          ...args,
        ],
        { encoding: 'utf8' },
      );
    expect(piped('list', '--found').stdout).toBe('[x] #151 Mew (Psychic)\n');
    expect(piped('catch', '1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not a file'),
    });
  });
});

describe('export --output', () => {
  test('writes what export prints, over an earlier export too', () => {
    const { folder, save } = collection();
    const sheet = join(folder, 'mine.csv');
    pokedex('export', '--output', sheet);
    expect(pokedex('export', '--file', save, '--output', sheet)).toMatchObject({
      status: 0,
      stdout: '',
      stderr: '',
    });
    expect(read(sheet)).toBe(pokedex('export', '--file', save).stdout);
    expect(fs.readdirSync(folder)).toEqual(['dex.json', 'mine.csv']);
  });

  test.each([
    ['an added column', (csv) => Buffer.from(csv.replace('\r\n', ',Notes\r\n'))],
    ['a title above the header', (csv) => Buffer.from(`Mine\n${csv}`)],
    ['bytes that are no text', () => Buffer.from([0x50, 0x4b, 0xff, 0xc0])],
  ])('first keeps a copy of a file with %s', (_, edit) => {
    const folder = scratchFolder();
    const [sheet, kept] = [join(folder, 'mine.csv'), join(folder, 'mine.kept-1.csv')];
    const csv = pokedex('export').stdout;
    fs.writeFileSync(sheet, edit(csv));
    expect(pokedex('export', '--output', sheet)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(kept),
    });
    expect([read(sheet), fs.readFileSync(kept).equals(edit(csv))]).toEqual([csv, true]);
  });

  test('refuses a save in UTF-16, of either byte order', () => {
    const { folder, save } = collection();
    const text = read(save);
    for (const bytes of [
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      Buffer.from(text, 'utf16le').swap16(),
    ]) {
      fs.writeFileSync(save, bytes);
      expect(pokedex('export', '--output', save)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('it is a save'),
      });
      expect([fs.readFileSync(save).equals(bytes), fs.readdirSync(folder)]).toEqual([
        true,
        ['dex.json'],
      ]);
    }
  });

  test('replaces no save, no input, and no export when the save is mistyped', () => {
    const { folder, save } = collection();
    const [link, sheet, typo] = ['link', 'own.csv', 'typo'].map((name) => join(folder, name));
    fs.symlinkSync(save, link);
    fs.writeFileSync(sheet, 'id,name,type\n1,A,bug\n');
    const contents = () => fs.readdirSync(folder).map((name) => read(join(folder, name)));
    const before = contents();
    for (const [args, status, cause] of [
      [['--file', save, '--output', link], 2, 'which --file reads'],
      [['--file', typo, '--output', typo], 2, 'which --file reads'],
      [['--import', sheet, '--output', sheet], 2, 'which --import reads'],
      [['--output', save], 1, 'it is a save'],
      [['--file', typo, '--output', sheet], 1, 'was not replaced'],
    ]) {
      expect(pokedex('export', ...args)).toMatchObject({
        status,
        stderr: expect.stringContaining(cause),
      });
    }
    expect(contents()).toEqual(before);
  });
});
