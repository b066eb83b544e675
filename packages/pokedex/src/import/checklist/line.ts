// Takes apart one line of a list, or one name cell. What the parts mean is decided in line-kinds.ts.
import { signsIn, type Mention } from '../words/forms.js';
import { CELLS } from '../words/vocabulary.js';
import { LONGEST_WORD, listed, plain } from '../words/words.js';
import type { SpeciesRef, SpeciesIndex } from './species-index.js';

export interface Line {
  readonly text: string;
  /** Empty if there is none, and `1.` for every item of a numbered list. */
  readonly bullet: string;
  readonly named?: SpeciesRef | undefined;
  /** What comes first, apart from the bullet and the marks. */
  readonly start: 'name' | 'number' | 'word';
  /** As written, such as `#025`. A `0` or a `1` may turn out to be a mark. */
  readonly numbers: readonly string[];
  /** Words and signs for yes or no, in lower case. */
  readonly marks: readonly string[];
  /** A last letter that may be a mark or a form, as in `Charizard X`. */
  readonly letter?: string | undefined;
  /** The words that are no name, form, mark or note. */
  readonly words: readonly string[];
  /** Text in brackets, or after the name and a dash or a comma. */
  readonly notes: readonly string[];
  /** Whether it has signs that are not understood. */
  readonly hasSigns?: boolean;
  /** Whether a word touches the name, as in `Zubatx` and `Porygon2x`. */
  readonly isJoined?: boolean;
}

