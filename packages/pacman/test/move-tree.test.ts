import { Random } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, Game } from '../src/index.js';
import { gameOf, randomLevel } from './helpers.js';
import { modelTurn } from './model.js';

/** How the sequences of `depth` turns end. One that ends the game early is counted once. */
function tally(node, depth, childrenOf, counts = { playing: 0, won: 0, lost: 0 }) {
  if (depth === 0 || node.status !== 'playing') counts[node.status]++;
  else for (const child of childrenOf(node)) tally(child, depth - 1, childrenOf, counts);
  return counts;
}

function moved(game, direction, ghosts) {
  const next = game.clone();
  next.move(direction, { ghosts });
  return next;
}

const byRules = (game) => DIRECTIONS.map((way) => moved(game, way));
const bySteering = (game) =>
  DIRECTIONS.flatMap((way) => [...game.ghostMoves(way)].map((ghosts) => moved(game, way, ghosts)));
const byModel = (snapshot) => DIRECTIONS.map((way) => modelTurn(snapshot, way));

describe('move trees worked out on paper', () => {
  test('a corridor', () => {
    // Call the three tiles A, B and the dot. From A, three moves stay and one goes to B. From B, two
    // stay, one goes back and one wins. So (A, B) runs (1, 0), (3, 1), (10, 5), (35, 20), and each
    // B before the last turn is a win.
    expect([1, 2, 3].map((depth) => tally(gameOf('%P .%'), depth, byRules))).toEqual([
      { playing: 4, won: 0, lost: 0 },
      { playing: 15, won: 1, lost: 0 },
      { playing: 55, won: 6, lost: 0 },
    ]);
  });

  test('a ghost coming down the corridor', () => {
    // Right meets it at once. The three moves that stay put have it next door, and then all four lose.
    expect([1, 2].map((depth) => tally(gameOf('%P L.%'), depth, byRules))).toEqual([
      { playing: 3, won: 0, lost: 1 },
      { playing: 0, won: 0, lost: 13 },
    ]);
  });

  test('a torus of 2 by 2', () => {
    // Every first move leads next to the dot, where two moves of the four win.
    expect(tally(gameOf('P / .'), 2, byRules)).toEqual({ playing: 8, won: 8, lost: 0 });
  });

  test('a steered ghost', () => {
    // Each of the four moves has four replies. Only right, answered by left, is a meeting.
    expect(tally(gameOf('%P L.%'), 1, bySteering)).toEqual({ playing: 15, won: 0, lost: 1 });
  });
});

describe('against a plain model of the rules', () => {
  test.each([
    ['fruit and power', ['Po%./ %aL/b. .']],
    ['two floors', ['P<./o%R', ' >L/. %']],
  ])('deeper move trees agree: %s', (_, pictures) => {
    const game = gameOf(...pictures);
    expect(tally(game, 5, byRules)).toEqual(tally(game.snapshot(), 5, byModel));
  });

  test.each([
    ['small levels', 200, {}],
    ['crowds', 30, { side: 18, ghosts: 30 }],
  ])('random games agree turn by turn: %s', (_, games, shape) => {
    const random = new Random(11);
    for (let round = 0; round < games; round++) {
      const game = new Game(randomLevel(random, shape));
      let expected = game.snapshot();
      for (let turn = 0; turn < 25 && game.status === 'playing'; turn++) {
        const direction = random.pick(DIRECTIONS);
        const [ghosts] = random.chance(0.2) ? game.ghostMoves(direction) : [];
        game.move(direction, { ghosts });
        expected = modelTurn(expected, direction, ghosts);
        expect(JSON.stringify(game.snapshot())).toBe(JSON.stringify(expected));
      }
      expect(Game.fromSnapshot(expected).key()).toBe(game.key());
    }
  });
});
