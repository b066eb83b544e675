import { runCapped } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

const PRELUDE = `
  import { Game, LevelBuilder } from '@linkworks/pacman';
  import { chasingGhosts, solve } from '@linkworks/pacman/ai';
  import { parseLayout, runConsole } from '@linkworks/pacman/text';
  const show = (work) => {
    try { console.log(work()); } catch (error) { console.log(error.code ?? error); }
  };
`;

const run = (code, heapMiB) => runCapped(PRELUDE + code, { heapMiB }).split('\n');

test('the largest level, with the most ghosts, is played, chased and saved', () => {
  const code = `
    const builder = new LevelBuilder({ rows: 1024, cols: 1024 });
    for (let n = 0; n < 65_536; n++) builder.ghost(100 + (n >> 9), 2 * (n % 512), 'left');
    show(() => builder.ghost(5, 5, 'up'));
    builder.staircase(9, 1).staircase(9, 2).staircase(9, 3);
    show(() => builder.staircase(9, 4));
    const game = new Game(builder.build());
    for (let turn = 0; turn < 50; turn++) game.move('right');
    game.move('right', { ghosts: chasingGhosts(game, 'right') });
    const resumed = Game.fromSnapshot(JSON.parse(JSON.stringify(game.snapshot())));
    show(() => [resumed.key() === game.key(), resumed.score, resumed.ghosts().length].join());`;
  expect(run(code, 200)).toEqual(['LIMIT_EXCEEDED', 'LIMIT_EXCEEDED', 'true,510,65536']);
});

test('ten thousand clones of a million tiles, each a dot apart, share their tiles', () => {
  const code = `
    const games = [new Game(new LevelBuilder({ rows: 1024, cols: 1024 }).build())];
    for (let turn = 1; turn <= 10_000; turn++) {
      games.push(games.at(-1).clone());
      games.at(-1).move(turn % 1000 === 0 ? 'down' : 'right');
    }
    show(() => [games[1].score, games.at(-1).score].join());`;
  expect(run(code, 48)).toEqual(['10,100000']);
});

test('a layout of 64 MiB is read, and a larger one is refused', () => {
  const code = `
    const layout = 'P.'.padEnd(64 * 2 ** 20, '\\n');
    show(() => parseLayout(layout).floors[0][0]);
    show(() => parseLayout(layout + '\\n'));
    show(() => parseLayout(layout.replace('P.', 'P\\n').slice(0, 2 ** 25) + '.'.repeat(2 ** 25)));`;
  expect(run(code, 300)).toEqual(['.', 'LIMIT_EXCEEDED', 'INVALID_LAYOUT']);
});

test('runConsole returns up to 64 MiB', () => {
  const code = `
    const level = new LevelBuilder({ rows: 1024, cols: 1023 }).build();
    show(() => Math.round(runConsole('xxxxxx', { level }).stdout.length / 2 ** 20));
    show(() => runConsole('xxxxxxxx', { level }));`;
  expect(run(code, 300)).toEqual(['56', 'LIMIT_EXCEEDED']);
});

test('solve gives up within its default budget of memory', () => {
  // A pen full of ghosts makes each state large, and a win takes 120,000 turns.
  const code = `
    const rows = [...Array(300).fill('.'), '%', 'G', ' G', '%'].map((tiles) => ''.padEnd(400, tiles));
    show(() => solve(new Game(parseLayout('P' + rows.join('\\n').slice(1)))).outcome);`;
  expect(run(code, 256)).toEqual(['gave-up']);
});

test('solve answers on a million tiles with the most ghosts, however it is asked', () => {
  const code = `
    const builder = new LevelBuilder({ rows: 1024, cols: 1024 });
    for (let n = 0; n < 65_536; n++) builder.ghost(100 + (n >> 9), 2 * (n % 512), 'left');
    const game = new Game(builder.build());
    show(() => solve(game, { maxStates: 1000 }).outcome);
    show(() => solve(game, { shortest: true, ghosts: chasingGhosts }).outcome);`;
  expect(run(code, 256)).toEqual(['gave-up', 'gave-up']);
});

test('solve wins a maze of 40,000 dots', () => {
  const code = `
    const game = new Game(new LevelBuilder({ rows: 200, cols: 200 }).ghost(99, 99, 'up').build());
    for (const direction of solve(game).moves) game.move(direction);
    show(() => game.status);`;
  expect(run(code, 256)).toEqual(['won']);
});

test("the AI and text entries take a game from the package's other build", () => {
  const code = `
    const { createRequire } = await import('node:module');
    const other = createRequire(process.cwd() + '/')('@linkworks/pacman');
    const game = new other.Game(parseLayout('P.%'));
    show(() => [game instanceof Game, solve(game).moves].join());`;
  expect(run(code, 48)).toEqual(['false,right']);
});
