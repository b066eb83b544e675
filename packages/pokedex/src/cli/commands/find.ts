import { quote } from '@linkworks/engine-kit';
import { SpeciesIndex } from '../../import/checklist/species-index.js';
import { nameKey } from '../../rules/fold.js';
import type { Pokedex } from '../../rules/pokedex.js';
import type { Entry } from '../../rules/species.js';

const MOST_SUGGESTED = 8;

/** The names that have the longest common prefix with this one. A single letter is not enough. */
function namesLike(dex: Pokedex, name: string): string[] {
  const wanted = nameKey(name);
  let longest = Math.min(wanted.length, 2) || Infinity;
  let names: string[] = [];
  for (const entry of dex) {
    const key = nameKey(entry.name);
    let shared = 0;
    while (shared < wanted.length && key[shared] === wanted[shared]) shared++;
    if (shared > longest) [longest, names] = [shared, []];
    if (shared === longest && names.length < MOST_SUGGESTED) names.push(entry.name);
  }
  return names;
}

/** The entry that a `NAME|ID` operand stands for, or else what to tell the user. */
export function findEntry(dex: Pokedex, operand: string): Entry | string {
  const [, digits] = /^#?(\d+)$/.exec(operand) ?? [];
  const entry =
    (digits === undefined ? undefined : dex.get(Number(digits))) ?? dex.getByName(operand);
  if (entry) return entry;
  if (digits !== undefined) return `no species has the number ${digits}`;
  const form = new SpeciesIndex(dex).byName(operand);
  if (form) return dex.get(form.id)!;
  const names = namesLike(dex, operand).map(quote);
  const hint = names.length > 0 ? `; did you mean ${names.join(' or ')}?` : '';
  return `no species is called ${quote(operand)}${hint}`;
}
