import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { randomGhosts } from '../src/ai/index.js';
import { Game } from '../src/index.js';
import { at, gameOf, pictureOf, play, refusal } from './helpers.js';

const ghost = { id: 0, ...at(0, 3), heading: 'up', leg: 0, steps: 0 };
const good = {
  format: '@linkworks/pacman',
  version: 1,
  status: 'playing',
  score: 50,
  power: 9,
  floors: [['%   .a']],
  pacman: at(0, 1),
  ghosts: [ghost],
};
const withGhost = (change) => ({ ghosts: [{ ...ghost, ...change }] });
const early = { score: 0, power: 0 };

describe('snapshots', () => {
  test('hold the whole state as plain JSON', () => {
    expect(play(gameOf('%oPU.a'), 'a').snapshot()).toStrictEqual({
      ...good,
      ...withGhost({ col: 4 }),
    });
  });

  test.each([
    ['status', 'must be', { status: 'paused' }],
    ['score', 'must be a safe integer from 0', { score: -10 }],
    ['score', 'must be a multiple of 10, got 55', { score: 55 }],
    ['score', 'must be from 0 to 6553650 with these tiles', { score: 6_553_660 }],
    ['score', 'must be from 200 to', { score: 190, ...withGhost({ id: 2 }) }],
    ['power', 'must be at most 10 with a score of 90, got 11', { score: 90, power: 11 }],
    ['power', 'must be at most 0', { score: 140, ...withGhost({ id: 1 }) }],
    ['power', 'must be 0 in a lost game, got 9', { status: 'lost', pacman: at(0, 3) }],
    ['status', 'must be "lost" when a ghost is on Pacman', { pacman: at(0, 3) }],
    ['status', 'must be "won" when no dot is left', { floors: [['%    a']] }],
    ['status', 'must be "playing" when dots are left', { status: 'won' }],
    ['status', 'must be "playing"', { ...early, status: 'lost' }],
    ['pacman', 'stands on a "dot" tile', { pacman: at(0, 4) }],
    ['pacman', 'stands on a "apple"', { ...early, pacman: at(0, 5), ...withGhost({ steps: 1 }) }],
    ['pacman', 'stands on', { ...early, pacman: at(0, 5), ...withGhost({ leg: 1, steps: 1 }) }],
    [
      'pacman',
      'stands on',
      { ...early, pacman: at(0, 5), ghosts: [ghost, { ...ghost, id: 1, col: 2, leg: 1 }] },
    ],
    ['pacman', 'stands on', { ...early, pacman: at(0, 5), started: true }],
    ['started', 'must be true', { ...early, started: false }],
    ['pacman', 'is in a wall', { pacman: at(0, 0) }],
    ['pacman.col', 'must be from 0 to 5', { pacman: at(0, 6) }],
    ['pacman.row', 'is missing', { pacman: { floor: 0, col: 0 } }],
    ['floors[0][1]', 'must have 6 tiles', { floors: [['%   .a', '%']] }],
    ['floors[0]', 'has an up staircase', { floors: [['%   .<']] }],
    ['ghosts[0].id', 'must be an integer from 0 to 65535', withGhost({ id: 65_536 })],
    ['ghosts[0].heading', 'must be', withGhost({ heading: 'u' })],
    ['ghosts[0].leg', 'must be an integer from 0 to 4', withGhost({ leg: 5 })],
    ['ghosts[0].steps', "must be below its leg's length, 2", withGhost({ leg: 4, steps: 2 })],
    ['ghosts[1].id', 'must be above the id before it', { ghosts: [ghost, { ...ghost, col: 2 }] }],
    ['ghosts[1]', 'shares', { ghosts: [ghost, { ...ghost, id: 1 }] }],
  ])('are refused when %s %s', (path, problem, change) => {
    const load = () => Game.fromSnapshot({ ...good, ...change });
    expect(load).toThrow(refusal('INVALID_SNAPSHOT', `${path} ${problem}`));
    expect(load).toThrow(expect.objectContaining({ path }));
  });

  test.each([
    ['the most points', { score: 6_553_650 }],
    ['the most points, on two rows', { score: 6_553_700, floors: [['%   .a', ' %%%%%']] }],
    ['the most power', { power: 10 }],
    ['the least points', { score: 200, power: 0, ...withGhost({ id: 2 }) }],
    ['Pacman still in his wall', { ...early, pacman: at(0, 0), ...withGhost({ steps: 1 }) }],
  ])('may hold %s', (_, change) => {
    expect(Game.fromSnapshot({ ...good, ...change }).snapshot()).toEqual({ ...good, ...change });
  });

  test.each([
    ['1,024 rows', { floors: [Array(1025).fill('.')] }],
    ['1,024 columns', { floors: [['.'.repeat(1025)]] }],
    ['64 floors', { floors: Array(65) }],
    ['65,536 ghosts', { ghosts: Array(65_537) }],
  ])('are refused over the limit of %s', (limit, change) => {
    expect(() => Game.fromSnapshot({ ...good, ...change })).toThrow(
      refusal('LIMIT_EXCEEDED', limit),
    );
  });

  test('read -0 as 0', () => {
    const game = Game.fromSnapshot({ ...good, score: -0, power: -0, ...withGhost({ id: -0 }) });
    expect([game.score, game.power, game.ghosts()[0].id]).toEqual([0, 0, 0]);
  });
});

