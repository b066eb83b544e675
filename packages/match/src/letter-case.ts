// Which code points are one letter in different cases: Unicode's simple case folding. The table is
// worked out from the runtime's own case mappings on first use, so the package ships none.

export interface CaseTable {
  /** Every code point that has another case, ascending. */
  readonly letters: readonly number[];
  /** For each of `letters`, all the forms of that letter, itself included. */
  readonly forms: readonly (readonly number[])[];
  /** The same lists, by code point. */
  readonly formsOf: ReadonlyMap<number, readonly number[]>;
}

/** The planes from here on hold ideographs, tags and private use. */
const FIRST_CASELESS_PLANE = 0x20000;
const BLOCK_SIZE = 128;

/** Its capital is I, yet only Turkish and its neighbours take the two for one letter. */
const DOTLESS_I = 'ı';

let table: CaseTable | undefined;

export function caseTable(): CaseTable {
  return (table ??= buildTable());
}

function buildTable(): CaseTable {
  const byCapital = new Map<string, number[]>();
  const formsOf = new Map<number, number[]>();
  for (const character of charactersOfCasedBlocks()) {
    if (character === DOTLESS_I) continue;
    // Through lower case first, so that ẞ meets ß at "SS" and the Kelvin sign meets k at "K".
    const capital = character.toLowerCase().toUpperCase();
    const code = character.codePointAt(0)!;
    const forms = byCapital.get(capital) ?? [];
    forms.push(code);
    byCapital.set(capital, forms);
    formsOf.set(code, forms);
  }
  for (const [code, forms] of formsOf) if (forms.length === 1) formsOf.delete(code);
  return { letters: [...formsOf.keys()], forms: [...formsOf.values()], formsOf };
}

/** Most blocks have no case at all, and one conversion of the whole block shows that. */
function charactersOfCasedBlocks(): string {
  let characters = '';
  const codes = new Array<number>(BLOCK_SIZE);
  for (let first = 0; first < FIRST_CASELESS_PLANE; first += BLOCK_SIZE) {
    for (let i = 0; i < BLOCK_SIZE; i++) codes[i] = first + i;
    const block = String.fromCodePoint(...codes);
    if (block.toLowerCase() !== block.toUpperCase()) characters += block;
  }
  return characters;
}
