import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { chasingGhosts, randomGhosts, solve } from '../src/ai/index.js';
import { DIRECTIONS, Game, MAZE_NAMES, maze } from '../src/index.js';
import { parseLayout } from '../src/text/index.js';
import { gameOf, play, randomLevel, refusal } from './helpers.js';

/** The solution, after replaying any win. */
function checked(game, options?) {
  const solution = solve(game, options);
  if (solution.outcome === 'win') {
    const replay = game.clone();
    for (const direction of solution.moves) {
      replay.move(direction, { ghosts: options?.ghosts?.(replay, direction) });
    }
    expect(replay.status).toBe('won');
  }
  return solution;
}

const outcomeOf = (game, options?) => checked(game, options).outcome;

/** Visits every state, breadth first, with no cleverness. `undefined` if there are too many. */
function searchExhaustively(start, policy?, most = 3000) {
  const visits = new Map([[start.key(), { game: start, turns: 0 }]]);
  let fewest;
  for (const { game, turns } of visits.values()) {
    if (visits.size > most) return undefined;
    if (game.status === 'won') fewest ??= turns;
    if (game.status !== 'playing') continue;
    for (const direction of DIRECTIONS) {
      const next = game.clone();
      next.move(direction, { ghosts: policy?.(game, direction) });
      const key = next.key();
      if (!visits.has(key)) visits.set(key, { game: next, turns: turns + 1 });
    }
  }
  return { outcome: fewest === undefined ? 'no-win' : 'win', fewest, states: visits.size };
}

/** A policy that looks at all that it may: the dots, the score and the ghosts' ids. */
function moodyGhosts(game, direction) {
  const moves = Object.entries(chasingGhosts(game, direction));
  return Object.fromEntries(moves.filter(([id]) => (+id + game.dotsLeft + game.score / 10) % 3));
}

describe('solve', () => {
  test.each(MAZE_NAMES)('wins %s', (name) => {
    expect(outcomeOf(new Game(maze(name)))).toBe('win');
  });

  test('wins an open level on which the ghosts come to guard some dots for good', () => {
    const layout =
      '...%......\n.......G..\n..%%....%.\n%%.......%\n.%.%..G...\n%.%...%%%%\n..P...%..%\n.G.G......';
    expect(outcomeOf(new Game(parseLayout(layout)))).toBe('win');
  });

  test('agrees with exhaustive search on small random levels, at any budget', () => {
    const random = new Random(5);
    const tally = { win: 0, 'no-win': 0, 'gave-up': 0 };
    for (let round = 0; round < 400; round++) {
      const fillDots = random.chance(0.3);
      const game = new Game(randomLevel(random, { side: 4, floors: 2, ghosts: 2, fillDots }));
      const truth = searchExhaustively(game);
      if (!truth) continue;
      expect(outcomeOf(game)).toBe(truth.outcome);
      expect(outcomeOf(game, { maxStates: truth.states })).toBe(truth.outcome);
      const hurried = outcomeOf(game, { maxStates: random.between(1, 12) });
      expect([truth.outcome, 'gave-up']).toContain(hurried);
      tally[hurried]++;
    }
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(30);
  });

  test('waits against a wall when nothing else will do', () => {
    const game = new Game({ ...parseLayout('%%%\n%P%\n%%%'), floors: [['%%%', '%.%', '%%%']] });
    expect(game.legalMoves()).toEqual([]);
    expect(outcomeOf(game)).toBe('win');
  });

  test('proves a walled-in dot out of reach without searching', () => {
    const game = gameOf('P...U.../.%%%..../.%.%..U./.%%%....');
    expect(solve(game, { maxStates: 1 })).toEqual({ outcome: 'no-win' });
  });

  test.each([
    ['an apple opens', ['P a%.%/%%%%%%']],
    ['only a second apple opens', ['Pa%%a%%.%%%']],
    ['lies upstairs', ['P<%', '.>%']],
  ])('reaches a dot that %s', (_, floors) => {
    expect(outcomeOf(gameOf(...floors))).toBe('win');
  });

  test('proves that a ghost cannot be passed', () => {
    expect(solve(gameOf('%%%%%/%PL.%/%%%%%'))).toEqual({ outcome: 'no-win' });
  });

  test('gives up at its budget', () => {
    expect(solve(new Game(maze('crossroads')), { maxStates: 50 })).toEqual({ outcome: 'gave-up' });
  });

  test('answers for a game that is over, and for one with no dots', () => {
    expect(solve(play(gameOf('P.'), 'd'))).toEqual({ outcome: 'win', moves: [] });
    expect(solve(play(gameOf('PU.'), 'd'))).toEqual({ outcome: 'no-win' });
    expect(solve(gameOf('P ')).moves).toHaveLength(1);
  });

  test('leaves the game alone, and answers the same each time', () => {
    const game = play(new Game(maze('crossroads')), 'aa');
    const before = game.snapshot();
    expect(solve(game)).toEqual(solve(game));
    expect([game.snapshot(), game.revision]).toEqual([before, 2]);
  });

  test.each([
    [{ maxStates: 0 }],
    [{ maxStates: 1.5 }],
    [{ shortest: 1 }],
    [{ ghosts: 'chasing' }],
    [null],
  ])('refuses the options %j', (options) => {
    expect(() => solve(gameOf('P.'), options)).toThrow(refusal('INVALID_ARGUMENT', 'options'));
  });
});