describe('a game whose score is still 0', () => {
  const corridor = () => gameOf('%%%%%%%%/%P% R  %/%.%%%%%%');
  function steered(...ways) {
    const game = corridor();
    for (const way of ways) game.move('up', { ghosts: { 0: way } });
    return game;
  }
  function stepsIn(game) {
    const policy = randomGhosts(1, { reverse: false });
    return [...new Set(Array.from({ length: 30 }, () => policy(game, 'up')[0]))].sort();
  }

  test('moves its ghosts in the same way after saving and loading', () => {
    const game = steered('right');
    const restored = Game.fromSnapshot(JSON.parse(JSON.stringify(game)));
    expect([stepsIn(game), stepsIn(restored)]).toEqual([['right'], ['right']]);
    expect([restored.key(), restored.snapshot()]).toEqual([game.key(), game.snapshot()]);
  });

  test('has another key when it is back at its start, as its ghosts move differently', () => {
    const [fresh, back] = [corridor(), steered('left', 'right')];
    expect(back.snapshot()).toEqual({ ...fresh.snapshot(), started: true });
    expect([stepsIn(fresh), stepsIn(back)]).toEqual([['left', 'right'], ['right']]);
    expect(back.key()).not.toBe(fresh.key());
  });

  test.each([
    ['is new', corridor()],
    ['has no ghosts', play(gameOf('P .'), 'd')],
    ['has a ghost that has patrolled', play(corridor(), 'w')],
  ])('is saved without `started` if it %s', (_, game) => {
    expect(game.snapshot()).not.toHaveProperty('started');
    expect(Game.fromSnapshot(game.snapshot()).key()).toBe(game.key());
  });

  test('is still new after a turn that changed nothing', () => {
    const game = gameOf('%%%%%%%%/%P% RL %/%.%%%%%%');
    const [key, saved] = [game.key(), game.snapshot()];
    game.move('up', { ghosts: { 0: 'right', 1: 'left' } });
    expect([game.key(), game.snapshot(), game.revision]).toEqual([key, saved, 0]);
  });
});

describe('version 1 saves', () => {
  function open(name) {
    const file = new URL(`fixtures/saves/v1/${name}.json`, import.meta.url);
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    const game = Game.fromSnapshot(saved);
    expect(game.snapshot()).toEqual(saved);
    return game;
  }

  test('one in the middle of a game opens and plays on', () => {
    const game = open('two-floors');
    expect(pictureOf(play(game, 'd'))).toBe('  <./%%%% | L P./b%%%');
    expect([play(game, 'daad').status, game.score]).toEqual(['playing', 170]);
  });

  test('one that is marked as started keeps its mark', () => {
    expect(open('started').snapshot().started).toBe(true);
  });

  test.each(['won', 'lost'])('one that was %s stays so', (status) => {
    expect(() => open(status).move('up')).toThrow(refusal('GAME_OVER', status));
  });
});
