import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DISKS, useDisk } from './disks.js';
import { binOf, runBin, scratchFolder, startBin } from './process.js';
import { HAS_TERMINAL, openTerminal } from './terminal.js';

/** What the shared suites need to know to drive an executable. Each script ends in `\n`. */
export interface ExecutableContract {
  game: string;
  /** Gets through set-up and changes the game, without quitting or ending it. Best not all ASCII. */
  opening: string;
  /** Prints the game, and changes nothing. */
  show: string;
  /** Two ways to go on from `opening`, which leave different games. */
  changes: [string, string];
}

const read = (file: string): string => fs.readFileSync(file, 'utf8');
const savesIn = (folder: string): string[] =>
  fs.readdirSync(folder).map((name) => read(join(folder, name)));

/** Tests that no mistake on the command line, and no other run, loses a save. */
export function describeSaves({ game, opening, show, changes }: ExecutableContract): void {
  function saved(script = opening): string {
    const file = join(scratchFolder(), 'game.json');
    expect(runBin(game, ['--save', file], script)).toMatchObject({ status: 0, stderr: '' });
    return file;
  }

  /** A run that has started up and played `script`, and goes on until it is told to end. */
  async function running(
    args: string[],
    script: string,
    env?: NodeJS.ProcessEnv,
  ): Promise<() => Promise<{ status: unknown; stderr: string }>> {
    const child = startBin(game, args, { env });
    let stderr = '';
    child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
    child.stdin.write(script);
    await once(child.stdout, 'data');
    return async () => {
      child.stdin.end();
      return { status: ((await once(child, 'close')) as unknown[])[0], stderr };
    };
  }

  /** Runs a line of shell, in which `"$@"` is the executable. */
  function inShell(line: string, cwd: string): SpawnSyncReturns<string> {
    const args = ['-c', line, 'sh', process.execPath, binOf(game)];
    return spawnSync('sh', args, { cwd, encoding: 'utf8' });
  }

  describe(`the saves of ${game}`, () => {
    test('--file starts a game, and then resumes it', () => {
      const file = join(scratchFolder(), 'game.json');
      for (const script of [opening, changes[0]]) {
        expect(runBin(game, ['--file', file], script)).toMatchObject({ status: 0, stderr: '' });
      }
      expect(savesIn(dirname(file))).toEqual([read(saved(opening + changes[0]))]);
      expect(runBin(game, ['--file', file, '--save', file]).status).toBe(2);
    });

    test('--file leaves alone what is not a save', () => {
      const file = saved();
      fs.writeFileSync(file, 'notes');
      expect([runBin(game, ['--file', file], opening).status, read(file)]).toEqual([1, 'notes']);
    });

    test('a file that another run has saved since start-up is kept', async () => {
      const file = saved();
      const flags = ['--load', file, '--save', file];
      const endFirst = await running(flags, changes[0]);
      runBin(game, flags, changes[1]);
      const second = read(file);

      const kept = join(dirname(file), 'game.kept-1.json');
      const { status, stderr } = await endFirst();
      expect([status, stderr.includes(kept)]).toEqual([0, true]);
      expect([read(file), read(kept)]).toEqual([read(saved(opening + changes[0])), second]);
    });

    test.each(Object.keys(DISKS) as (keyof typeof DISKS)[])(
      'it saves, and keeps other work, on a disk with %s',
      async (disk) => {
        const [file, wanted] = [saved(), changes.map((change) => read(saved(opening + change)))];
        useDisk(disk);
        const endFirst = await running(['--file', file], changes[0]);
        expect(runBin(game, ['--file', file], changes[1])).toMatchObject({ status: 0, stderr: '' });
        expect((await endFirst()).status).toBe(0);
        expect(savesIn(dirname(file))).toEqual(wanted);
      },
    );

    test.each([
      ['as it was saved', (text: string) => text],
      ['reformatted', (text: string) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}\r\n`],
    ])('a run that changes nothing in a file %s writes nothing', async (_, format) => {
      const file = saved();
      fs.writeFileSync(file, format(read(file)));
      const { ino, mtimeMs } = fs.statSync(file);
      expect(runBin(game, ['--file', file], show).status).toBe(0);
      expect(fs.statSync(file)).toMatchObject({ ino, mtimeMs });

      const endIdle = await running(['--file', file], show);
      runBin(game, ['--file', file], changes[0]);
      expect(await endIdle()).toEqual({ status: 0, stderr: '' });
      expect(savesIn(dirname(file))).toEqual([read(saved(opening + changes[0]))]);
    });

    test('two runs that save at the same moment both survive', async () => {
      const file = saved();
      const ends = await Promise.all(changes.map((change) => running(['--file', file], change)));
      await Promise.all(ends.map((end) => end()));
      const wanted = changes.map((change) => read(saved(opening + change)));
      expect(savesIn(dirname(file)).sort()).toEqual(wanted.sort());
    });

    test('a game whose folder has gone is written to the temp folder', async () => {
      const [file, temp] = [saved(), scratchFolder()];
      const end = await running(['--file', file], changes[0], { TMPDIR: temp, TEMP: temp });
      fs.rmSync(dirname(file), { recursive: true });
      const { status, stderr } = await end();
      const [, rescued = ''] = /saved as (.*) instead/.exec(stderr) ?? [];
      expect([status, dirname(dirname(rescued))]).toEqual([1, temp]);
      expect(read(rescued)).toBe(read(saved(opening + changes[0])));
    });

    test.skipIf(process.getuid?.() !== 0)('a save by root keeps the owner', () => {
      const file = saved();
      fs.chownSync(file, 1234, 4321);
      runBin(game, ['--file', file], changes[0]);
      expect(fs.statSync(file)).toMatchObject({ uid: 1234, gid: 4321 });
    });

    describe.skipIf(process.platform === 'win32')('from a shell', () => {
      test.each(['< s.txt', '>> s.txt'])('--save s.txt %s is refused', (redirection) => {
        const folder = scratchFolder();
        fs.writeFileSync(join(folder, 's.txt'), opening);
        const { status, stderr } = inShell(`"$@" --save s.txt ${redirection}`, folder);
        expect([status, stderr]).toEqual([2, expect.stringContaining('would replace s.txt')]);
        expect(savesIn(folder)).toEqual([opening]);
      });

      test('with no inode numbers, a redirected file is still told from the save', () => {
        const folder = scratchFolder();
        fs.writeFileSync(join(folder, 's.txt'), opening);
        useDisk('no inode numbers');
        const statusOf = (line: string): number | null => inShell(line, folder).status;
        expect(statusOf('"$@" --save game.json < s.txt > out')).toBe(0);
        expect(statusOf('"$@" --file game.json < /dev/null > out')).toBe(0);
        expect(statusOf('"$@" --save game.json < s.txt > out')).toBe(0);
        expect(statusOf('"$@" --save s.txt < s.txt')).toBe(2);
      });

      test('--save /dev/stdout is refused, even when that is an empty file', () => {
        const folder = scratchFolder();
        const { status, stderr } = inShell('"$@" --save /dev/stdout > out', folder);
        expect([status, stderr]).toEqual([2, expect.stringContaining('the standard output')]);
        expect(savesIn(folder)).toEqual(['']);
      });

      test('a reader that leaves early is reported', () => {
        const folder = scratchFolder();
        fs.writeFileSync(join(folder, 'script'), opening + show.repeat(100_000));
        const { stderr } = inShell('"$@" --save d < script | head -1', folder);
        expect(stderr).toMatch(/closed at line \d+ .* the rest was not run/);
      });
    });

    describe.skipIf(!HAS_TERMINAL)('on a terminal', () => {
      test('a file that was not loaded is kept first', async () => {
        const [small, big] = [saved(), saved()];
        fs.writeFileSync(big, 'another game');
        const terminal = openTerminal(game, ['--load', small, '--save', big]);
        await terminal.waitFor('\n');
        terminal.type('\u0004');
        expect((await terminal.ended()).status).toBe(0);
        const kept = join(dirname(big), 'game.kept-1.json');
        expect(terminal.text).toContain(kept);
        expect([read(big), read(kept)]).toEqual([read(small), 'another game']);
      });

      test('a new game does not start over an old one', async () => {
        const terminal = openTerminal(game, ['--save', saved()]);
        expect((await terminal.ended()).status).toBe(2);
        expect(terminal.text).toContain('resume it with --file');
      });

      test('closing the window saves, and ends the process by its signal', async () => {
        const [old, file] = [saved(), join(scratchFolder(), 'new.json')];
        const terminal = openTerminal(game, ['--load', old, '--save', file]);
        await terminal.waitFor('\n');
        terminal.close();
        expect([(await terminal.ended()).status, read(file)]).toEqual([129, read(old)]);
      });
    });
  });
}