const BULLET = /^(?:([-–—•·◦‣*+>●▪])|(\d+)[.)](?!\d))\s*/;
/** Stands for the name while the rest of the line is split. */
const NAME = '\uE000';
const TOKEN = /(?:#|\b(?:no|nr|n°)\.?) ?\d+|\d+|not (?:found|caught)|\p{L}+(?:['’]\p{L}+)?|\S/gu;
const BETWEEN_PARTS = /^[-–—:,;|=.]$/;
const SET_OFF = /[([]([^()[\]\uE000]+)[)\]]|(?<=\uE000.*)[-–—,] (\p{L}[\p{L}\d' ]*)/gu;
const STRUCK_THROUGH = /[\u0335-\u0338]/;
/** The `x` of `Mew x2` and `2x Mew` is no mark. */
const COUNT = /(?<=\p{L}.* )(x ?\d+|\d+x)\b|^\d+x(?= )/iu;
/** Invisible characters, and what a wrong encoding leaves within `Farfetch?d` or `Flab√©b√©`. */
const NOISE = /[\p{Cf}\p{Variation_Selector}]|(?<=\p{L})[?\uFFFD]+(?=\p{L})|√©/gu;

/** Where a space may be missing: at a capital, or between a name and a mark that is a word. */
const JOINS = /* @__PURE__ */ (() => {
  const marks = [...listed(CELLS.yes), ...listed(CELLS.no)];
  const mark = `(?:${marks.filter((word) => /^(x|[a-z]{2,})$/.test(word)).join('|')})`;
  // `Onixx` is a misspelling.
  const before = new RegExp(`\\p{L}(?<!x)(?=${mark}$)`, 'iu');
  return [/\p{Ll}(?=\p{Lu})/gu, before, new RegExp(`\\b${mark}`, 'i')];
})();

const isMark = (token: string): boolean =>
  listed(CELLS.yes).has(token) || listed(CELLS.no).has(token);
const isNumber = (token: string): boolean => /\d/.test(token);
const isLetters = (token: string): boolean => /^[\p{L}♀♂]\D*$/u.test(token);
const isWord = (token: string): boolean => isLetters(token) && !isMark(token);

/** Without quotes or noise, and with one sign for a box such as `[x]`. */
function tidy(text: string): string {
  return text
    .slice(0, LONGEST_WORD)
    .replace(NOISE, '')
    .replace(/\s/g, ' ')
    .replace(/["“]([^"”]*)["”]/g, '$1')
    .replace(/^'(.*)'$/, '$1')
    .replace(/\[ *x *\]/gi, '☒')
    .replace(/\[ *\]|\( *\)/g, '☐');
}

function findName(text: string, index: SpeciesIndex): [text: string, Mention<SpeciesRef>?] {
  for (const spaced of [text, ...JOINS.map((join) => text.replace(join, '$& '))]) {
    const mention = index.mentionIn(spaced);
    if (mention) return [spaced, mention];
  }
  return [text];
}

/** The name with its forms, and the line with {@link NAME} in place of them and their brackets. */
function cutName(text: string, start: number, end: number): [name: string, rest: string] {
  const name = text.slice(start, end);
  let [before, after] = [text.slice(0, start), text.slice(end).replace(/^%/, '')];
  if (/^[^([]*[)\]]/.test(name)) before = before.replace(/[([]$/, '');
  const open = name.search(/[([][^)\]]*$/);
  // A note may begin with a form word, as `(Red Hat)` does.
  if (open !== -1 && !/^[)\]]/.test(after)) return cutName(text, start, start + open);
  if (open !== -1) after = after.slice(1);
  return [name, `${before} ${NAME} ${signsIn(name)} ${after}`];
}

function partsOf(text: string): Omit<Line, 'text' | 'bullet'> {
  const notes: string[] = [];
  const rest = plain(text).replace(SET_OFF, (_, inBrackets?: string, afterDash?: string) => {
    const part = (inBrackets ?? afterDash)!;
    const tokens = part.match(TOKEN) ?? [];
    const isNote = tokens.some(isWord) || (tokens.length > 1 && tokens.some(isNumber));
    if (isNote) notes.push(part.trim());
    return isNote ? '|' : `|${part}|`;
  });
  const all = rest.replace(/^[ |]+|[ .,;|]+$/g, '').match(TOKEN) ?? [];
  const tokens = all.filter((token, at) => at === 0 || !BETWEEN_PARTS.test(token));
  // The `no` of `Eevee no stone yet` is no mark.
  const isPhrase = tokens.includes(NAME) && tokens.some(isWord);
  const words = tokens.filter(isPhrase ? isLetters : isWord);
  const numbers = tokens.filter(isNumber);
  const marks = tokens.filter(
    (token) => isMark(token) && !isNumber(token) && !words.includes(token),
  );
  const first = tokens.find((token) => token === NAME || isNumber(token) || isWord(token));
  const start = first === NAME ? 'name' : first && isNumber(first) ? 'number' : 'word';
  const known = new Set([NAME, ...words, ...numbers, ...marks]);
  return { start, numbers, marks, words, notes, hasSigns: !tokens.every((one) => known.has(one)) };
}

/** Finds a mark among the form words, where `Eevee f` and `Charizard x` have theirs. */
function lastLetterOf(name: string, { forms }: Mention<SpeciesRef>): Partial<Line> {
  const letter = name.at(-1)!;
  const mark = letter.toLowerCase();
  if (forms.at(-1) !== mark || !isMark(mark)) return {};
  const isCasedLikeForm = letter !== mark || name === name.toLowerCase();
  // `Indeedee-F`, `Eevee (F)` and `Mega Charizard X` are forms.
  if (/[-(]f$/i.test(name) || (isCasedLikeForm && forms.includes('mega'))) return {};
  return isCasedLikeForm && (mark !== 'f' || /unown/i.test(name)) ? { letter } : { marks: [mark] };
}

export function parseLine(text: string, index: SpeciesIndex): Line {
  const bare = { text, bullet: '', numbers: [], marks: [], words: [], notes: [] };
  if (index.byNumber(text)) return { ...bare, start: 'number', numbers: [text] };
  const named = index.byBareName(text);
  const struck = STRUCK_THROUGH.test(text) && { hasSigns: true };
  if (named) return { ...bare, start: 'name', named, ...struck };

  const tidied = tidy(text);
  const [bullet = '', sign = '', position] = BULLET.exec(tidied) ?? [];
  const written = tidied.slice(bullet.length).replace(COUNT, '($&)');
  const [spaced, mention] = findName(written, index);
  const [name, rest] = mention ? cutName(spaced, mention.start, mention.end) : ['', spaced];
  const parts = partsOf(rest);
  const letter = mention && parts.marks.length === 0 && lastLetterOf(name, mention);
  const line = { ...parts, ...letter, ...struck, text, bullet: position ? '1.' : sign };
  const touchesName = mention !== undefined && /^\.?\p{L}/u.test(spaced.slice(mention.end));
  return { ...line, named: mention?.species, isJoined: touchesName || spaced !== written };
}

export const isMarked = ({ marks }: Line): boolean => marks.length > 0;

/** Whether a cell has a mark as well as a name, as in `✓ Mew`. */
export function isMarkedName(cell: unknown, index: SpeciesIndex): boolean {
  if (typeof cell !== 'string' || index.byName(cell)) return false;
  const line = parseLine(cell, index);
  return line.named !== undefined && isMarked(line) && !line.isJoined;
}

/** The words and the notes together. */
export const remarkOf = ({ words, notes }: Line): string => [...words, ...notes].join(' ');

export const isUnderstood = (line: Line): boolean =>
  !remarkOf(line) && !line.hasSigns && line.numbers.length <= 1;
