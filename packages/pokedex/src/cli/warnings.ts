import { theColumnsOption } from '../import/table/options.js';
import type { ImportWarning } from '../import/table/warnings.js';

/** More warnings than this, if they differ only in their values, are printed as one. */
const MOST_ALIKE = 5;
const ROWS_SHOWN = 5;

const causeOf = ({ message }: ImportWarning): string => message.replace(/^Row \d+/, '');
const kindOf = (warning: ImportWarning): string =>
  causeOf(warning).replace(/"(?:[^"\\]|\\.)*"|\d+/g, '');

function groupBy(warnings: readonly ImportWarning[], keyOf: typeof causeOf): ImportWarning[][] {
  const groups = new Map<string, ImportWarning[]>();
  for (const warning of warnings) {
    const key = keyOf(warning);
    const group = groups.get(key);
    if (group) group.push(warning);
    else groups.set(key, [warning]);
  }
  return [...groups.values()];
}

function lineOf(group: readonly ImportWarning[]): string {
  const [{ code, message }, ...rest] = group as [ImportWarning, ...ImportWarning[]];
  if (rest.length === 0) return message;
  const rows = rest.slice(0, ROWS_SHOWN).map(({ row }) => row);
  const more = rest.length === 1 ? 'is 1 more row' : `are ${rest.length} more rows`;
  const line = `${message}. There ${more} like it: ${rows.join(', ')}${rest.length > ROWS_SHOWN ? ', ...' : ''}`;
  // The other warnings that a column can cause name its option themselves.
  if (code !== 'SPECIES_MISMATCH') return line;
  return `${line}; ${theColumnsOption('id', '')} can ignore the numbers`;
}

/** A line for each warning, with the repeated ones summed up. */
export function summarise(warnings: readonly ImportWarning[]): string[] {
  return groupBy(warnings, kindOf)
    .flatMap((alike) => {
      const byCause = groupBy(alike, causeOf);
      return byCause.length > MOST_ALIKE ? [alike] : byCause;
    })
    .sort(([a], [b]) => a!.row - b!.row)
    .map(lineOf);
}
