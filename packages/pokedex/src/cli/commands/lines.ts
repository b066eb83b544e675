import { print } from '@linkworks/engine-kit/cli';
import type { Entry } from '../../rules/species.js';
import { titleOf, typeName } from '../../text/format.js';

const PIECE_LENGTH = 65_536;

export const typesOf = ({ types }: Entry): string => types.map(typeName).join('/');

export const checkboxOf = (entry: Entry): string =>
  `[${entry.found ? 'x' : ' '}] ${titleOf(entry)}`;

/** Prints in pieces, as all of a large Pokedex would not fit in one string. */
export async function printLines(lines: Iterable<string>): Promise<number> {
  let piece = '';
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    await print(piece);
    piece = '';
  }
  await print(piece);
  return 0;
}
