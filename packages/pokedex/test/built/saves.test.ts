import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { binOf, runBin, scratchFolder, startBin } from '@linkworks/tooling/testing';
import { describe, expect, test, vi } from 'vitest';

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

/** Starts a `tick` that holds the lock until its sheet, a named pipe, is written. */
async function waitingTick({ folder, save }) {
  const sheet = join(scratchFolder(), 'sheet');
  execFileSync('mkfifo', [sheet]);
  const child = startBin('pokedex', ['tick', sheet, '--file', save]);
  await vi.waitUntil(() => fs.readdirSync(folder).length > 1, { timeout: 60_000 });
  return { child, sheet };
}

describe('the lock on a save', () => {
  test('lets 20 catches at the same time all count', async () => {
    const folder = scratchFolder();
    const save = join(folder, 'dex.json');
    const ids = Array.from({ length: 20 }, (_, index) => index + 1);
    const runs = ids.map((id) => startBin('pokedex', ['catch', `${id}`, '--file', save]));
    expect(await Promise.all(runs.map(statusOf))).toEqual(ids.map(() => 0));
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([ids, ['dex.json']]);
  });

  test('lasts from load to write, through a link too, and holds up no other save', async () => {
    const { folder, save } = collection();
    const { child, sheet } = await waitingTick({ folder, save });
    const link = join(scratchFolder(), 'link.json');
    fs.symlinkSync(save, link);
    const statuses = [child, startBin('pokedex', ['release', 'mew', '--file', link])].map(statusOf);
    expect(pokedex('catch', '1', '--file', join(folder, 'other.json')).status).toBe(0);
    expect(foundIn(save)).toEqual([151]);
    fs.writeFileSync(sheet, 'Eevee\n');
    expect(await Promise.all(statuses)).toEqual([0, 0]);
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[133], ['dex.json', 'other.json']]);
  });

  test('is removed, with its temporary file, by the next save after kill -9', async () => {
    const { folder, save } = collection();
    const { child } = await waitingTick({ folder, save });
    child.kill('SIGKILL');
    await once(child, 'close');
    // With the clock stopped the lock never expires, so its run must be seen to be dead.
    const nodeArgs = ['--import', `data:text/javascript,Date.now = () => ${Date.now()}`];
    expect(await statusOf(startBin('pokedex', ['catch', '1', '--file', save], { nodeArgs }))).toBe(
      0,
    );
    expect([foundIn(save), fs.readdirSync(folder)]).toEqual([[1, 151], ['dex.json']]);
  });

  test('is released when the change is refused', () => {
    const { folder, save } = collection();
    expect(pokedex('catch', 'nothing', '--file', save).status).toBe(1);
    expect(fs.readdirSync(folder)).toEqual(['dex.json']);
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
