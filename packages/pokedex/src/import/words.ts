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

/** What people, Excel, pandas, R and databases write for "no value". */
const BLANK = /^(|[-–—?.]+|""|n\/?a|n\.a\.|<na>|#n\/a|nan|null|nil|none|undefined|unknown|\\n)$/i;

export function isBlank(cell: unknown): boolean {
  if (typeof cell !== 'string') return cell === undefined || cell === null;
  return cell.length <= LONGEST_WORD && BLANK.test(cell);
}
