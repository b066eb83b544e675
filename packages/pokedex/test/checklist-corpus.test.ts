// Runs the cases of checklist-corpus.txt, whose first lines describe its format.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nationalDex } from '../src/data/index.js';
import { parseChecklist } from '../src/import/index.js';

const CORPUS = readFileSync(new URL('checklist-corpus.txt', import.meta.url), 'utf8');
/** Those that the cases name, and a few more. Indexing all 1,025 for each case would be slow. */
const SPECIES = nationalDex().filter(
  ({ id, name }) => id <= 12 || id === 149 || CORPUS.includes(name),
);
const nameOf = (id) => SPECIES.find((one) => one.id === id).name;

function caseOf(block) {
  const [name, ...lines] = block.split('\n');
  const file = lines.flatMap((line) => (line.startsWith('>') ? line.slice(2) : [])).join('\n');
  const fields = lines.map((line) => /^([a-z ]+): (.*)/.exec(line)?.slice(1)).filter(Boolean);
  return [name, file, Object.fromEntries(fields)];
}

function optionsOf(json = '{}') {
  const { caught, notCaught, ...options } = JSON.parse(json);
  if (caught) options.isFound = (cell) => caught.includes(cell);
  if (notCaught) options.isFound = (cell) => !notCaught.includes(cell);
  return options;
}

function read(file, options) {
  try {
    const { marks, warnings } = parseChecklist(file, SPECIES, options);
    const names = (found) => marks.filter((one) => one.found === found).map(({ id }) => nameOf(id));
    for (const { row, message } of warnings)
      expect(message).toMatch(RegExp(`^Row ${row} .+[:,] \\S`));
    return {
      caught: names(true).join(', ') || undefined,
      'not caught': names(false).join(', ') || undefined,
      warnings: warnings.map(({ row, code }) => `${row} ${code}`).join(', ') || undefined,
    };
  } catch (error) {
    if (error.name !== 'PokedexError') throw error;
    return { refused: error.code, message: error.message };
  }
}

test.each(CORPUS.split('\n## ').slice(1).map(caseOf))('%s', (_, file, fields) => {
  const { options, guess, names, 'offers all caught': offers, ...result } = fields;
  const [usual, strict] = [false, true].map((strict) =>
    read(file, { ...optionsOf(options), strict }),
  );
  expect({ ...usual, message: undefined }).toEqual(result);
  if (guess) expect(strict.refused).toBe('AMBIGUOUS_FILE');
  else expect(strict).toEqual(usual);

  const { refused, message = '' } = strict;
  for (const part of names?.split(' | ') ?? []) expect(message).toContain(part);
  expect(message.includes('(--column found=)')).toBe(offers !== undefined);
  // A refusal gives its cause, and then says how to go on.
  if (refused) expect(message).toMatch(/^[A-Z].{9,}[.;] \w.{9,}[^ .]$/);
});
