import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { AStarSearch } from '../src/ai/a-star.js';
import { Budget } from '../src/ai/budget.js';
import { mazeDistances, solve } from '../src/ai/index.js';
import { successorFor } from '../src/ai/successor.js';
import { planSweep, sweep } from '../src/ai/sweep.js';
import { Game } from '../src/index.js';
import { at, gameOf, play } from './helpers.js';

/** The length of a win, after replaying it, or else the outcome. */
function lengthOf(game, { outcome, moves }) {
  if (outcome !== 'win') return outcome;
  const replay = game.clone();
  for (const move of moves) replay.move(move);
  expect(replay.status).toBe('won');
  return moves.length;
}

/** The sweep on its own, without A*. */
function swept(game, budget = new Budget(undefined)) {
  const start = Game.stateOf(game);
  const plan = planSweep(start, budget);
  return plan && lengthOf(game, sweep(start, plan, budget));
}

/** A* on its own, without the sweep. */
function searched(game) {
  const budget = new Budget(undefined);
  const search = new AStarSearch(Game.stateOf(game), successorFor(undefined, budget), budget);
  return lengthOf(game, search.run(Infinity));
}

describe('the sweep', () => {
  test.each([
    ['takes one dot in one move', 'P.%', 1],
    ['goes first to the nearer end', '%.  P..  %', 7],
    ['crosses an edge', '.%  P', 1],
    ['goes round a loop, and does not close it', '%%%%%/%P..%/%.%.%/%...%/%%%%%', 7],
    ['walks in and out of dead ends', '%%%%%%%/%.%.%.%/%P    %/%%%%%%%', 9],
  ])('%s', (_, picture, fewest) => {
    expect(swept(gameOf(picture))).toBe(fewest);
  });

  test.each([
    ['bumps a wall to eat the dot under him', ['%%%%%', '%...%', '%%%%%'], 3],
    ['comes back for that dot if he has no wall', ['% %', ' . ', '% %'], 2],
    ['steps out of a wall', ['%%%%%', '%%..%', '%%%%%'], 2],
    ['cannot go back through that wall', ['%%%%%', '.%.%%', '%%%%%'], 'no-win'],
  ])('Pacman %s', (_, rows, fewest) => {
    expect(swept(new Game({ floors: [rows], pacman: at(1, 1), ghosts: [] }))).toBe(fewest);
  });

  test('agrees with A* on random mazes, which wrap wherever they have no wall', () => {
    const random = new Random(24);
    let wins = 0;
    for (let round = 0; round < 200; round++) {
      const [rows, cols] = [random.between(1, 3), random.between(1, 6)];
      const tiles = random.pick(['%%.. o', '%%...', '%%%.    ']).split('');
      const floor = Array.from({ length: rows }, () =>
        Array.from({ length: cols }, () => random.pick(tiles)).join(''),
      );
      const pacman = at(random.below(rows), random.below(cols));
      const game = new Game({ floors: [floor], pacman, ghosts: [] });
      const distance = mazeDistances(game);
      if (game.dotsLeft === 0 || game.dots().some((dot) => distance(pacman, dot) === Infinity))
        continue;
      const fewest = searched(game);
      expect(swept(game), floor.join('/')).toBe(fewest);
      if (fewest !== 'no-win') wins++;
    }
    expect(wins).toBeGreaterThan(100);
  });

  test('agrees with A* on random walled mazes', () => {
    const random = new Random(25);
    let wins = 0;
    for (let round = 0; round < 40; round++) {
      const row = () =>
        `%${Array.from({ length: 6 }, () => random.pick([...'%%..      '])).join('')}`;
      const game = gameOf(['%%%%%%%', row(), row(), '%  P  .', row(), row()].join('/'));
      if (solve(game).outcome !== 'win') continue;
      expect(swept(game)).toBe(searched(game));
      wins++;
    }
    expect(wins).toBeGreaterThan(30);
  });

  test.each([
    ['a ghost', ['P. U%']],
    ['an apple', ['P.a%']],
    ['a banana', ['P.b%']],
    ['two floors', ['P.<%', '  >%']],
    ['a wide room', [`P${Array(16).fill('.'.repeat(16)).join('/').slice(1)}`]],
  ])('is not used with %s', (_, pictures) => {
    expect(swept(gameOf(...pictures))).toBeUndefined();
  });

  test('is used once the fruit has been eaten', () => {
    expect(swept(play(gameOf('%%%%%/%Pb%%/%% %%/%%  %/%%%.%/%%%%%'), 'd'))).toBe(4);
  });

  test.each([
    ['states', () => new Budget(3)],
    ['memory', (budget) => (budget.reserve(2 ** 30), budget)],
    ['time', (budget) => (budget.spend(budget.workLeft), budget)],
  ])('gives up when it runs out of %s', (_, limit) => {
    expect(swept(gameOf('P..%/...%/%%%%'), limit(new Budget(undefined)))).toBe('gave-up');
  });
});

describe('shortest, on a maze with too many dots for A*', () => {
  // Each room is a loop of 8 cells, with a door in the middle of its left and right sides. From door
  // to door, a room takes 12 moves: 1 in, 4 along one side, 6 up the other and back, and 1 out.
  // The last room takes 8, and the dot under Pacman's start takes a bump.
  const fewest = 13 * 12 + 8 + 1;
  const rooms = 14;
  const rows = ['%%%%', '%...', '..%.', '%...', '%%%%'].map((room) => `${room.repeat(rooms)}%`);
  const level = { floors: [rows], pacman: at(2, 0), ghosts: [] };
  const turned = {
    floors: [Array.from(rows[0], (_, col) => rows.map((text) => text[col]).join(''))],
    pacman: at(0, 2),
    ghosts: [],
  };

  test.each([
    ['with the default budget', level, undefined],
    ['when it is turned', turned, undefined],
    ['after A* has run out of states', level, 500],
  ])('is proved %s', (_, start, maxStates) => {
    const game = new Game(start);
    expect(lengthOf(game, solve(game, { shortest: true, maxStates }))).toBe(fewest);
  });
});
