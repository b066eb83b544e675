// Takes one line of a plain list apart. What the parts mean is decided for the whole list, in list.ts.
import { isTick } from '../words/cells.js';
import { signsIn, type Mention } from '../words/forms.js';
import { meaningOf, meansNotCaught } from '../words/headers.js';
import { CELLS, CHECKLIST_WORDS, TYPE_NAMES } from '../words/vocabulary.js';
import { LONGEST_WORD, listed, plain, wordsOf } from '../words/words.js';
import type { SpeciesRef, SpeciesIndex } from './species-index.js';

export interface Line {
  readonly text: string;
  /** Empty if there is none, and `1.` for every item of a numbered list. */
  bullet: string;
  named?: SpeciesRef | undefined;
  /** As written, such as `#025`. A `0` or a `1` may turn out to be a mark. */
  numbers: string[];
  /** Whether a number comes before the name and any other word. */
  startsWithNumber?: boolean;
  /** A word or sign for yes or no, in lower case. */
  mark?: string | undefined;
  /** A last letter that is a mark or else a form, as in `Charizard X`. */
  letter?: string;
  /** The words that are no name, form or mark. */
  words: string[];
  /** Whether it has signs that are not understood. */
  hasSigns?: boolean;
  namesSeveral?: boolean;
}

const BULLET = /^(?:([-–—•·◦‣*+>●▪])|(\d+)[.)](?!\d))\s*/;
/** Stands for the name while the rest of the line is split. */
const NAME = '\uE000';
const TOKEN = /(?:#|\b(?:no|nr|n°)\.?) ?\d+|\d+|not (?:found|caught)|\p{L}+(?:['’]\p{L}+)?|\S/gu;
const BETWEEN_PARTS = /^[-–—:,;|=.]$/;
const STRUCK_THROUGH = /[\u0335-\u0338]/;

/** Where a space may be missing: at a capital, or between a name and a mark that is a word. */
const JOINS = /* @__PURE__ */ (() => {
  const marks = [...listed(CELLS.yes), ...listed(CELLS.no)].filter((word) =>
    /^(x|[a-z]{2,})$/.test(word),
  );
  const mark = `(?:${marks.join('|')})`;
  // `Onixx` is a misspelling.
  return [
    /\p{Ll}(?=\p{Lu})/gu,
    new RegExp(`\\p{L}(?<!x)(?=${mark}$)`, 'iu'),
    new RegExp(`\\b${mark}`, 'i'),
  ];
})();

/** Without quotes or invisible characters, and with one sign for a box such as `[x]`. */
function tidy(text: string): string {
  return text
    .slice(0, LONGEST_WORD)
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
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

/** The line with {@link NAME} in place of the name, its forms and their brackets. */
function withoutName(text: string, { start, end }: Mention<SpeciesRef>): string {
  const name = text.slice(start, end);
  let before = text.slice(0, start);
  if (/^[^([]*[)\]]/.test(name)) before = before.replace(/[([]$/, '');
  const after = text.slice(end).replace(/[([][^)\]]*$/.test(name) ? /^%?[)\]]/ : /^%/, '');
  return `${before} ${NAME} ${signsIn(name)} ${after}`;
}

function readTokens(line: Line, text: string): void {
  // Brackets around a number or a mark are dropped, but around the name they may be a mark.
  const tokens =
    plain(text)
      .replace(/[([] *([^ ()[\]\uE000]+|not \w+) *[)\]]/g, ' $1 ')
      .replace(/^[ |]+|[ .,;|]+$/g, '')
      .match(TOKEN) ?? [];
  line.startsWithNumber = /\d/.test(
    tokens.find(
      (token) => token === NAME || /\d/.test(token) || (/\p{L}/u.test(token) && !isTick(token)),
    ) ?? '',
  );
  for (const [at, token] of tokens.entries()) {
    if (token === NAME || (at > 0 && BETWEEN_PARTS.test(token))) continue;
    if (/\d/.test(token)) line.numbers.push(token);
    else if (
      line.mark === undefined &&
      [CELLS.yes, CELLS.no].some((marks) => listed(marks).has(token))
    )
      line.mark = token;
    else if (/[\p{L}♀♂]/u.test(token)) line.words.push(token);
    else line.hasSigns = true;
  }
}

/** Finds a mark among the form words, where `Eevee f` and `Charizard x` have theirs. */
function readLastLetter(line: Line, name: string, { forms }: Mention<SpeciesRef>): void {
  const letter = name.at(-1)!;
  if (forms.at(-1) !== letter.toLowerCase() || !isTick(letter)) return;
  const isCasedLikeForm = letter === letter.toUpperCase() || name === name.toLowerCase();
  // `Indeedee-F`, `Eevee (F)` and `Mega Charizard X` are forms.
  if (/[-(]f$/i.test(name) || (isCasedLikeForm && forms.includes('mega'))) return;
  line.mark = letter.toLowerCase();
  if (isCasedLikeForm && (line.mark !== 'f' || /unown/i.test(name))) line.letter = letter;
}

export function parseLine(text: string, index: SpeciesIndex): Line {
  const line: Line = { text, bullet: '', numbers: [], words: [] };
  if (index.byNumber(text)) return { ...line, numbers: [text], startsWithNumber: true };
  line.named = index.byBareName(text);
  if (line.named && !STRUCK_THROUGH.test(text)) return line;

  const tidied = tidy(text);
  const [bullet = '', sign, position] = BULLET.exec(tidied) ?? [];
  line.bullet = position === undefined ? (sign ?? '') : '1.';
  const [rest, mention] = findName(tidied.slice(bullet.length), index);
  line.named = mention?.species;
  line.hasSigns = text.length > LONGEST_WORD || STRUCK_THROUGH.test(text);
  readTokens(line, mention ? withoutName(rest, mention) : rest);
  if (!mention) return line;

  // The `x` of `2x Mew` belongs to a count.
  if (line.numbers.some((number) => rest.includes(`${number}x`))) {
    line.hasSigns = true;
    line.startsWithNumber = false;
  }
  if (line.mark === undefined)
    readLastLetter(line, rest.slice(mention.start, mention.end), mention);
  const other = index.mentionIn(line.words.join(' '))?.species;
  line.namesSeveral = other !== undefined && other !== line.named;
  return line;
}

/** Whether a cell has a mark as well as a name, as in `✓ Mew`. */
export function isMarkedName(cell: unknown, index: SpeciesIndex): boolean {
  if (typeof cell !== 'string' || index.byEither(cell)) return false;
  const { named, mark } = parseLine(cell, index);
  return named !== undefined && mark !== undefined;
}

export const hasWord = ({ text }: Line, list: string): boolean =>
  wordsOf(text).some((word) => listed(list).has(word));

export const isUnderstood = ({ words, hasSigns, numbers }: Line): boolean =>
  words.length === 0 && !hasSigns && numbers.length <= 1;

/** Such as `caught` and `missing`, which also turn up in titles and totals. */
export const isStatusWord = (word = ''): boolean =>
  /^\w{3}/.test(word) && (meaningOf(word)?.role === 'found' || meansNotCaught(word));

/** Such as `Gen 1`, `Johto` or `Fire types`. */
export const isSection = ({ words }: Line): boolean =>
  words.length > 0 &&
  words.every(
    (word) => listed(CHECKLIST_WORDS.section).has(word) || Object.hasOwn(TYPE_NAMES, word),
  );

/** Such as `Caught: 3`, `3 of 151` or a date. */
export const isTally = (line: Line): boolean =>
  hasWord(line, CHECKLIST_WORDS.total) ||
  /\d ?(\/|of|out of|sur|von|de|di) ?\d/i.test(line.text) ||
  (isStatusWord(line.mark) && /^\D+[:=] ?\d+$/.test(line.text));