describe('shortest', () => {
  test.each([
    ['goes first to the nearer end', ['%%%%%%%%%/%.  P..  /%%%%%%%%%'], 7],
    ['walks away from the dots to a banana', ['%bP.....%'], 1],
    ['eats an apple that opens a short cut', ['% aP%  .        '], 6],
    ['takes a dot that is walled in with an apple', ['%P a%.%'], 2],
    ['bumps a wall to come back down a staircase', ['%%%%%/%P<.%/%%%%%', '%%%%%/%%>%%/%%%%%'], 3],
  ])('%s', (_, floors, fewest) => {
    expect(checked(gameOf(...floors), { shortest: true }).moves).toHaveLength(fewest);
  });

  test('is exact with more dots than its bound measures', () => {
    const game = gameOf(`%${'.'.repeat(150)}P${'.'.repeat(40)}%`);
    expect(checked(game, { shortest: true }).moves).toHaveLength(230);
  });

  test('gives up where any win would be easy', () => {
    const game = new Game(maze('crossroads'));
    expect(outcomeOf(game, { maxStates: 2000 })).toBe('win');
    expect(outcomeOf(game, { maxStates: 2000, shortest: true })).toBe('gave-up');
  });

  test.each([
    ['patrols', undefined, 500],
    ['chasers', chasingGhosts, 150],
    ['a policy that reads dots, score and ids', moodyGhosts, 150],
  ])('agrees with exhaustive search against %s', (_, ghosts, rounds) => {
    const random = new Random(14);
    const tally = { win: 0, 'no-win': 0, 'gave-up': 0 };
    for (let round = 0; round < rounds; round++) {
      const shape = { side: 5, floors: 2, ghosts: random.below(3), fillDots: random.chance(0.2) };
      const game = new Game(randomLevel(random, shape));
      const truth = searchExhaustively(game, ghosts, 1000);
      if (!truth) continue;
      expect(outcomeOf(game, { ghosts })).toBe(truth.outcome);
      const exact = checked(game, { ghosts, shortest: true, maxStates: truth.states });
      expect([exact.outcome, exact.moves?.length]).toEqual([truth.outcome, truth.fewest]);
      const hurried = checked(game, { ghosts, shortest: true, maxStates: random.between(1, 12) });
      if (hurried.outcome !== 'gave-up') expect(hurried).toEqual(exact);
      tally[hurried.outcome]++;
    }
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(5);
  });
});

describe('against a policy', () => {
  test.each(MAZE_NAMES)('wins %s from chasing ghosts', (name) => {
    expect(outcomeOf(new Game(maze(name)), { ghosts: chasingGhosts })).toBe('win');
  });

  test('proves that chasers cannot be escaped where patrols can', () => {
    const game = gameOf('%%%%%%%/%P  .R%/%%%%%%%');
    expect([outcomeOf(game), outcomeOf(game, { ghosts: chasingGhosts })]).toEqual([
      'win',
      'no-win',
    ]);
  });

  test('refuses one that is random, whose win would not replay', () => {
    expect(() => solve(new Game(maze('courtyard')), { ghosts: randomGhosts(1) })).toThrow(
      refusal('INVALID_ARGUMENT', 'no randomness'),
    );
  });

  test('refuses a reply as move does', () => {
    const game = gameOf('%%%%%%/%P .R%/%%%%%%');
    expect(() => solve(game, { ghosts: () => ({ 0: 'up' }) })).toThrow(refusal('ILLEGAL_MOVE'));
    expect(() => solve(game, { ghosts: () => ({ 7: 'up' }) })).toThrow(refusal('INVALID_ARGUMENT'));
  });
});
