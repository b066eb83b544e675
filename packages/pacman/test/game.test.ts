import { describe, expect, test } from 'vitest';
import { DIRECTIONS, Game, PacmanError } from '../src/index.js';
import { at, eventsOf, gameOf, play, powered, refusal, sketch } from './helpers.js';

describe('queries', () => {
  test('dots come in reading order', () => {
    expect(gameOf('P./.<', '. / >').dots()).toEqual([at(0, 1), at(1, 0), at(0, 0, 1)]);
  });

  test('neighbor wraps, and heeds neither walls nor staircases', () => {
    const game = gameOf('P< /   /   ', ' > /%  /   ');
    expect(DIRECTIONS.map((way) => game.neighbor(at(0, 0, 1), way))).toEqual([
      at(2, 0, 1),
      at(1, 0, 1),
      at(0, 2, 1),
      at(0, 1, 1),
    ]);
  });

  test('legalMoves leaves out walls but not ghosts, and is empty after the end', () => {
    const game = gameOf('%PU/. %/ % ');
    expect([game.legalMoves(), play(game, 'd').legalMoves()]).toEqual([['down', 'right'], []]);
  });

  test.each([
    [at(2, 0), 'row must be from 0 to 1, got 2'],
    [at(-1, 0), 'row must be from 0 to 1, got -1'],
    [at(0, 3), 'col must be from 0 to 2, got 3'],
    [at(0, -1), 'col must be from 0 to 2, got -1'],
    [at(0, 0, 1), 'floor must be from 0 to 0, got 1'],
    [at(0, 0, -1), 'floor must be from 0 to 0, got -1'],
  ])('%o is off the map', (position, cause) => {
    expect(() => gameOf('P../...').tileAt(position)).toThrow(refusal('OFF_MAP', cause));
    expect(() => gameOf('P../...').neighbor(position, 'up')).toThrow(refusal('OFF_MAP', cause));
  });

  test.each([
    ['direction must be one of "up", "down", "left", "right", got "w"', (game) => game.move('w')],
    ['direction must be', (game) => game.neighbor(at(0, 0))],
    ['position must be an object', (game) => game.tileAt(null)],
    ['position.floor must be', (game) => game.tileAt({ row: 0, col: 0 })],
    ['position.row must be', (game) => game.tileAt(at(0.5, 0))],
    ['position.col must be', (game) => game.tileAt(at(0, '1'))],
    ['listener must be', (game) => game.subscribe()],
  ])('a wrong type is refused: %s', (cause, misuse) => {
    expect(() => misuse(gameOf('P.'))).toThrow(refusal('INVALID_ARGUMENT', cause));
  });

  test('an error has a path only when it is given one', () => {
    expect(new PacmanError('OFF_MAP', 'x', {})).not.toHaveProperty('path');
    expect(new PacmanError('INVALID_SNAPSHOT', 'x', { path: '' }).path).toBe('');
  });

  test('a clone of a subclass is of that subclass', () => {
    class Demo extends Game {
      constructor() {
        super(sketch('P..'));
      }
    }
    const clone = play(new Demo(), 'd').clone();
    expect([clone instanceof Demo, clone.score, clone.revision]).toEqual([true, 10, 0]);
  });
});

describe('key', () => {
  test('is the same however a state was reached, whatever the score', () => {
    expect(play(gameOf('P../%%.'), 'd').key()).toBe(gameOf(' P./%%.').key());
  });

  test('tells apart every difference in play', () => {
    const base = { ...gameOf('P U./    ').snapshot(), score: 150 };
    const ghost = (change) => ({ ghosts: [{ ...base.ghosts[0], ...change }] });
    const changes = [
      {},
      { power: 1 },
      { pacman: at(1, 0) },
      { ghosts: [] },
      { floors: [['   .', '   o']] },
      { floors: [['   .    ']] },
      { floors: [['   .', '    ', '    ']] },
      ...[{ id: 1 }, { col: 1 }, { heading: 'left' }, { leg: 1 }, { steps: 1 }].map(ghost),
    ];
    const keys = changes.map((change) => Game.fromSnapshot({ ...base, ...change }).key());
    expect(new Set(keys).size).toBe(changes.length);
    expect(play(gameOf('P%'), 'd').key()).not.toBe(gameOf('P%').key());
  });

  test('sees each kind of tile in each place', () => {
    const rows = Array.from({ length: 170 }, (_, col) =>
      [...'%.abo'].map((symbol) => symbol.padStart(col + 1).padEnd(170)),
    ).flat();
    expect(new Set(rows.map((row) => gameOf(row).key())).size).toBe(rows.length);
  });
});

describe('events', () => {
  const cleared = (col, tile, by, points) => ({
    type: 'tile-cleared',
    position: at(0, col),
    tile,
    by,
    points,
  });

  test('tell what fruit cleared, and the win', () => {
    expect(eventsOf(gameOf('Pa%.'), 'right')).toEqual([
      { type: 'pacman-moved', direction: 'right', from: at(0, 0), to: at(0, 1) },
      cleared(1, 'apple', 'pacman', 20),
      cleared(2, 'wall', 'apple', 0),
      cleared(3, 'dot', 'apple', 10),
      { type: 'game-won', score: 30 },
    ]);
    expect(eventsOf(gameOf('Pb.'), 'right')[2]).toEqual(cleared(2, 'dot', 'banana', 10));
  });

  test('tell of power as it rises and falls, and of a ghost eaten', () => {
    expect(eventsOf(gameOf('Po.'), 'right').slice(2)).toEqual([
      { type: 'power-changed', power: 10 },
      { type: 'power-changed', power: 9 },
    ]);
    expect(eventsOf(powered(sketch('PU.')), 'right')[1]).toEqual({
      type: 'ghost-eaten',
      id: 0,
      position: at(0, 1),
      points: 100,
    });
  });

  test('tell of staircases, and of the loss', () => {
    expect(eventsOf(gameOf('P<L.', ' >  '), 'right').slice(1)).toEqual([
      { type: 'pacman-climbed', from: at(0, 1), to: at(0, 1, 1) },
      { type: 'ghost-moved', id: 0, direction: 'left', from: at(0, 2), to: at(0, 1) },
      { type: 'ghost-climbed', id: 0, from: at(0, 1), to: at(0, 1, 1) },
      { type: 'game-lost', id: 0, score: 0 },
    ]);
  });

  test('tell of a bump, a turn and a plain step', () => {
    expect(eventsOf(gameOf('P%LR.'), 'right')).toEqual([
      { type: 'pacman-blocked', direction: 'right' },
      { type: 'ghost-turned', id: 0, heading: 'down' },
      { type: 'ghost-moved', id: 1, direction: 'right', from: at(0, 3), to: at(0, 4) },
    ]);
  });

  test('a bump that changes nothing tells nobody', () => {
    const game = gameOf('P%.');
    expect([eventsOf(game, 'right'), game.revision]).toEqual([[], 0]);
  });

  test('a bump that only uses up power, or only collects, is a change', () => {
    expect(play(powered(sketch('P%.')), 'd').power).toBe(9);
    expect(play(gameOf(`.%${'.'.repeat(30)}`), 'd').revision).toBe(1);
  });
});
