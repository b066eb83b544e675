// Finds a species' name among the words for one of its forms, as in `Alolan Vulpix`.
import { foldToLetters, nameKey } from '../../rules/fold.js';
import { FORM_WORDS, OWN_FORM_WORDS } from './vocabulary.js';
import { LONGEST_WORD, listed, plain } from './words.js';

/** A species that a text names, and where. */
export interface Mention<Species> {
  readonly species: Species;
  /** The offsets of the name together with the form words on both sides of it. */
  readonly start: number;
  readonly end: number;
  /** The form words, in lower case. */
  readonly forms: readonly string[];
  /** Whether the text has no other word or sign. */
  readonly isWhole: boolean;
}

const WORD = /[\p{L}\p{M}]+|\d+|[♀♂]/gu;
const MOST_WORDS_IN_NAME = 6;
const GENDERS = new Map([
  ['female', 'F'],
  ['male', 'M'],
]);

/** What is left of a text without the characters that names and forms are written with. */
export const signsIn = (text: string): string =>
  text.replace(/[\p{L}\p{M}\d♀♂ .,:'’‘´`%/()[\]_–—-]/gu, '');

/**
 * The first name in a text, with its form words. `Mr. Mime` and `Porygon 2` are taken whole.
 *
 * @param lookUp - Finds a species by the `nameKey` of its name.
 */
export function findMention<Species>(
  text: string,
  lookUp: (key: string) => Species | undefined,
): Mention<Species> | undefined {
  const matches = [...text.slice(0, LONGEST_WORD).matchAll(WORD)];
  const words = matches.map(([word]) => plain(word));
  const keys = matches.map(([word], at) => GENDERS.get(words[at]!) ?? foldToLetters(word));

  let best: { species: Species; key: string; first: number; last: number } | undefined;
  for (let first = 0; !best && first < keys.length; first++) {
    // `Female Nidoran` is Nidoran♀.
    const gender = GENDERS.get(words[first - 1] ?? '');
    let key = '';
    for (let last = first; last < Math.min(keys.length, first + MOST_WORDS_IN_NAME); last++) {
      key += keys[last]!;
      const species = lookUp(key) ?? (gender ? lookUp(key + gender) : undefined);
      if (species) best = { species, key, first, last };
    }
  }
  if (!best) return undefined;

  // Any Mega may have a Z form, but only a few have an X or a Y.
  const isMega = words.includes('mega');
  const own =
    OWN_FORM_WORDS[best.key] ?? (isMega ? (OWN_FORM_WORDS[`MEGA${best.key}`] ?? 'z') : '');
  // Scraped pages repeat the name, as in `Rotom Heat Rotom`.
  const isForm = (word = ''): boolean =>
    listed(FORM_WORDS).has(word) || /^[♀♂]$/.test(word) || word.toUpperCase() === best.key;
  const isFormAfter = (word = ''): boolean => isForm(word) || listed(`f m ${own}`.trim()).has(word);
  let { first, last } = best;
  while (isForm(words[first - 1])) first--;
  while (isFormAfter(words[last + 1])) last++;
  return {
    species: best.species,
    start: matches[first]!.index,
    end: matches[last]!.index + matches[last]![0].length,
    forms: [...words.slice(first, best.first), ...words.slice(best.last + 1, last + 1)],
    isWhole:
      first === 0 &&
      last === words.length - 1 &&
      text.length <= LONGEST_WORD &&
      signsIn(text) === '',
  };
}

/** Whether a name is another name with form words added. */
export function isFormOf(form: string, name: string): boolean {
  if (form.length <= name.length) return false;
  const key = nameKey(name);
  const mention = findMention(form, (other) => other === key || undefined);
  return mention !== undefined && mention.isWhole && mention.forms.length > 0;
}
