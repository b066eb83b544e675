import { POKEMON_TYPES, Pokedex } from '../src/index.js';

const NAMES = ['Mew', 'Mewtwo', 'Rattata', 'Flabébé', 'Nidoran♀', '🐉'];

export const randomSpecies = (random) => ({
  id: random.below(12),
  name: random.pick(NAMES),
  ...(random.chance(0.8) && { height: random.below(80) / 8 }),
  ...(random.chance(0.8) && { weight: random.below(1000) / 10 }),
  types: Array.from({ length: random.between(1, 2) }, () => random.pick(POKEMON_TYPES.slice(0, 3))),
  evolvesTo: Array.from({ length: random.below(3) }, () => random.below(12)),
  found: random.chance(0.2),
});

export const randomPokedex = (random) =>
  new Pokedex(Array.from({ length: random.below(8) }, () => randomSpecies(random)));

/** A method's name and its arguments. Some calls are ones to refuse. */
export function randomCall(random) {
  const id = random.below(12);
  return random.pick([
    ['add', randomSpecies(random)],
    ['add', { ...randomSpecies(random), ...(random.chance(0.2) && { name: '' }) }],
    ['remove', id],
    ['removeCurrent'],
    ['select', id],
    ['selectNext'],
    ['selectPrevious'],
    ['markFound', id, random.chance(0.4)],
    [
      'explore',
      {
        seed: random.between(-50, 50),
        factor: random.between(0, 16),
        count: random.between(0, 12),
      },
    ],
    ['addEvolution', id, random.between(-1, 11)],
    ['removeEvolution', id, random.below(12)],
    ['evolutionChain', id],
    ['evolvesFrom', id],
  ]);
}

/** A console session, with a command on each line. */
export function randomScript(random) {
  const id = () => random.below(8);
  const command = () =>
    random.pick([
      `a ${id()} ${random.pick(NAMES)} .625 1e2 ${random.between(-1, 18)} ${random.between(-1, 3)}`,
      `a ${id()} Arbok tall 65 13 -1`,
      `f ${random.below(99)} ${id()} 3`,
      `e ${id()} ${random.between(-2, 7)}`,
      `j${id()}d`,
      ...'pds><rcé',
    ]);
  return Array.from({ length: 30 }, () => `${command()}\n`).join('');
}
