import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { solve } from '../src/ai/solve.js';
import { drawScreen } from '../src/cli/play/screen.js';
import { Session } from '../src/cli/play/session.js';
import { Game, LevelBuilder, MAZE_NAMES, maze } from '../src/index.js';
import { KEYS, gameOf, play, powered, sketch } from './helpers.js';

vi.mock('../src/ai/solve.js', { spy: true });

const PLAIN = { columns: 80, rows: 24, hasColor: false };
const mapOf = (game, display = PLAIN) => drawScreen(game, display).slice(1, -3);

describe('the screen', () => {
  test('has the figures, the map, a note, the keys and a legend', () => {
    expect(
      drawScreen(play(gameOf('%%%%%%%%%/P.oab<%U%', '%%%%%%%%%/.....>...'), 'd'), PLAIN, 'Hello'),
    ).toEqual([
      'Score 10   Dots 8   Power 0   Floor 1/2',
      '██████████████████',
      '  (<o a b < ██M<██',
      'Hello',
      'arrows or wasd: move   u: undo   h: hint   r: restart   q: quit',
      '(< you  M^ ghost  w^ fleeing  o power  a apple  b banana  < up  > down  ',
    ]);
  });

  test('shows the floor that Pacman is on', () => {
    expect(drawScreen(play(gameOf('P< ', 'a>.'), 'd'), PLAIN).slice(0, 2)).toEqual([
      'Score 0   Dots 1   Power 0   Floor 2/2',
      'a (<. ',
    ]);
  });

  test('a ghost shows its heading, and whether it flees, without color too', () => {
    const level = sketch('P.UDLR');
    expect([mapOf(new Game(level)), mapOf(powered(level))]).toEqual([
      ['(<. M^MvM<M>'],
      ['(<. w^wvw<w>'],
    ]);
  });

  test.each([
    ['P.', 'YOU WIN, with 10 points!', '  (<'],
    ['PU.', 'GAME OVER, with 0 points.', '  ><. '],
  ])('the end of %s is plain to see', (picture, words, map) => {
    const lines = drawScreen(play(gameOf(picture), 'd'), PLAIN, 'An old note');
    expect(lines.slice(1, 3)).toEqual([map, expect.stringContaining(words)]);
  });

  test('color changes no text', () => {
    const game = new Game(maze('orchard'));
    const colored = drawScreen(game, { ...PLAIN, hasColor: true });
    expect(colored).not.toEqual(drawScreen(game, PLAIN));
    expect(colored.map(stripVTControlCharacters)).toEqual(drawScreen(game, PLAIN));
  });

  test.each([
    [0, 0, 0, 0],
    [50, 50, 10, 20],
    [99, 97, 19, 37],
  ])('a large maze scrolls with Pacman at %i, %i, up to its edges', (row, col, line, tile) => {
    const level = new LevelBuilder({ rows: 100, cols: 100 }).pacman(row, col).build();
    const map = mapOf(new Game(level));
    expect(map.map((text) => text.length)).toEqual(Array(20).fill(80));
    expect(map[line].indexOf('(<')).toBe(2 * tile);
  });

  test.each([
    [31, 9],
    [2, 2],
  ])('fits a window of %i by %i, with Pacman in view', (columns, rows) => {
    const lines = drawScreen(new Game(maze('crossroads')), { ...PLAIN, columns, rows });
    expect([Math.max(...lines.map((text) => text.length)), lines.length]).toEqual([columns, rows]);
    expect(lines.slice(1, Math.max(rows - 3, 2)).join()).toContain('(<');
  });
});

describe('a session', () => {
  const sessionOn = (game, ghosts = 'patrolling', seed = 0) =>
    new Session(game, game, ghosts, seed);
  function after(session, keys) {
    for (const key of keys) session.move(KEYS[key]);
    return session.game.key();
  }

  test('undoes turns, a loss and a restart, but no turn that changed nothing', () => {
    const session = sessionOn(gameOf('%%%%%%%/%P..U.%/%%%%%%%'));
    const keys = [session.game.key(), after(session, 'd'), after(session, 'd')];
    expect(session.game.status).toBe('lost');
    session.restart();
    expect(session.game.key()).toBe(keys[0]);
    expect(keys.map(() => (session.undo(), session.game.key())).reverse()).toEqual(keys);
    expect(session.undo()).toBe(false);

    const still = sessionOn(gameOf('%P.'));
    after(still, 'a');
    expect(still.undo()).toBe(false);
  });

  test('ignores moves after the end, which can be undone', () => {
    const session = sessionOn(gameOf('PU.'));
    after(session, 'ddd');
    expect([session.game.status, session.undo(), session.game.status]).toEqual([
      'lost',
      true,
      'playing',
    ]);
  });

  test('random ghosts follow their seed, after an undo and a restart too', () => {
    const [session, other] = [1, 2].map((seed) =>
      sessionOn(new Game(maze('crossroads')), 'random', seed),
    );
    const key = after(session, 'adadad');
    for (let n = 0; n < 4; n++) session.undo();
    expect(after(session, 'adad')).toBe(key);
    session.restart();
    expect(after(session, 'adadad')).toBe(key);
    expect(after(other, 'adadad')).not.toBe(key);
  });

  test.each([
    ...MAZE_NAMES.flatMap((name) => [
      [name, 'patrolling'],
      [name, 'chasing'],
    ]),
    ['courtyard', 'random'],
  ])('hints win %s from %s ghosts, even after one was ignored', (name, ghosts) => {
    const session = sessionOn(new Game(maze(name)), ghosts);
    session.hint();
    session.move('down');
    for (let turn = 0; turn < 1000 && session.game.status === 'playing'; turn++) {
      session.move(session.hint());
    }
    expect(session.game.status).toBe('won');
  });

  test.each(['chasing', 'random'])(
    'a failed search is not repeated, against %s ghosts',
    (ghosts) => {
      const session = sessionOn(gameOf('%%%%%%%/%P  .R%/%%%%%%%'), ghosts);
      solve.mockClear();
      const first = session.hint();
      session.move('right');
      session.undo();
      expect([session.hint(), session.hint()]).toEqual([first, first]);
      expect(solve).toHaveBeenCalledOnce();
    },
  );

  test('a hint says that a game cannot be won only if that is proved', () => {
    const game = gameOf('%%%%%%%/%P  .R%/%%%%%%%');
    expect(['chasing', 'random'].map((ghosts) => sessionOn(game, ghosts).hint())).toEqual([
      'no-win',
      'gave-up',
    ]);
  });
});
