// What a user does first with the installed tarballs. It uses no shell, so it runs on any system.
import { equal, match, ok } from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { attempt } from '../exec.js';
import { Consumer } from './consumer.js';
import { SESSIONS } from './user-program.js';

/** Hangs, as does the child that it starts. The child rewrites a file for as long as it lives. */
const HANGING_PROGRAM = `
  if (process.argv[2] !== 'child')
    require('node:child_process').spawn(process.execPath, [__filename, 'child'], { detached: process.platform === 'win32', stdio: 'ignore' });
  else setInterval(() => require('node:fs').writeFileSync('alive', ''), 50);
  setTimeout(process.exit, 120_000);`;

/** Started with Node directly, because Wine cannot run the `.cmd` files that npm writes. */
const binOf = (game: string): string => `node_modules/@linkworks/${game}/bin/${game}.js`;

export async function smokeTest(folder: string, tarballs: readonly string[]): Promise<void> {
  const consumer = new Consumer(folder);
  function step(title: string, work: () => void): void {
    console.log(`- ${title}`);
    work();
  }
  function run(status: number, game: string, args: string[], input = ''): string {
    const { exitCode, stdout, stderr } = attempt(process.execPath, [binOf(game), ...args], {
      cwd: folder,
      input,
    });
    equal(exitCode, status, `${game} ${args.join(' ')}\n${stdout}${stderr}`);
    return stdout;
  }
  const autotest = (status: number, ...args: string[]): string =>
    run(status, 'castle-defense', ['autotest', '--stage', '1', ...args]);

  step('install the tarballs', () => consumer.npm('install', '--offline', ...tarballs));
  const uses = consumer.uses('@linkworks');
  for (const way of ['import', 'require']) step(`${way} every entry`, uses[way]!);
  for (const [game, { input, shows }] of Object.entries(SESSIONS)) {
    step(`play ${game}`, () => ok(run(0, game, [], input).includes(shows)));
  }

  step('save a game, and resume it', () => {
    run(0, 'castle-defense', ['--file', 'siege.json'], '\ne Lair Orc 7\n');
    match(run(0, 'castle-defense', ['--file', 'siege.json'], 'p\n'), /Orc \[hp: 7\/7\]/);
  });
  step('refuse to save to a folder', () => run(1, 'pokedex', ['catch', '1', '--save', 'sub/']));
  step('export a collection', () => {
    run(0, 'pokedex', ['catch', 'flabebe', '--file', 'dex.json']);
    run(0, 'pokedex', ['export', '--file', 'dex.json', '--output', 'mine.csv']);
    match(readFileSync(join(folder, 'mine.csv'), 'utf8'), /^669,Flabébé,.*,yes,/m);
  });
  step('autotest a right program', () => {
    autotest(0, '--runs', '3', '--timeout', '60', '--', process.execPath, binOf('castle-defense'));
  });
  step('autotest a program that hangs', () => {
    writeFileSync(join(folder, 'hang.cjs'), HANGING_PROGRAM);
    match(
      autotest(1, '--runs', '1', '--timeout', '5', '--', process.execPath, 'hang.cjs'),
      /did not finish/,
    );
  });
  // This also fails if the child never started.
  rmSync(join(folder, 'alive'));
  await setTimeout(1000);
  ok(!existsSync(join(folder, 'alive')), 'autotest left the child of a hung program running');
}
