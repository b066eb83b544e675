import type { PokemonType } from '../rules/pokemon-type.js';

/** In French, German, Spanish, Italian and Portuguese, without accents, and as old games cut them. */
const OTHER_NAMES: Record<PokemonType, readonly string[]> = {
  bug: ['insecte', 'kafer', 'bicho', 'coleottero', 'inseto'],
  dark: ['tenebres', 'unlicht', 'siniestro', 'obscur', 'buio', 'sombrio', 'noturno'],
  dragon: ['drache', 'drago', 'dragao'],
  electric: ['electrik', 'electrique', 'elektro', 'electrico', 'electr', 'elettro', 'eletrico'],
  fairy: ['fee', 'hada', 'folletto', 'fada'],
  fighting: ['combat', 'kampf', 'lucha', 'fight', 'lotta', 'lutador'],
  fire: ['feu', 'feuer', 'fuego', 'fuoco', 'fogo'],
  flying: ['vol', 'flug', 'volador', 'volante', 'voador'],
  ghost: ['spectre', 'geist', 'fantasma', 'spettro'],
  grass: ['plante', 'pflanze', 'planta', 'herbe', 'erba', 'grama'],
  ground: ['sol', 'boden', 'tierra', 'terra', 'terrestre'],
  ice: ['glace', 'eis', 'hielo', 'ghiaccio', 'gelo'],
  normal: ['normale'],
  poison: ['gift', 'veneno', 'veleno', 'venenoso'],
  psychic: ['psy', 'psycho', 'psiquico', 'psychc', 'psico'],
  rock: ['roche', 'gestein', 'roca', 'roccia', 'pedra'],
  steel: ['acier', 'stahl', 'acero', 'acciaio', 'aco'],
  water: ['eau', 'wasser', 'agua', 'acqua'],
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
