import { describe, expect, test } from 'vitest';
import { Game, LevelBuilder } from '../src/index.js';
import { at, gameOf, pictureOf, play, powered, sketch } from './helpers.js';

// In most of these pictures, `a` is a bump: Pacman waits while the ghosts move.
const after = (keys, ...pictures) => pictureOf(play(gameOf(...pictures), keys));
const fleeing = (keys, ...pictures) => pictureOf(play(powered(sketch(...pictures)), keys));
const patrolOf = (game) => {
  const { heading, leg, steps } = game.snapshot().ghosts[0];
  return [heading, leg, steps];
};

describe('patrolling ghosts', () => {
  test('legs are 10, 8, 6, 4 and 2 steps, then 10 again, with a left turn on each last step', () => {
    const builder = new LevelBuilder({ rows: 30, cols: 30 }).wall(0, 29, 0, 29).ghost(15, 25, 'up');
    const game = new Game(builder.build());
    const corners = [9, 1, 8, 6, 4, 2, 10].map((turns) => {
      const [{ row, col, heading }] = play(game, 'a'.repeat(turns)).ghosts();
      return `${row} ${col} ${heading}`;
    });
    expect(corners).toEqual([
      '6 25 up',
      '5 25 left',
      '5 17 down',
      '11 17 right',
      '11 21 up',
      '9 21 left',
      '9 11 down',
    ]);
  });

  test('a wall makes a ghost stay, turn left and begin its next leg', () => {
    const game = play(gameOf('%P%R .%'), 'aaa');
    expect([pictureOf(game), patrolOf(game)]).toEqual(['%P%  U%', ['up', 1, 0]]);
  });

  test('another ghost blocks as a wall does', () => {
    expect(after('a', '%P%.RL ')).toBe('%P%.UD ');
  });

  test('blocked on the last leg, a ghost goes to the first with a single turn', () => {
    const game = play(gameOf('%P%U%./%%%%%%'), 'aaaa');
    expect([patrolOf(game), patrolOf(play(game, 'a'))]).toEqual([
      ['up', 4, 0],
      ['left', 0, 0],
    ]);
  });

  test('a ghost never blocks itself', () => {
    expect(patrolOf(play(gameOf('%P%U.'), 'a'))).toEqual(['up', 0, 1]);
  });

  test('ghosts move in reading order, whatever their ids, and see the moves already made', () => {
    const reversed = (...pictures) => {
      const level = sketch(...pictures);
      return pictureOf(play(new Game({ ...level, ghosts: level.ghosts.toReversed() }), 'a'));
    };
    expect(reversed('%P%. LL')).toBe('%P%.LL ');
    expect(reversed('%P%.RR ')).toBe('%P%.U R');
    expect(reversed('%P% D/%%.R ')).toBe('%P%  /%%.UD');
    expect(reversed('%P%.R<', '    R>')).toBe('%P%. < |     UR');
  });

  test('ghosts collect nothing', () => {
    const game = play(gameOf('%P%R.abo '), 'aaaaa');
    expect([pictureOf(game), game.score, game.power]).toEqual(['%P% .aboR', 0, 0]);
  });

  test('a ghost that steps onto Pacman ends the game', () => {
    expect(gameOf('%PL.').move('left')).toBe('lost');
  });
});

describe('power and fleeing ghosts', () => {
  test('a power-up gives 10 turns, and a second adds to what is left', () => {
    const game = gameOf('Po o.');
    expect([...'ddd'].map((key) => play(game, key).power)).toEqual([9, 8, 17]);
  });

  test('Pacman can eat on the turn of the power-up and the next nine, but not the eleventh', () => {
    const meet = (waits) => play(gameOf('PoU%./%%%%%'), `d${'w'.repeat(waits)}d`);
    expect([meet(8).score, meet(8).power, meet(9).status]).toEqual([150, 0, 'lost']);
  });

  test('ghosts flee on those same ten turns', () => {
    const game = play(gameOf(`PoL${' '.repeat(12)}%./${'%'.repeat(17)}`), `d${'w'.repeat(9)}`);
    expect([game.ghosts()[0].col, play(game, 'w').ghosts()[0].col]).toEqual([12, 11]);
  });

  test('an eaten ghost is gone for good, and the others keep their ids', () => {
    const game = powered(sketch('PUUUU%./%%%%%%%'));
    const idsAfter = (key) =>
      play(game, key)
        .ghosts()
        .map(({ id }) => id);
    expect([...'dddd'].map(idsAfter)).toEqual([[1, 2, 3], [2, 3], [3], []]);
    expect(play(game, 'wwwwwwww').ghosts()).toEqual([]);
  });

  test('a fleeing ghost takes the step that is farthest in a straight line', () => {
    expect(fleeing('a', '%P   /   U /     /.    ')).toBe('%P   /    U/     /.    ');
    expect(fleeing('a', '%P   /     /  U  /.    ')).toBe('%P   /     /     /. U  ');
  });

  test('the step wraps, but the distance does not', () => {
    expect(fleeing('a', 'U  %P /.%%%%%/%%%%%%')).toBe('   %P /U%%%%%/%%%%%%');
    expect(fleeing('a', ' %P%  U/%%%%.%%')).toBe(' %P% U /%%%%.%%');
    expect(fleeing('a', 'U%P%.  /%%%%%%%')).toBe(' %P%. U/%%%%%%%');
  });

  test('a fleeing ghost must move, even towards Pacman, and never into a wall', () => {
    expect(fleeing('a', '%P U%./%%%%%%')).toBe('%PU %./%%%%%%');
  });

  test('a fleeing ghost keeps off other ghosts', () => {
    expect(fleeing('a', '%P UU%./%%%%%%%')).toBe('%PUU %./%%%%%%%');
  });

  test('ties go up, then down, then left', () => {
    expect(fleeing('a', '%%% %/%P U%/%%% .')).toBe('%%%U%/%P  %/%%% .');
    expect(fleeing('a', '%P%%/%%U /%% .')).toBe('%P%%/%%  /%%U.');
    expect(fleeing('a', '%%P%/ U%%/. %%')).toBe('%%P%/  %%/.U%%');
    expect(fleeing('a', '%P%/%%%/ U /.%%')).toBe('%P%/%%%/U  /.%%');
  });

  test("a fleeing ghost keeps off Pacman's tile, and stays if it has no other", () => {
    expect(fleeing('a', '%PU%./%%%%%')).toBe('%PU%./%%%%%');
  });

  test('on a board of one row, staying is one of the steps', () => {
    expect(fleeing('a', '%P U%.')).toBe('%P U%.');
  });

  test('fleeing freezes the patrol, which resumes afterwards', () => {
    const game = play(gameOf(`P oR${' '.repeat(15)}.`), 'dd');
    expect(patrolOf(play(game, 'w'.repeat(9)))).toEqual(['right', 0, 1]);
    expect(patrolOf(play(game, 'w'))).toEqual(['right', 0, 2]);
  });
});

