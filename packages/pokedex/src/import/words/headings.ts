// What the text around a checklist's species says: its titles, headings, legends and notes.
import { meansCaught, meansNotCaught } from './headers.js';
import { CHECKLIST_WORDS, TYPE_NAMES } from './vocabulary.js';
import { LONGEST_WORD, hasWord, listed, wordsOf } from './words.js';

/** `Have not caught` is one phrase, and `Caught without trading` is two. */
const BETWEEN_PHRASES = /[,;:=/|()[\]\d]| (?:[-–—]|or|and|vs) |(?<=caught|ed) /i;

export const saysCaught = (text: string): boolean => wordsOf(text).some(meansCaught);

/** Such as `Need`, `Not yet` and `Seen`. */
export const saysNotCaught = (text: string): boolean =>
  meansNotCaught(text) || hasWord(text, CHECKLIST_WORDS.seen);

/** Such as `Caught (12 left)` and `x = caught, blank = missing`. */
export function saysCaughtFirst(text: string): boolean {
  const phrases = text.slice(0, LONGEST_WORD).split(BETWEEN_PHRASES);
  const first = phrases.find((phrase) => saysCaught(phrase) || meansNotCaught(phrase));
  return first !== undefined && !meansNotCaught(first);
}

/** Such as `Need`, `Seen` and `For trade`. */
export const hasStatus = (text: string): boolean =>
  saysNotCaught(text) || hasWord(text, CHECKLIST_WORDS.status);

/** Such as `caught` and `missing`, which are marks, but also turn up in titles and totals. */
export const isStatusWord = (word = ''): boolean =>
  /^\w{3}/.test(word) && (meansCaught(word) || meansNotCaught(word));

/** Such as `gen`, `johto` and `fire`. */
export const isSectionWord = (word: string): boolean =>
  listed(CHECKLIST_WORDS.section).has(word) || Object.hasOwn(TYPE_NAMES, word);
