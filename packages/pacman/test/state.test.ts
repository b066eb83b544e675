// The solver tells states apart by these, so a fault here could make it miss a win.
import { expect, test } from 'vitest';
import { Visited } from '../src/ai/visited.js';
import { Game } from '../src/index.js';
import { PackedTiles } from '../src/rules/packed-tiles.js';
import { gameOf, play } from './helpers.js';

test('a state is recognized however it was reached, and told from every other', () => {
  const game = gameOf(`${'.'.repeat(200)}/..P${'.'.repeat(197)}/${'.'.repeat(200)}`);
  const visitAfter = (keys) => ({ state: Game.stateOf(play(game.clone(), keys)) });
  const visited = new Visited();
  const visit = visitAfter('wsad');
  visited.set(visit);
  expect(visited.get(visitAfter('adws').state)).toBe(visit);
  for (const keys of ['wsda', 'wsa']) expect(visited.get(visitAfter(keys).state)).toBeUndefined();
});

test('clearing a tile copies a small part of a large map', () => {
  const tiles = PackedTiles.from('.'.repeat(40_000));
  const unshared = tiles.arraysBeyond(PackedTiles.from('.'.repeat(40_000)));
  expect(tiles.arraysBeyond(tiles)).toBe(0);
  expect(tiles.cleared(3).arraysBeyond(tiles)).toBeLessThan(unshared / 50);
});

test("states differ by their ghosts' number, places and headings", () => {
  const stateOf = (picture) => Game.stateOf(gameOf(picture));
  const others = ['P.R  ', 'P. R ', 'P.L  ', 'P.R R'].map(stateOf);
  expect(others.map((other) => stateOf('P.R  ').playsLike(other))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('states differ by which ghost is left, as a policy can tell', () => {
  const snapshot = { ...gameOf('P.R').snapshot(), score: 100 };
  const stateWith = (id) =>
    Game.stateOf(Game.fromSnapshot({ ...snapshot, ghosts: [{ ...snapshot.ghosts[0], id }] }));
  expect([0, 1].map((id) => stateWith(0).playsLike(stateWith(id)))).toEqual([true, false]);
});

test("a game from the package's other build is read through its snapshot", () => {
  const game = play(gameOf('P..%R'), 'd');
  expect(Game.stateOf({ snapshot: () => game.snapshot() }).key()).toBe(game.key());
});

test('a new game differs from the same board after some turns, as a policy can tell', () => {
  const [fresh, back] = [gameOf('%P.% R '), gameOf('%P.% R ')];
  for (const way of ['left', 'right']) back.move('left', { ghosts: { 0: way } });
  expect(back.ghosts()).toEqual(fresh.ghosts());
  expect(Game.stateOf(back).playsLike(Game.stateOf(fresh))).toBe(false);
});