describe('floors', () => {
  test('a staircase takes Pacman to its other end in the same turn, scores nothing and stays', () => {
    const game = play(gameOf('P<.', ' > '), 'd');
    expect([game.pacman, game.score]).toEqual([at(0, 1, 1), 0]);
    expect([game.tileAt(at(0, 1)), game.tileAt(game.pacman)]).toEqual(['stairs-up', 'stairs-down']);
    expect(pictureOf(play(game, 'da'))).toBe(' P. |  > ');
  });

  test('a blocked step on a staircase takes it again', () => {
    expect(after('dd', 'P<.', ' >%')).toBe(' P. |  >%');
  });

  test('ghosts on all floors move, and power reaches them all', () => {
    expect(after('a', '%P<.   ', '  > L  ')).toBe('%P<.    |   >L   ');
    expect(fleeing('a', '%P<.   ', '  > L  ')).toBe('%P<.    |   >  L ');
  });

  test('a patrolling ghost takes a staircase as one step, keeping its heading and leg', () => {
    const game = play(gameOf('%P%R<.', '    > '), 'a');
    expect([pictureOf(game), patrolOf(game)]).toEqual(['%P% <. |     R ', ['right', 0, 1]]);
  });

  test('a fleeing ghost takes a staircase too', () => {
    expect(fleeing('a', '%P U<.', '    > ')).toBe('%P  <. |     U ');
  });

  test('a blocked ghost on a staircase does not take it again', () => {
    expect(after('aa', '%P%R<.', '    >%')).toBe('%P% <. |     U%');
  });

  test.each([0, 1])('a ghost on end %i of a staircase blocks it', (floor) => {
    const level = sketch('%P%R<.', '    > ');
    level.ghosts.push({ ...at(0, 4, floor), heading: 'right' });
    expect(play(new Game(level), 'a').ghosts()[0]).toEqual({ id: 0, ...at(0, 3), heading: 'up' });
  });

  test('contact needs the same floor', () => {
    expect(gameOf('P <.', ' L> ').move('right')).toBe('playing');
  });

  test.each([0, 1])('Pacman is caught at end %i of a staircase, and stays there', (floor) => {
    const ghosts = [{ ...at(0, 1, floor), heading: 'up' }];
    const game = play(new Game({ ...sketch('P<.', ' > '), ghosts }), 'd');
    expect([game.status, game.pacman]).toEqual(['lost', at(0, 1, floor)]);
  });

  test('with power, Pacman eats at both ends of a staircase', () => {
    const ghosts = [0, 1].map((floor) => ({ ...at(0, 1, floor), heading: 'up' }));
    expect(play(powered({ ...sketch('P<.', ' > '), ghosts }), 'd').score).toBe(250);
  });

  test('a ghost catches Pacman at either end of a staircase, and stays there', () => {
    for (const game of [gameOf('P<L.', ' >  '), gameOf('P< .', ' >L ')]) {
      expect([game.move('right'), game.ghosts()[0]]).toMatchObject(['lost', at(0, 1, 1)]);
    }
  });

  test('a fleeing ghost shuns a staircase with Pacman on either end', () => {
    expect(fleeing('d', 'P<U%./%%%%%', ' >U% /%%%%%')).toBe(' <U%./%%%%% |  PU% /%%%%%');
  });

  test("on another floor, a ghost flees the staircase that leads towards Pacman's", () => {
    expect(fleeing('a', '%P<.   ', '  > U <', '      >')).toContain('|   >  U< |');
    expect(fleeing('a', '  <.   ', '  > U <', '%P    >')).toContain('|   >U  < |');
  });

  test('it may still step onto that staircase', () => {
    expect(fleeing('a', '%P%<./%%%%%', '%%U>%/%%%%%')).toBe('%P%U./%%%%% | %% >%/%%%%%');
  });

  test('the game is won only when no floor has a dot', () => {
    const game = gameOf('P.< ', '  >.');
    expect([play(game, 'd').status, play(game, 'dd').status]).toEqual(['playing', 'won']);
  });
});
