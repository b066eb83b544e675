import { describe, expect, test } from 'vitest';
import { Pokedex } from '../src/index.js';
import { dexOf, idsOf, refusal, species } from './helpers.js';

const linked = (links) =>
  new Pokedex(Object.entries(links).map(([id, evolvesTo]) => species(Number(id), { evolvesTo })));
const outline = ({ entry, children }) => [entry.id, ...children.map(outline)];

describe('evolutions', () => {
  test('one from an absent id does nothing, and is not remembered', () => {
    const dex = dexOf(2);
    expect(dex.addEvolution(1, 2)).toBe(false);
    dex.add(species(1));
    expect(dex.get(1).evolvesTo).toEqual([]);
  });

  test('every distinct target is kept in the order added', () => {
    const dex = linked({ 1: [5, 5] });
    expect([5, 3, 4, 3].map((target) => dex.addEvolution(1, target))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(dex.get(1).evolvesTo).toEqual([5, 3, 4]);
  });

  test('the chain follows the first evolution, and later ones do not replace it', () => {
    const dex = linked({ 1: [3], 2: [], 3: [] });
    dex.addEvolution(1, 2);
    expect(idsOf(dex.evolutionChain())).toEqual([1, 3]);
  });

  test('several entries may share a target', () => {
    const dex = linked({ 1: [3], 2: [3], 3: [] });
    expect([1, 2].map((id) => idsOf(dex.evolutionChain(id)))).toEqual([
      [1, 3],
      [2, 3],
    ]);
  });

  test('a target is an id, looked up when shown', () => {
    const dex = linked({ 1: [0] });
    dex.add(species(0));
    expect(idsOf(dex.evolutionChain())).toEqual([1, 0]);
    dex.remove(0);
    expect(dex.evolutionChain()).toMatchObject([{ id: 1, evolvesTo: [0] }]);
  });

  test.each([-1, -2, 0.5])('the target %d is refused', (target) => {
    expect(() => dexOf(1).addEvolution(1, target)).toThrow(
      refusal('INVALID_ARGUMENT', /^evolutionId/),
    );
  });

  test('the chain starts at the selection, shows no earlier stage, and ends at an absent target', () => {
    const dex = linked({ 1: [2], 2: [3], 3: [4, 5], 5: [] });
    dex.select(2);
    expect([idsOf(dex.evolutionChain()), dex.evolutionChain(4)]).toEqual([[2, 3], []]);
  });

  test('a self-evolution or a cycle ends before an entry would repeat', () => {
    const dex = linked({ 1: [1], 2: [3], 3: [4], 4: [3] });
    expect([1, 2].map((id) => idsOf(dex.evolutionChain(id)))).toEqual([[1], [2, 3, 4]]);
  });

  test('removing one lets the next be first', () => {
    const dex = linked({ 1: [2, 3, 4], 3: [] });
    expect([
      dex.removeEvolution(1, 2),
      dex.removeEvolution(1, 2),
      dex.removeEvolution(9, 3),
    ]).toEqual([true, false, false]);
    expect(idsOf(dex.evolutionChain())).toEqual([1, 3]);
    dex.removeEvolution(1, 4);
    expect(dex.get(1).evolvesTo).toEqual([3]);
    dex.removeEvolution(1, 3);
    expect(dex.get(1).evolvesTo).toEqual([]);
  });
});

describe('evolutionTree', () => {
  test('has every branch in the order added, and no absent target', () => {
    const dex = linked({ 1: [4, 9, 2], 2: [3], 3: [], 4: [5], 5: [] });
    expect(outline(dex.evolutionTree())).toEqual([1, [4, [5]], [2, [3]]]);
    expect([outline(dex.evolutionTree(2)), dex.evolutionTree(9)]).toEqual([[2, [3]], undefined]);
  });

  test('has each entry once, as near the root as it can be', () => {
    const dex = linked({ 1: [2, 4, 1], 2: [3], 3: [5, 1], 4: [5], 5: [] });
    expect(outline(dex.evolutionTree())).toEqual([1, [2, [3]], [4, [5]]]);
  });
});

describe('evolvesFrom', () => {
  test('gives the direct origins in list order, even of an absent id', () => {
    const dex = dexOf(7, 3, 5, 1);
    for (const [id, target] of [
      [5, 9],
      [7, 9],
      [3, 9],
      [1, 5],
    ])
      dex.addEvolution(id, target);
    expect([idsOf(dex.evolvesFrom(9)), dex.evolvesFrom(1)]).toEqual([[7, 3, 5], []]);
  });

  test('follows the changes made after its first call', () => {
    const dex = linked({ 1: [9], 2: [9], 3: [] });
    expect(idsOf(dex.evolvesFrom(9))).toEqual([1, 2]);
    dex.remove(1);
    dex.add(species(1, { evolvesTo: [9] }));
    dex.addEvolution(3, 9);
    dex.removeEvolution(2, 9);
    expect(idsOf(dex.evolvesFrom(9))).toEqual([3, 1]);
  });
});
