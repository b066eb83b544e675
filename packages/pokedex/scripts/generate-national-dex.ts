// Writes the table behind `nationalDex()` from @pkmn/sim, which is far too large to ship.
import { writeFileSync } from 'node:fs';
import { Dex, type Species } from '@pkmn/sim';
import type { Row } from '../src/data/row.js';
import { checkType } from '../src/rules/species.js';

const OUTPUT = new URL('../src/data/rows.generated.ts', import.meta.url);

/** The simulator spells these two in ASCII. */
const TRUE_NAMES: Record<string, string> = { 'Nidoran-F': 'Nidoran♀', 'Nidoran-M': 'Nidoran♂' };

/** Meltan evolves only in Pokémon GO, which the simulator does not cover. */
const EXTRA_PREVOS: Record<string, string> = { Melmetal: 'Meltan' };

const forms = Dex.species.all().filter(({ num }) => num > 0);

/** Over all forms: Perrserker, for one, evolves only from a regional Meowth. */
function evolutionsOf(id: number): number[] {
  const targets = forms.filter(
    ({ name, prevo }) => Dex.species.get(EXTRA_PREVOS[name] ?? prevo).num === id,
  );
  return [...new Set(targets.map(({ num }) => num))].sort((a, b) => a - b);
}

function toRow({ num, name, gen, heightm, weightkg, types }: Species, index: number): Row {
  if (num !== index + 1) throw new Error(`Expected species ${index + 1}, got ${num} (${name})`);
  return [
    TRUE_NAMES[name] ?? name.normalize('NFC'),
    gen,
    heightm,
    weightkg,
    types.map((type) => checkType(type.toLowerCase())),
    evolutionsOf(num),
  ];
}

const species = forms.filter(({ forme }) => !forme).sort((a, b) => a.num - b.num);

writeFileSync(
  OUTPUT,
  `// Written by scripts/generate-national-dex.ts. Do not edit.
import type { Row } from './row.js';

export const LATEST_GENERATION = ${species.at(-1)!.gen};

export const ROWS: readonly Row[] = [
${species.map((one, index) => `  ${JSON.stringify(toRow(one, index))},`).join('\n')}
];
`,
);
