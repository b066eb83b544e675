import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { chasingGhosts, randomGhosts } from '../src/ai/index.js';
import { DIRECTIONS, Game } from '../src/index.js';
import { gameOf, play, powered, randomLevel, refusal, sketch } from './helpers.js';

describe('chasingGhosts', () => {
  test.each([
    ['round a wall', ['%%%%%/%P%U%/% . %/%%%%%'], 'up', { 0: 'down' }],
    ['across an edge', ['%%%%%%%/P .  U /%%%%%%%'], 'up', { 0: 'right' }],
    ['down a staircase', ['%%%%%/%P<.%/%%%%%', '%%%%%/% >U%/%%%%%'], 'up', { 0: 'left' }],
    ['to where Pacman is going', ['%%%%/%P %/%.U%/%%%%'], 'right', { 0: 'up' }],
    ['each on its own', ['%%%%%%%/%U.P U%/%%%%%%%'], 'up', { 0: 'right', 1: 'left' }],
  ])('ghosts take the shortest way %s', (_, floors, direction, moves) => {
    expect(chasingGhosts(gameOf(...floors), direction)).toEqual(moves);
  });

  test('a ghost is left to the rules while it flees, or if it is cut off', () => {
    expect(chasingGhosts(powered(sketch('P. U .')), 'right')).toEqual({});
    expect(chasingGhosts(gameOf('Po U .'), 'right')).toEqual({});
    expect(chasingGhosts(gameOf('P.% U%'), 'left')).toEqual({});
  });
});

describe('randomGhosts', () => {
  const game = gameOf('P.%./%%U /.. .');
  const stepsOf = (seed, count = 600) => {
    const policy = randomGhosts(seed);
    return Array.from({ length: count }, () => policy(game, 'right')[0]);
  };

  test('each open way is about as likely as the others', () => {
    const steps = stepsOf(1);
    expect(new Set(steps)).toEqual(new Set(['down', 'right']));
    expect(steps.filter((way) => way === 'down').length / 600).toBeCloseTo(0.5, 1);
  });

  test('a seed gives its own sequence, which later releases keep', () => {
    const initialsOf = (seed) =>
      stepsOf(seed, 24)
        .map((way) => way[0])
        .join('');
    expect(initialsOf(7)).toMatchInlineSnapshot(`"ddrrddrddddrrrrrdrrddddr"`);
    expect(new Set([0, 1, -1, 2 ** 32, 2 ** 53 - 1].map(initialsOf)).size).toBe(5);
  });

  test('the seed must be an integer', () => {
    expect(() => randomGhosts(0.5)).toThrow(refusal('INVALID_ARGUMENT', 'seed'));
  });
});

describe.each([
  ['chasingGhosts', chasingGhosts],
  ['randomGhosts', randomGhosts(3)],
])('%s', (_, policy) => {
  test('changes nothing, and gives only replies that move accepts', () => {
    const random = new Random(11);
    for (let round = 0; round < 200; round++) {
      const game = new Game(randomLevel(random));
      for (let turn = 0; turn < 10 && game.status === 'playing'; turn++) {
        const [direction, key] = [random.pick(DIRECTIONS), game.key()];
        const ghosts = policy(game, direction);
        expect(game.key()).toBe(key);
        game.move(direction, { ghosts });
      }
    }
  });

  test('has no reply after the end, and checks its arguments', () => {
    expect(policy(play(gameOf('P. U'), 'd'), 'up')).toEqual({});
    expect(() => policy(gameOf('P.'), 'north')).toThrow(refusal('INVALID_ARGUMENT', 'north'));
    expect(() => policy(null, 'up')).toThrow(refusal('INVALID_ARGUMENT', 'game'));
  });
});
