import { CELLS, JSON_KEYS } from './vocabulary.js';

/** No header, keyword or number is longer. Cutting there bounds the cost of every pattern. */
export const LONGEST_WORD = 200;

/** Lower case, with no accents or full-width letters. */
export function plain(text: string): string {
  const start = text.slice(0, LONGEST_WORD).toLowerCase();
  if (!/\P{ASCII}/u.test(start)) return start;
  return start.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const lists = new Map<string, ReadonlySet<string>>();

/** The words in one of the vocabulary's lists. */
export function listed(list: string): ReadonlySet<string> {
  if (!lists.has(list)) lists.set(list, new Set(list.split(list.includes(', ') ? /,\s+/ : /\s+/)));
  return lists.get(list)!;
}

export const hasWord = (text: string, list: string): boolean =>
  wordsOf(text).some((word) => listed(list).has(word));

/** One of those lists as a part of a pattern. It must hold only letters and digits. */
export const anyOf = (list: string): string => `(?:${[...listed(list)].join('|')})`;

/** A BOM that Python or R has read as Latin-1 and saved again. */
const GARBLED_BOM = /^ï(»¿|\.\.)/;

/** A header's words, without case, accents or punctuation: `Pokédex #` has `pokedex` and `no`. */
export function wordsOfHeader(header: string): string[] {
  // R renames the header `#` to `X.`. A plain `X` is its name for an index column.
  if (header === 'X.') return ['no'];
  const spelled = plain(header.replace(GARBLED_BOM, ''))
    .replace(/^(\w+)\./, (whole, key: string) => (listed(JSON_KEYS.groups).has(key) ? '' : whole))
    .replace(/^#\s*(?=\p{L})/u, '');
  if (listed(CELLS.tickSigns).has(spelled)) return ['tick'];
  return wordsOf(spelled.replace('#', 'no').replace('°', 'o'));
}

/** A blank header, or the name that pandas or R gives to one. */
export const isUnnamed = (header: string): boolean => /^(|Unnamed: \d+|X|\.{3}\d+)$/.test(header);

export function isBlank(cell: unknown): boolean {
  if (typeof cell !== 'string') return cell === undefined || cell === null;
  if (cell.length > LONGEST_WORD) return false;
  return /^[-–—?.]*$/.test(cell) || listed(CELLS.blank).has(cell.toLowerCase());
}
