// Accents are removed one code point at a time. Normalising the whole text would also take apart
// Hangul syllables and Indic letters, whose pieces are not accents.
import { charactersOfBlocks, type LetterTable, tableOf } from './table.js';

/** The combining diacritical marks, and the combining marks of the Hebrew and Arabic blocks. */
const ACCENT = /[\u0300-\u036f]|(?=\p{Mn})[\u0590-\u06ff]/u;
/** `normalize` takes quadratic time on a run of marks, so it gets at most 30, as in Unicode's UAX 15. */
const LETTER_AND_ACCENTS = /(\p{L})[\u0300-\u036f]{1,30}/gu;
const BEYOND_ASCII = /[\u0080-\u{10ffff}]/gu;

/** Unicode does not decompose a stroke. Each word is a plain letter, and then its stroked forms. */
const STROKES =
  'aⱥ bƀ cȼꞓ dđꟈ eɇ fꞙ gǥꞡ hħ iɨ jɉ kꝁꝃꝅꞣ lłƚⱡꝉ nꞥ oøꝋ pᵽꝑ qꝗꝙ rɍꞧ sꞩꟊ tŧⱦ uʉꞹ vꝟ yɏ zƶ';

let table: LetterTable | undefined;

/** Maps each character that has an accent or a stroke built in to its one plain form. */
export function accentTable(): LetterTable {
  return (table ??= buildTable());
}

export function isAccent(code: number): boolean {
  return ACCENT.test(String.fromCodePoint(code));
}

export function withoutAccents(text: string): string {
  return text.replace(BEYOND_ASCII, plainCharacter);
}

/** Turns a length in `withoutAccents(text)` into one in `text`, with the last letter's accents. */
export function lengthWithAccents(text: string, length: number): number {
  if (length === 0) return 0;
  let offset = 0;
  for (let left = length; left > 0; offset++) if (!ACCENT.test(text.charAt(offset))) left--;
  while (ACCENT.test(text.charAt(offset))) offset++;
  return offset;
}

/** Composes each letter with the accents after it, so that it can be one end of a range. */
export function withAccentsComposed(text: string): string {
  return text.replace(LETTER_AND_ACCENTS, (accented, letter: string) => {
    const [composed = letter] = accented.normalize('NFC');
    return plainCharacter(composed) === plainCharacter(letter) ? composed : letter;
  });
}

function plainCharacter(character: string): string {
  const forms = accentTable().formsOf.get(character.codePointAt(0)!);
  if (forms) return String.fromCodePoint(forms[0]!);
  return ACCENT.test(character) ? '' : character;
}

function buildTable(): LetterTable {
  // The dotless ı counts too, so that Turkish can be typed without it.
  const unstroked = new Map([['ı', 'i']]);
  for (const word of `${STROKES} ${STROKES.toUpperCase()}`.split(' ')) {
    for (const stroked of word.slice(1)) unstroked.set(stroked, word.charAt(0));
  }

  const formsOf = new Map<number, number[]>();
  const isMarked = (text: string): boolean =>
    bare(text) !== text || [...unstroked.keys()].some((stroked) => text.includes(stroked));
  for (const character of charactersOfBlocks(isMarked)) {
    const letter = bare(character);
    const plain = unstroked.get(letter) ?? letter;
    if (plain && plain !== character)
      formsOf.set(character.codePointAt(0)!, [plain.codePointAt(0)!]);
  }
  return tableOf(formsOf);
}

/** The text decomposed and without its accents, or the text itself if it has none. */
function bare(text: string): string {
  const decomposed = text.normalize('NFD');
  const stripped = decomposed.replace(new RegExp(ACCENT, 'gu'), '');
  return stripped === decomposed ? text : stripped;
}
