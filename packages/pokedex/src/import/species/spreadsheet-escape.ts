// Escapes a name that a spreadsheet would run as a formula, or that an import would trim or take
// for a blank. The escape is an apostrophe, which is how a spreadsheet marks text. A name that has
// an apostrophe there already gets one more, so that unescaping always gives the name back.
import { LIMITS } from '@linkworks/engine-kit';
import { CELLS } from '../words/vocabulary.js';
import { listed } from '../words/words.js';

const FORMULA = /^[=+\-@＝＋－＠]/;
/** A spreadsheet that splits at semicolons starts a new cell inside such a name. */
const FORMULA_AFTER_SEMICOLON = /;('?)(?=['"\s]*[=+\-@＝＋－＠])/g;

function escapeEnds(name: string): string {
  // Cells are trimmed, so a name with a space at either end needs an apostrophe at both.
  if (/^'*\s|\s'*$/.test(name)) return `'${name}'`;
  const bare = name.replace(/^'+/, '');
  return FORMULA.test(bare) || listed(CELLS.noName).has(bare) ? `'${name}` : name;
}

export const escapeName = (name: string): string =>
  escapeEnds(name).replace(FORMULA_AFTER_SEMICOLON, ";'$1");

export function unescapeName(cell: string): string {
  if (!cell.includes("'") || cell.length > 2 * LIMITS.nameCharacters + 2) return cell;
  const text = cell.replace(FORMULA_AFTER_SEMICOLON, ';');
  return [text.slice(1), text.slice(1, -1)].find((name) => escapeEnds(name) === text) ?? text;
}
