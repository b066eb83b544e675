import { LIMITS, escapeControls, quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { checkCount } from './limits.js';

export type JsonObject = Record<string, unknown>;

const JSON_START =
  /^(\{|\[\s*([[{"]|\]\s*$|$)|\[[\d\s,.-]*\]\s*$|\[\s*(null|true|false|-?[\d.]+)\s*,)/;

/** A title such as `[My list]` and the box `[ ]` are not JSON. A comment may come before JSON. */
function looksLikeJson(text: string): boolean {
  const start = text.trimStart().slice(0, 10_000);
  return JSON_START.test(start.replace(/^(\/\/.*\s+)+/, ''));
}

/** Python writes a bare `NaN`, though JSON has no such word. In a string it is only text. */
function withNullForNaN(text: string): string {
  if (!text.includes('NaN')) return text;
  let isInString = false;
  return text.replace(/\\.|"|NaN/g, (token) => {
    if (token === '"') isInString = !isInString;
    return token === 'NaN' && !isInString ? 'null' : token;
  });
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

/** Refuses JSON inside a script or a message. Read as CSV, it would give a misleading error. */
function checkNotWrapped(text: string): void {
  const refusal = (around: string): PokedexError =>
    new PokedexError(
      'INVALID_FILE',
      `There is text around the JSON, such as ${quote(around)}; remove it`,
    );
  // Quotes around the whole document, with or without the inner ones escaped.
  if (/^\s*"(\[\s*)?\{\s*\\?"/.test(text) && /[\]}]"$/.test(text.trimEnd().slice(-2)))
    throw refusal('"');
  const start = text.search(/[[{]\s*["[{]/);
  // After a separator or a quote, it is one cell of a table.
  if (start === -1 || /[,;\t|"]$/.test(text.slice(Math.max(start - 1, 0), start))) return;
  const inside = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
  if (inside.length * 2 < text.length || !inside.includes('{') || tryParse(inside) instanceof Error)
    return;
  throw refusal(text.slice(0, start).trim() || text.slice(start + inside.length).trim());
}

/** One record on each line, or `undefined` if the text is not that. A blank line stays a gap. */
function parseLines(text: string): unknown[] | undefined {
  const lines = text.trimEnd().split('\n', LIMITS.items + 1);
  const records: unknown[] = [];
  for (const line of lines) {
    const record = line.trim() === '' ? undefined : tryParse(line);
    if (record instanceof Error) return undefined;
    records.push(record);
  }
  checkCount(lines.length);
  return records;
}

/** The document, or `undefined` if the text is not meant to be JSON. */
export function parseJson(text: string): unknown {
  if (!looksLikeJson(text)) {
    checkNotWrapped(text);
    return undefined;
  }
  const strict = tryParse(text);
  if (!(strict instanceof Error)) return strict;
  const mended = withNullForNaN(text);
  const lenient = tryParse(mended);
  const document = lenient instanceof Error ? parseLines(mended) : lenient;
  if (document !== undefined) return document;
  checkNotWrapped(text);
  const detail = escapeControls(strict.message);
  throw new PokedexError('INVALID_FILE', `The file is cut short or is not valid JSON (${detail})`);
}
