// What the page needs to know about a checklist, before it is read: its text, columns and ticks.
import { sniffEncoding } from '@linkworks/engine-kit';
import type { Pokedex } from '@linkworks/pokedex';
import {
  describeColumns,
  parseChecklist,
  type ColumnRef,
  type ParseChecklistOptions,
} from '@linkworks/pokedex/import';

/** Text, or a file's bytes. */
export type Sheet = string | Uint8Array;

export interface Column {
  label: string;
  ref: ColumnRef;
}

const NO_SUCH_COLUMN = Number.MAX_SAFE_INTEGER;
/** Columns that every file has, so that `describeColumns` reads none of the file's own. */
// prettier-ignore
const NOTHING_READ = {
  id: '(row)', name: '(row)', types: '(row)',
  height: null, weight: null, found: null, evolvesTo: null, evolvesFrom: null,
};

/** A file's text. If it is not text in this encoding, its bytes are left for the importer to judge. */
export function decode(sheet: Sheet, encoding: string): Sheet {
  if (typeof sheet === 'string') return sheet;
  try {
    const decoder = new TextDecoder(sniffEncoding(sheet, encoding || 'utf-8'), { fatal: true });
    const text = decoder.decode(sheet);
    return text.includes('\0') ? sheet : text;
  } catch {
    return sheet;
  }
}

/** The checklist reader lists its first headers only when it is asked for a column that it lacks. */
function firstHeaders(sheet: Sheet, dex: Pokedex): [headers: string[], others: number] {
  try {
    parseChecklist(sheet, dex, { columns: { found: NO_SUCH_COLUMN } });
  } catch (error) {
    const { code, message } = error as Error & { code?: unknown };
    const quoted = message.match(/"(\\.|[^"\\])*"/g);
    const others = /(\d+) more[^"]*$/.exec(message)?.[1] ?? 0;
    if (code === 'MISSING_COLUMN' && quoted) {
      return [quoted.map((header) => JSON.parse(header) as string), Number(others)];
    }
  }
  return [[], 0];
}

/** All the headers that are not blank. This reader can take a title or a species for the header. */
function filledHeaders(sheet: Sheet): string[] {
  try {
    return describeColumns(sheet, { columns: NOTHING_READ }).unread;
  } catch {
    return [];
  }
}

/** The columns to choose from. Positions are preferred, as a header may be blank or repeated. */
export function columnsOf(sheet: Sheet, dex: Pokedex): Column[] {
  const [first, others] = firstHeaders(sheet, dex);
  const later = others > 0 ? filledHeaders(sheet).slice(first.filter(Boolean).length) : [];
  // If some later headers are blank, the positions of the rest are unknown.
  const hasBlanks = later.length !== others;
  const headers = first.concat(hasBlanks ? Array<string>(others).fill('') : later);
  const columns = headers.map((header, at): Column => {
    const isUnique = headers.indexOf(header) === headers.lastIndexOf(header);
    const label = isUnique ? header : `${header} (column ${at + 1})`;
    return { label: header ? label : `Column ${at + 1}`, ref: at + 1 };
  });
  const byHeader = later.map((header) => ({ label: header, ref: header }));
  return hasBlanks ? columns.toSpliced(first.length, 0, ...byHeader) : columns;
}

/** Each value in the column of ticks with its count, the commonest first. Empty if that is unknown. */
export function countTicks(
  sheet: Sheet,
  dex: Pokedex,
  options: ParseChecklistOptions,
): [value: string, count: number][] {
  const counts = new Map<string, number>();
  const isFound = (cell: string): boolean => {
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
    return false;
  };
  try {
    parseChecklist(sheet, dex, { ...options, isFound });
  } catch {
    // The preview shows the refusal.
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}
