// The doubts that titles, headings and legends raise about the species below them.
import { quote } from '@linkworks/engine-kit';
import type { Row } from '../table/table.js';
import { meansNotCaught } from '../words/headers.js';
import { saysCaught, saysCaughtFirst, saysNotCaught } from '../words/headings.js';
import { unclear, unfamiliar, type Doubt } from './doubts.js';
import { isSpecies, type Reading } from './readings.js';

export const textOf = ({ cells }: Row): string =>
  cells.filter((cell) => cell !== '' && typeof cell !== 'object').join(', ');

/** Row 0 stands for the key that a JSON list is under. */
export const describe = (row: Row): string =>
  `${row.number === 0 ? 'The key' : `Row ${row.number}`} is ${quote(textOf(row))}`;

export const harmlessRow = (row: Row, advice: string): Doubt =>
  unfamiliar(`${quote(textOf(row))} in row ${row.number} does not change what is caught`, advice);

/** `Seen:` heads species that are not caught, but `Seen: 40` and `Seen and caught` do not. */
const isNegative = (text: string): boolean =>
  meansNotCaught(text) || (saysNotCaught(text) && !saysCaught(text) && !/: ?\d/.test(text));

export function headingDoubts(rows: Row[], readings: Reading[], advice: string): Doubt[] {
  const species = readings.filter(isSpecies);
  const start = species[0]?.row.number ?? 0;
  const end = species.findLast(({ found }) => found === true)?.row.number ?? start;
  const caught = rows.find((row) => saysCaughtFirst(textOf(row)))?.number ?? start;
  return rows.map((row) => {
    const text = textOf(row);
    // A heading applies only to what follows it, and a legend such as `x = missing` to all.
    const applies = row.number < end || (text.includes('=') && !saysCaughtFirst(text));
    if (!applies || !isNegative(text)) return undefined;
    // `Missing: 12` or `blank = missing` may go on from an earlier line of the title.
    const goesOn = row.number > caught && row.number < start && /=|: ?\d/.test(text);
    if (goesOn || saysCaughtFirst(text)) return harmlessRow(row, advice);
    return unclear(`${describe(row)}, which may head species that are not caught`, advice);
  });
}
