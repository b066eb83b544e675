import type { PokemonType } from '../rules/pokemon-type.js';

/** Each type in French, German and Spanish, without accents, and as older games shortened it. */
const OTHER_NAMES: Record<PokemonType, readonly string[]> = {
  bug: ['insecte', 'kafer', 'bicho'],
  dark: ['tenebres', 'unlicht', 'siniestro'],
  dragon: ['drache'],
  electric: ['electrik', 'electrique', 'elektro', 'electrico', 'electr'],
  fairy: ['fee', 'hada'],
  fighting: ['combat', 'kampf', 'lucha', 'fight'],
  fire: ['feu', 'feuer', 'fuego'],
  flying: ['vol', 'flug', 'volador'],
  ghost: ['spectre', 'geist', 'fantasma'],
  grass: ['plante', 'pflanze', 'planta'],
  ground: ['sol', 'boden', 'tierra'],
  ice: ['glace', 'eis', 'hielo'],
  normal: [],
  poison: ['gift', 'veneno'],
  psychic: ['psy', 'psycho', 'psiquico', 'psychc'],
  rock: ['roche', 'gestein', 'roca'],
  steel: ['acier', 'stahl', 'acero'],
  water: ['eau', 'wasser', 'agua'],
};

const TYPES_BY_NAME = /* @__PURE__ */ (() =>
  new Map(
    Object.entries(OTHER_NAMES).flatMap(([type, names]) =>
      [type, ...names].map((name) => [name, type as PokemonType] as const),
    ),
  ))();

/** The type that a lower-case word names, or the two that scraping a page has run together. */
export function typesNamed(word: string): PokemonType[] | undefined {
  const type = TYPES_BY_NAME.get(word);
  if (type) return [type];
  for (const [name, first] of TYPES_BY_NAME) {
    const second = word.startsWith(name) && TYPES_BY_NAME.get(word.slice(name.length));
    if (second) return [first, second];
  }
  return undefined;
}
