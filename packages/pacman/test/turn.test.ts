import { describe, expect, test } from 'vitest';
import { Game } from '../src/index.js';
import { at, gameOf, pictureOf, play, powered, refusal, sketch } from './helpers.js';

const after = (picture, keys) => pictureOf(play(gameOf(picture), keys));
const ghostAt = (row, col, heading = 'up') => ({ ...at(row, col), heading });

describe('the board', () => {
  test('positions count from the top left, row first', () => {
    const game = gameOf('%.a/bPo');
    expect([game.rows, game.cols, game.floors, game.pacman]).toEqual([2, 3, 1, at(1, 1)]);
    expect([at(0, 0), at(0, 1), at(0, 2)].map((place) => game.tileAt(place))).toEqual([
      'wall',
      'dot',
      'apple',
    ]);
    expect([at(1, 0), at(1, 1), at(1, 2)].map((place) => game.tileAt(place))).toEqual([
      'banana',
      'empty',
      'power-up',
    ]);
  });

  test('a ghost is separate from what its tile holds', () => {
    expect(new Game({ ...sketch('P.'), ghosts: [ghostAt(0, 1)] }).tileAt(at(0, 1))).toBe('dot');
  });

  test.each([
    ['w', 'P  / . /   ', '   / . /P  '],
    ['a', 'P  / . /   ', '  P/ . /   '],
    ['s', '   / . /  P', '  P/ . /   '],
    ['d', '   / . /  P', '   / . /P  '],
  ])('edges wrap for Pacman: %s', (key, start, end) => {
    expect(after(start, key)).toBe(end);
  });

  test('edges wrap for ghosts', () => {
    expect(after('%P%U/%%%./    ', 'a')).toBe('%P% /%%%./   U');
    expect(after('%P%./%%% /   R', 'a')).toBe('%P%./%%% /R   ');
  });

  test('a board of one row or one column wraps onto itself', () => {
    expect(after('P .', 'ws')).toBe('P .');
    expect(after('P/ /.', 'ad')).toBe('P/ /.');
    expect(gameOf('.').move('left')).toBe('won');
  });

  test('a dot scores 10, fruit 20, a power-up 50 and a ghost 100', () => {
    const scores = ['P.', 'Pa', 'Pb', 'Po'].map((row) => play(gameOf(`${row}   %.%`), 'd').score);
    expect(scores).toEqual([10, 20, 20, 50]);
    expect(play(powered(sketch('PU.')), 'd').score).toBe(50 + 100);
  });

  test('the score starts at 0, time costs nothing and winning adds nothing', () => {
    const game = gameOf('P  .');
    expect([game.score, play(game, 'dada').score, play(game, 'a').score]).toEqual([0, 0, 10]);
    expect(game.status).toBe('won');
  });
});

describe('one turn', () => {
  test('a step into a wall leaves Pacman in place, and the turn goes on', () => {
    expect(after('P%R .', 'd')).toBe('P% R.');
  });

  test('Pacman collects what he steps on, once', () => {
    const game = play(gameOf('P..'), 'dad');
    expect([pictureOf(game), game.score, game.dotsLeft]).toEqual([' P.', 10, 1]);
  });

  test('walking into a ghost loses, and what was collected there counts', () => {
    const game = new Game({ ...sketch('P..'), ghosts: [ghostAt(0, 1)] });
    expect([game.move('right'), game.status, game.score]).toEqual(['lost', 'lost', 10]);
  });

  test('a power-up protects Pacman from the ghost that stands on it', () => {
    const game = new Game({ ...sketch('Po.'), ghosts: [ghostAt(0, 1)] });
    expect([game.move('right'), game.score, game.ghosts()]).toEqual(['playing', 150, []]);
  });

  test('the last dot wins, whatever else is left', () => {
    expect(gameOf('P.aboU').move('right')).toBe('won');
  });

  test('losing comes before winning', () => {
    expect(new Game({ ...sketch('P.'), ghosts: [ghostAt(0, 1)] }).move('right')).toBe('lost');
  });

  test('a win stops the turn: no ghost moves, and power stays', () => {
    expect(after('P.L', 'd')).toBe(' PL');
    expect(play(powered(sketch('P.')), 'd').power).toBe(10);
  });

  test('a loss stops the turn: later ghosts do not move', () => {
    expect(after('R R P%R .', 'a')).toBe(' R P %R .');
  });

  test('Pacman and a ghost cannot swap tiles', () => {
    expect(gameOf('PL.').move('right')).toBe('lost');
  });

  test("the dot under Pacman's start waits until he comes back", () => {
    const game = gameOf('.  ');
    expect([play(game, 'd').dotsLeft, play(game, 'a').status]).toEqual([1, 'won']);
  });

  test('a blocked step collects the starting dot', () => {
    expect(gameOf('.%').move('right')).toBe('won');
  });

  test('a level with no dots is won on the first turn, not before', () => {
    const game = gameOf('P%');
    expect([game.status, game.move('right')]).toEqual(['playing', 'won']);
  });

  test('a move after the end is refused', () => {
    expect(() => play(gameOf('P.'), 'dd')).toThrow(refusal('GAME_OVER', 'right: the game is won'));
    expect(() => play(gameOf('PL.'), 'dw')).toThrow(refusal('GAME_OVER', 'up: the game is lost'));
  });
});

