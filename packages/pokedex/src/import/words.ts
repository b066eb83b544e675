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

/** Nested objects that only group a species' own fields, unlike `ability.name`. */
const GROUP =
  /^(profile|about|info|details|data|fields|attributes|stats|base|size|dimensions|measurements|physical)\./;

/** What Python and R make of a BOM when they read it as Latin-1, and then save. */
const GARBLED_BOM = /^ï(»¿|\.\.)/;

/** A header's words, without case, accents or punctuation: `Pokédex #` has `pokedex` and `no`. */
export function wordsOfHeader(header: string): string[] {
  // R turns the header `#` into `X.`, whereas `X` is its name for an index.
  if (header === 'X.') return ['no'];
  const spelled = plain(header.replace(GARBLED_BOM, ''))
    .replace(GROUP, '')
    .replace(/^#\s*(?=\p{L})/u, '');
  return wordsOf(spelled.replace('#', 'no').replace('°', 'o'));
}

/** What people, Excel, pandas, R and databases write for "no value". */
const BLANK =
  /^([-–—?.]*|""|n\/?a|n\.a\.|<na>|#(n\/?[adv]|null!)|-?nan|nat|na_\w+_|null|nil|none|undefined|unknown|\(blank\)|\\n)$/i;

export function isBlank(cell: unknown): boolean {
  if (typeof cell !== 'string') return cell === undefined || cell === null;
  return cell.length <= LONGEST_WORD && BLANK.test(cell);
}
