const BEYOND_ASCII = /\P{ASCII}/u;
/** Only this block holds accents. Other marks, such as kana's voicing, make a different letter. */
const ACCENTED_LETTER = /(\p{L})[\u0300-\u036f]+/gu;
/** An emoji keyboard types ♀ with a selector after it. */
const STYLED_SYMBOL = /(\p{S})\p{Variation_Selector}/gu;
const CURLY_APOSTROPHE = /[‘’]/g;

/**
 * Text as a search compares it: without case or accents. A mark with no letter before it stays, so
 * that only empty text folds to the empty text that matches everything.
 */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toUpperCase();
  return (
    text
      .normalize('NFD')
      .replace(ACCENTED_LETTER, '$1')
      .replace(STYLED_SYMBOL, '$1')
      .replace(CURLY_APOSTROPHE, "'")
      // Down and then up joins ẞ with ß and ss, and the two small sigmas with each other.
      .toLowerCase()
      .toUpperCase()
      // Whole again, so that part of a Hangul syllable or a voiced kana is no match.
      .normalize('NFC')
  );
}
