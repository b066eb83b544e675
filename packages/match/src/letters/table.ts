// The tables of cases and accents are worked out from the runtime's own Unicode data on first use,
// so the package ships none.

/** Which code points may stand for which others. */
export interface LetterTable {
  /** Every code point that has another form, ascending. */
  readonly letters: readonly number[];
  /** For each of `letters`, the forms that it stands for. */
  readonly forms: readonly (readonly number[])[];
  /** The same lists, by code point. */
  readonly formsOf: ReadonlyMap<number, readonly number[]>;
}

/** The planes from here on hold ideographs, tags and private use. */
const END_OF_ALPHABETS = 0x20000;
const BLOCK_SIZE = 128;

/** The map's keys must ascend. */
export function tableOf(formsOf: LetterTable['formsOf']): LetterTable {
  return { letters: [...formsOf.keys()], forms: [...formsOf.values()], formsOf };
}

/** All the characters of the blocks that pass a test. Testing whole blocks skips most of Unicode. */
export function charactersOfBlocks(isWanted: (block: string) => boolean): string {
  let characters = '';
  const codes = new Array<number>(BLOCK_SIZE);
  for (let first = 0; first < END_OF_ALPHABETS; first += BLOCK_SIZE) {
    for (let i = 0; i < BLOCK_SIZE; i++) codes[i] = first + i;
    const block = String.fromCodePoint(...codes);
    if (isWanted(block)) characters += block;
  }
  return characters;
}
