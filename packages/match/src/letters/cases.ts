import { charactersOfBlocks, type LetterTable, tableOf } from './table.js';

/** Its capital is I, but simple case folding keeps them apart: only Turkic languages pair them. */
const DOTLESS_I = 'ı';

let table: LetterTable | undefined;

/** Each letter's cases by Unicode's simple case folding, ascending and with itself among them. */
export function caseTable(): LetterTable {
  return (table ??= buildTable());
}

function buildTable(): LetterTable {
  const byCapital = new Map<string, number[]>();
  const formsOf = new Map<number, number[]>();
  for (const character of charactersOfBlocks(hasCase)) {
    if (character === DOTLESS_I) continue;
    // Lower case first, so that ẞ and ß both give "SS", and the Kelvin sign and k both give "K".
    const capital = character.toLowerCase().toUpperCase();
    const code = character.codePointAt(0)!;
    const forms = byCapital.get(capital) ?? [];
    forms.push(code);
    byCapital.set(capital, forms);
    formsOf.set(code, forms);
  }
  for (const [code, forms] of formsOf) if (forms.length === 1) formsOf.delete(code);
  return tableOf(formsOf);
}

function hasCase(text: string): boolean {
  return text.toLowerCase() !== text.toUpperCase();
}
