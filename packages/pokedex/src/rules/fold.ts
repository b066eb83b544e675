const BEYOND_ASCII = /\P{ASCII}/u;
/** Only these combining marks are accents. Others, such as kana voicing marks, change the letter. */
const ACCENTED_LETTER = /(\p{L})[\u0300-\u036f]+/gu;
/** An emoji keyboard adds an invisible variation selector after a symbol such as ♀. */
const STYLED_SYMBOL = /(\p{S})\p{Variation_Selector}/gu;
const CURLY_APOSTROPHE = /[‘’]/g;

/**
 * Removes case and accents, for comparing names. An accent with no letter before it is kept, or a
 * search for it would become a search for the empty text, which matches everything.
 */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toUpperCase();
  return (
    text
      .normalize('NFD')
      .replace(ACCENTED_LETTER, '$1')
      .replace(STYLED_SYMBOL, '$1')
      .replace(CURLY_APOSTROPHE, "'")
      // Lower-casing first makes ẞ, ß and ss equal. Upper-casing makes σ and ς equal.
      .toLowerCase()
      .toUpperCase()
      // Recomposed, so that a search does not match part of a Hangul syllable or a voiced kana.
      .normalize('NFC')
  );
}

/** Includes look-alikes of the apostrophe, and the invisible characters of text copied from the web. */
const PUNCTUATION = /[\s\p{P}\p{Sk}\p{Cf}ʼ]/gu;

/** {@link fold}, with no spaces or punctuation, and with letters for ♀ and ♂. It may be empty. */
export function foldToLetters(text: string): string {
  return fold(text).replaceAll('♀', 'F').replaceAll('♂', 'M').replace(PUNCTUATION, '');
}

/** A key that is equal for all spellings of a name. A name such as `???` keeps its punctuation. */
export const nameKey = (name: string): string => foldToLetters(name) || fold(name);
