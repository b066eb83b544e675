// Reads a species' types from a cell.
import { isObject } from '@linkworks/engine-kit';
import { POKEMON_TYPES, type PokemonType } from '../../rules/pokemon-type.js';
import { BadCell, expected, plainTextOf, readId } from '../words/cells.js';
import { CELLS, TYPE_NAMES } from '../words/vocabulary.js';
import { isBlank, listed, wordsOf } from '../words/words.js';

/** PokeAPI's `{ slot, type: { name } }`, or just `{ name }`. */
function nameOfType(item: unknown): unknown {
  const type = isObject(item) ? (item['type'] ?? item) : item;
  return isObject(type) ? (type['name'] ?? type) : type;
}

/** Older PokeAPI records list slot 2 first, so types are sorted by slot. */
const slotOf = (item: unknown): number => (isObject(item) && item['slot'] === 2 ? 1 : 0);

const TYPES_BY_NAME = /* @__PURE__ */ (() => {
  const namesOf = (type: PokemonType): string[] => [type, ...listed(TYPE_NAMES[type])];
  return new Map(POKEMON_TYPES.flatMap((type) => namesOf(type).map((name) => [name, type])));
})();

/** The type that a lower-case word names, or the two that scraping a page has run together. */
function typesNamed(word: string): PokemonType[] | undefined {
  const type = TYPES_BY_NAME.get(word);
  if (type) return [type];
  for (const [name, first] of TYPES_BY_NAME) {
    const second = word.startsWith(name) && TYPES_BY_NAME.get(word.slice(name.length));
    if (second) return [first, second];
  }
  return undefined;
}

/** Every type that the cell names. A blank has none. */
export function readTypes(cell: unknown): PokemonType[] | BadCell {
  const types: PokemonType[] = [];
  const items = Array.isArray(cell)
    ? [...(cell as unknown[])].sort((a, b) => slotOf(a) - slotOf(b))
    : [cell];
  for (const item of items.map(nameOfType)) {
    if (isBlank(item)) continue;
    const text = plainTextOf(item);
    if (text === undefined) return expected('the name of a type', item);
    if (listed(CELLS.noType).has(text)) continue;
    for (const word of wordsOf(text.replaceAll('n/a', ''))) {
      if (isBlank(word) || listed(CELLS.aroundTypes).has(word)) continue;
      const named = typesNamed(word);
      if (!named) return expected('the name of one of the 18 types', item);
      types.push(...named);
    }
  }
  return types;
}

export function countTypes(cell: unknown): number {
  const types = readTypes(cell);
  return types instanceof BadCell ? 0 : types.length;
}

/** Tells a row of species from a title or a header. */
export function looksLikeSpecies(cells: readonly unknown[]): boolean {
  const hasType = cells.some((cell) => countTypes(cell) > 0);
  return hasType && cells.some((cell) => typeof readId(cell) === 'number');
}
