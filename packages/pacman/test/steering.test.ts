import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, Game, LevelBuilder } from '../src/index.js';
import { at, gameOf, pictureOf, play, powered, randomLevel, refusal, sketch } from './helpers.js';

describe('steered ghosts', () => {
  test('take the step and its heading, while those left out follow the rules', () => {
    const game = gameOf('%P% R .R ');
    game.move('left', { ghosts: { 0: 'left', 1: undefined } });
    expect(pictureOf(game)).toBe('%P%L  . R');
  });

  test('start their leg again', () => {
    const game = play(gameOf('%P%.R%'), 'aaa');
    expect(game.snapshot().ghosts[0]).toMatchObject({ leg: 1, steps: 2 });
    game.move('left', { ghosts: { 0: 'left' } });
    expect(game.snapshot().ghosts[0]).toMatchObject({ col: 3, heading: 'left', leg: 1, steps: 0 });
  });

  test('only turn when another ghost is in the way', () => {
    const game = gameOf('%P%UU.');
    game.move('left', { ghosts: { 0: 'right' } });
    expect(pictureOf(game)).toBe('%P%RU.');
  });

  test('obey while fleeing, and are eaten if they step onto Pacman', () => {
    const game = powered(sketch('%.U.%/%UPU%/%.%U.'));
    game.move('down', { ghosts: { 0: 'down', 1: 'right', 2: 'left', 3: 'up' } });
    expect([pictureOf(game), game.score]).toEqual(['%. .%/% PU%/%.% .', 350]);
    expect(game.ghosts()).toEqual([{ id: 3, ...at(1, 3), heading: 'up' }]);
  });

  test('take staircases', () => {
    const game = gameOf('%P%U<.', '    > ');
    game.move('left', { ghosts: { 0: 'right' } });
    expect(game.ghosts()[0]).toMatchObject(at(0, 4, 1));
  });

  test.each(['P. U%.', 'P. U% '])('cannot step into a wall, and nothing changes: %s', (row) => {
    const game = gameOf(row);
    expect(() => game.move('right', { ghosts: { 0: 'right' } })).toThrow(
      refusal('ILLEGAL_MOVE', 'Ghost 0 cannot step right: row 0, column 4 of floor 0 is a wall'),
    );
    expect([pictureOf(game), game.score, game.revision]).toEqual([row, 0, 0]);
  });

  test("can step where this turn's apple has destroyed a wall", () => {
    const game = gameOf('Pa %U%.');
    expect([...game.ghostMoves('right')]).toContainEqual({ 0: 'left' });
    game.move('right', { ghosts: { 0: 'left' } });
    expect(pictureOf(game)).toBe(' P L %.');
  });

  test('may include one that this turn eats, but not one eaten before', () => {
    const game = powered(sketch('PU .'));
    expect(game.move('right', { ghosts: { 0: 'right' } })).toBe('playing');
    expect(() => game.move('right', { ghosts: { 0: 'right' } })).toThrow(
      refusal('INVALID_ARGUMENT', 'ghosts that are left as its keys, got "0"'),
    );
  });

  test.each([
    [7, 'options must be an object'],
    [{ ghosts: ['up'] }, 'options.ghosts must be an object'],
    [{ ghosts: new Map([[0, 'up']]) }, 'Object.fromEntries'],
    [{ ghosts: { 0: 'north' } }, 'options.ghosts[0] must be one of'],
    [{ ghosts: { 0: 'up', '00': 'up' } }, 'got "00"'],
  ])('are refused when given as %o', (options, cause) => {
    expect(() => gameOf('P U.').move('up', options)).toThrow(refusal('INVALID_ARGUMENT', cause));
  });
});

describe('ghostMoves', () => {
  test('gives each combination of steps that are not into walls', () => {
    expect([...gameOf('P% U % U ./%%%%%%%%%%').ghostMoves('up')]).toEqual([
      { 0: 'left', 1: 'left' },
      { 0: 'left', 1: 'right' },
      { 0: 'right', 1: 'left' },
      { 0: 'right', 1: 'right' },
    ]);
  });

  test('leaves out a ghost that is boxed in, or that the move eats', () => {
    expect([...powered(sketch('PU%U%U./%%%%%%%')).ghostMoves('right')]).toStrictEqual([
      { 2: 'right' },
    ]);
  });

  test.each(['P. U', 'PU U.', 'P .'])('has one empty reply when no ghost will move: %s', (row) => {
    expect([...gameOf(row).ghostMoves('right')]).toStrictEqual([{}]);
  });

  test('has no reply once the game is over', () => {
    expect([...play(gameOf('P. U'), 'd').ghostMoves('up')]).toEqual([]);
  });

  test('is lazy', () => {
    const builder = new LevelBuilder({ rows: 3, cols: 100 });
    for (let col = 0; col < 100; col++) builder.ghost(2, col, 'up');
    const [first, second] = new Game(builder.build()).ghostMoves('right');
    expect([first[99], second[98], second[99]]).toEqual(['up', 'up', 'down']);
  });

  test('changes nothing, can be read twice, and does not follow the game', () => {
    const game = gameOf('P.. U%/%%%%%%');
    const replies = game.ghostMoves('right');
    expect([pictureOf(game), game.revision]).toEqual(['P.. U%/%%%%%%', 0]);
    play(game, 'dd');
    expect([...replies, ...replies]).toEqual([{ 0: 'left' }, { 0: 'left' }]);
  });

  test('checks its direction at once', () => {
    expect(() => gameOf('P.').ghostMoves('w')).toThrow(refusal('INVALID_ARGUMENT', 'direction'));
  });

  test('gives exactly the steps that move accepts', () => {
    const random = new Random(3);
    for (let round = 0; round < 60; round++) {
      const game = new Game(randomLevel(random, { floors: 2, ghosts: 2 }));
      const direction = random.pick(DIRECTIONS);
      const replies = [...game.ghostMoves(direction)];
      for (const ghosts of replies) game.clone().move(direction, { ghosts });
      for (const id of Object.keys(replies[0])) {
        for (const way of DIRECTIONS.filter((way) => replies.every((reply) => reply[id] !== way))) {
          expect(() => game.move(direction, { ghosts: { [id]: way } })).toThrow(
            refusal('ILLEGAL_MOVE'),
          );
        }
      }
    }
  });
});
