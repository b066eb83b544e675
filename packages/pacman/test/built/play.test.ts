import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HAS_TERMINAL, openTerminal, runBin, scratchFolder } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';

const [RIGHT, LEFT] = ['\x1b[C', '\x1b[D'];
const GIVEN_BACK = '\x1b[?25h\x1b[?1049l';

function hall() {
  const folder = scratchFolder();
  const [layout, save] = [join(folder, 'hall.lay'), join(folder, 'game.json')];
  writeFileSync(layout, '%%%%%%\n%P...%\n%%%%%%\n');
  return {
    args: ['play', '--layout', layout, '--file', save],
    saved: () => JSON.parse(readFileSync(save, 'utf8')),
  };
}

async function start(args, env = {}) {
  const unset = { CI: undefined, FORCE_COLOR: undefined, NO_COLOR: undefined };
  const terminal = openTerminal('pacman', args, { ...unset, ...env });
  await terminal.waitFor('q: quit');
  return terminal;
}

test.each([
  [[], 'needs a terminal'],
  [['--ghosts', 'shy'], '--ghosts must be one of patrolling, chasing, random, got "shy"'],
  [['--seed', '1e3'], '--seed must be a safe integer, got "1e3"'],
  [['--maze', 'moon'], '--maze must be one of'],
])('play %j on a pipe is a usage error', (args, cause) => {
  expect(runBin('pacman', ['play', ...args], 'ddd')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe.runIf(HAS_TERMINAL)('on a terminal', () => {
  test('keys play, undo, hint, restart and quit, with no Enter', async () => {
    const { args, saved } = hall();
    const terminal = await start(args);
    terminal.type(`${RIGHT}dD`);
    await terminal.waitFor('YOU WIN');
    terminal.type(`r${LEFT}ddxuhqd`);
    expect(await terminal.ended()).toEqual({ status: 0, restored: true });
    expect(terminal.text).toContain('Hint: go right.');
    expect(terminal.text).toContain('Started a new game on "hall.lay".');
    expect(terminal.text).toContain(`${GIVEN_BACK}You stopped with 10 points.\n`);
    expect(saved().score).toBe(10);
  });

  test('Ctrl+C gives the terminal back and saves, and --file resumes', async () => {
    const { args, saved } = hall();
    const first = await start(args);
    first.type('d\x03');
    expect(await first.ended()).toEqual({ status: 130, restored: true });
    expect(first.text).toContain(GIVEN_BACK);

    const second = await start(args);
    second.type('rdd\x04');
    expect([(await second.ended()).status, saved().status]).toEqual([0, 'won']);
    expect(second.text).toContain('Restarted from the saved game.');

    const third = await start(args);
    third.type('rdq');
    await third.ended();
    expect(saved()).toMatchObject({ status: 'playing', score: 10 });
  });

  test('restarting a finished save says that it starts the default maze', async () => {
    const won = fileURLToPath(new URL('../fixtures/saves/v1/won.json', import.meta.url));
    const terminal = await start(['play', '--load', won]);
    terminal.type('rq');
    await terminal.ended();
    expect(terminal.text).toContain('Started a new game on crossroads.');
  });

  // This terminal has no job control, so the game is not stopped and resumes at once.
  test('Ctrl+Z gives the terminal back, and resuming redraws', async () => {
    const terminal = await start(hall().args);
    terminal.type('d\x1a');
    await terminal.waitFor(/1049l.*1049h.*Score 10/s);
    terminal.type('dq');
    expect(await terminal.ended()).toEqual({ status: 0, restored: true });
    expect(terminal.text).toContain('You stopped with 20 points.');
  });

  test('quitting a game that is as it was loaded leaves a newer save alone', async () => {
    const { args, saved } = hall();
    const play = async (terminal, keys) => {
      terminal.type(keys);
      return (await terminal.ended()).status;
    };
    await play(await start(args), 'dq');
    const idle = await start(args);
    await play(await start(args), 'dq');
    expect([await play(idle, 'duq'), saved().score]).toEqual([0, 20]);
  });

  test('closing the window saves', async () => {
    const { args, saved } = hall();
    const terminal = await start(args);
    terminal.type('dd');
    await terminal.waitFor('Score 20');
    terminal.close();
    await terminal.ended();
    expect(saved().score).toBe(20);
  });

  test.each([
    [{ NO_COLOR: '' }, true],
    [{ NO_COLOR: '1' }, false],
    [{ FORCE_COLOR: '0' }, false],
  ])('with no flags and %j, a maze starts; color: %s', async (env, hasColor) => {
    const terminal = await start(['play'], env);
    expect([terminal.text.includes('M<'), /\[[\d;]+m/.test(terminal.text)]).toEqual([
      true,
      hasColor,
    ]);
  });

  test('the console asks again for a mistyped number', async () => {
    const terminal = openTerminal('pacman');
    terminal.type('3 4\nA 3 x\n');
    await terminal.waitFor('Enter that column again');
    terminal.type('5\nS\n');
    await terminal.waitFor('|^_^| a |');
    terminal.type('\x04');
    expect((await terminal.ended()).status).toBe(0);
  });
});
