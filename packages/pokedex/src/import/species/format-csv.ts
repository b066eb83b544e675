import Papa from 'papaparse/papaparse.min.js';
import { PokedexError, check } from '../../rules/errors.js';
import { checkSpecies, type Entry } from '../../rules/species.js';
import { escapeName } from './spreadsheet-escape.js';

/** Without the BOM, Excel would take the file for a legacy encoding. */
const HEADER = '\uFEFFNumber,Name,Type 1,Type 2,Height (m),Weight (kg),Caught,Evolves to\r\n';

function lineOf({ id, name, types, height, weight, found, evolvesTo }: Entry): string {
  // A spreadsheet would read a bare `2/3` as a date.
  const evolutions = evolvesTo.map((target) => `#${target}`).join(' / ');
  const caught = found ? 'yes' : 'no';
  const cells = [id, escapeName(name), types[0], types[1], height, weight, caught, evolutions];
  // Some spreadsheets split at semicolons too.
  return `${Papa.unparse([cells], { quotes: name.includes(';') })}\r\n`;
}

/**
 * Entries as CSV, in the order given, with a header, a BOM and CRLF line ends. Saved as UTF-8, it
 * opens in a spreadsheet, and {@link parseSpecies} reads it back. A name that would be taken for a
 * formula gets an apostrophe before it, which `parseSpecies` takes off. O(n).
 *
 * @throws `INVALID_ARGUMENT` or `INVALID_NAME` for a bad entry, and `LIMIT_EXCEEDED` for a name that
 * is too long, or more text than a string can hold.
 *
 * @example
 * ```ts
 * import { Pokedex } from '@linkworks/pokedex';
 * import { formatCsv } from '@linkworks/pokedex/import';
 *
 * const dex = new Pokedex([{ id: 25, name: 'Pikachu', types: ['electric'], evolvesTo: [26] }]);
 * console.log(formatCsv(dex).split('\r\n')[1]); // => 25,Pikachu,electric,,,,no,#26
 * ```
 */
export function formatCsv(entries: Iterable<Entry>): string {
  const lines = Array.from(check.iterable(entries, 'entries'), (one) => lineOf(checkSpecies(one)));
  try {
    return HEADER + lines.join('');
  } catch {
    throw new PokedexError(
      'LIMIT_EXCEEDED',
      'The text is longer than a string can be; format a part',
    );
  }
}
