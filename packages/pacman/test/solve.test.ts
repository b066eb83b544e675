import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { solve } from '../src/ai/index.js';
import { DIRECTIONS, Game, MAZE_NAMES, maze } from '../src/index.js';
import { parseLayout } from '../src/text/index.js';
import { gameOf, play, randomLevel, refusal } from './helpers.js';

/** The outcome, after replaying any win. */
function outcomeOf(game, options?) {
  const solution = solve(game, options);
  if (solution.outcome === 'win') {
    const replay = game.clone();
    for (const direction of solution.moves) replay.move(direction);
    expect(replay.status).toBe('won');
  }
  return solution.outcome;
}

/** Visits every state, with no cleverness. `undefined` if there are too many. */
function searchExhaustively(start, most = 3000) {
  const games = new Map([[start.key(), start]]);
  let outcome = 'no-win';
  for (const game of games.values()) {
    if (games.size > most) return undefined;
    if (game.status === 'won') outcome = 'win';
    if (game.status !== 'playing') continue;
    for (const direction of DIRECTIONS) {
      const next = game.clone();
      next.move(direction);
      games.set(next.key(), next);
    }
  }
  return { outcome, states: games.size };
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

  test.each([[{ maxStates: 0 }], [{ maxStates: 1.5 }], [null]])(
    'refuses the options %j',
    (options) => {
      expect(() => solve(gameOf('P.'), options)).toThrow(refusal('INVALID_ARGUMENT', 'options'));
    },
  );
});