describe('unusual starts', () => {
  test('Pacman walks out of a wall, which stays', () => {
    expect(after('% .', 'da')).toBe('%P.');
  });

  test('a ghost walks out of a wall, which stays', () => {
    const game = new Game({ ...sketch('P% .'), ghosts: [ghostAt(0, 1, 'right')] });
    expect(pictureOf(play(game, 'd'))).toBe('P%R.');
  });

  test('a ghost cannot reach Pacman inside a wall', () => {
    expect(after('%L.%', 'a')).toBe('PD.%');
  });

  test('a ghost placed on Pacman has no effect until a turn finds them together', () => {
    const level = { ...sketch('%P .'), ghosts: [ghostAt(0, 1, 'left')] };
    expect([new Game(level).move('right'), new Game(level).move('left')]).toEqual([
      'playing',
      'lost',
    ]);
  });

  test("an item or a staircase under Pacman's start has no effect until he enters the tile", () => {
    expect(play(gameOf('o .'), 'd').power).toBe(0);
    expect(pictureOf(play(gameOf('< .', '>  '), 'd'))).toBe('<P. | >  ');
  });
});

describe('fruit', () => {
  test('an apple clears the 5 by 5 square around it', () => {
    const game = play(gameOf('......./......./......./..Pa.../......./......./.......'), 'd');
    expect(pictureOf(game)).toBe('......./.     ./.     ./.  P  ./.     ./.     ./.......');
    expect([game.score, game.dotsLeft]).toEqual([20 + 230, 24]);
  });

  test("an apple's square is cut off at the edges", () => {
    expect(after('aP../..../..../....', 'a')).toBe('P  ./   ./   ./....');
    expect(after('..../..../..../..Pa', 'd')).toBe('..../.   /.   /.  P');
  });

  test('an apple destroys walls for no points, and they shield nothing', () => {
    const game = play(gameOf('Pa%.%.'), 'd');
    expect([pictureOf(game), game.score]).toEqual([' P  %.', 30]);
  });

  test('a banana clears four lines, each as far as a wall or the edge', () => {
    const game = play(gameOf('...../..%../...../.Pb../...../.....'), 'd');
    expect(pictureOf(game)).toBe('...../..%../.. ../  P  /.. ../.. ..');
    expect(game.score).toBe(20 + 60);
  });

  test("a banana's lines do not wrap", () => {
    expect(after('.%Pb.', 'd')).toBe('.% P ');
  });

  test('fruit taken by fruit scores 20, and sets nothing off', () => {
    const apple = play(gameOf('Paab..'), 'd');
    const banana = play(gameOf('Pbab%/%...%'), 'd');
    expect([pictureOf(apple), apple.score]).toEqual([' P  ..', 60]);
    expect([pictureOf(banana), banana.score]).toEqual([' P  %/% ..%', 70]);
  });

  test.each(['a', 'b'])('a ghost neither stops fruit nor is hurt by it: %s', (fruit) => {
    const game = new Game({ ...sketch(`P${fruit}..%.`), ghosts: [ghostAt(0, 2)] });
    expect([pictureOf(play(game, 'd')), game.score]).toEqual([' PU %.', 40]);
  });

  test('fruit leaves power-ups, staircases and fleeing ghosts alone', () => {
    const cleared = (row) => pictureOf(play(powered(sketch(row, '   >  .')), 'd'));
    expect(cleared('Pbo<U. ')).toBe(' Po< U  |    >  .');
    expect(cleared('oPa<U% ')).toBe('o P<U%  |    >  .');
  });
});
