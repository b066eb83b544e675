// Searching and selecting change nothing in the Pokedex, so they stay out of its history.
import type { Entry, Pokedex, PokemonType } from '@linkworks/pokedex';
import { literal } from '../shared/code.js';
import { Store } from '../shared/store.js';

export interface View {
  text: string;
  type: PokemonType | 'any';
  selectedId?: number | undefined;
}

export interface Results {
  shown: Pokedex;
  /** Always one of those shown. */
  selected: Entry | undefined;
  /** Code that prints these results, to follow the history's code. */
  code: string;
}

export const UNFILTERED: View = { text: '', type: 'any' };

export const view = new Store('Pokedex search', UNFILTERED);

/** The id that "133" or "#025" names. */
function idIn(text: string): number | undefined {
  const digits = /^\s*#?\s*(\d+)\s*$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function search(dex: Pokedex, text: string): [found: Pokedex, code: string] {
  if (text === '') return [dex, 'dex'];
  const id = idIn(text);
  if (id !== undefined) {
    return [dex.filter((entry) => entry.id === id), `dex.filter(({ id }) => id === ${id})`];
  }
  // Punctuation is ignored only if nothing matches without that, as it makes "♀" match any "f".
  const options = { ignorePunctuation: dex.searchByName(text).size === 0 };
  return [
    dex.searchByName(text, options),
    `dex.searchByName(${literal(text)}, ${literal(options)})`,
  ];
}

export function resultsOf(dex: Pokedex, { text, type, selectedId }: View): Results {
  const [found, query] = search(dex, text.trim());
  const shown = type === 'any' ? found : found.ofType(type);
  const selected =
    selectedId !== undefined && shown.has(selectedId) ? shown.get(selectedId) : shown.current;
  const lines = [
    selected && `dex.select(${selected.id});`,
    `\nconst shown = ${query}${type === 'any' ? '' : `.ofType(${literal(type)})`};`,
    'const csv = formatCsv(dex);',
    'console.log(dex.size, dex.foundCount, shown.size);',
    selected && 'console.log(dex.current);',
  ];
  return { shown, selected, code: lines.filter(Boolean).join('\n') };
}
