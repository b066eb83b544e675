// Reads a checklist that has no column of ticks: a plain list, or a table of only numbers and names.
// Any marks are beside the names. Everything counts as caught only if there are no marks, and
// list-checks.ts finds nothing else in the file that could be one.
import { isIgnored, type Settings } from '../table/options.js';
import type { Row, Table } from '../table/table.js';
import { readFound, readId } from '../words/cells.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { isBlank } from '../words/words.js';
import type { NamingColumns } from './columns.js';
import { hasWord, isSection, isTally, isUnderstood, parseLine, type Line } from './line.js';
import { checkList, checkOneSpecies, type Item } from './list-checks.js';
import { agreementOf, isSpecies, type Reading } from './reading.js';
import type { SpeciesIndex } from './species-index.js';

function itemOf(row: Row, { id, name }: NamingColumns, index: SpeciesIndex): Item {
  const [idCell, nameCell] = [id, name].map((column) => column && row.cells[column.slot]);
  const hasIdCell = name !== undefined && typeof readId(idCell) === 'number';
  const cells = hasIdCell ? [nameCell] : [idCell, nameCell];
  const text = cells.filter((cell) => typeof cell !== 'object' && !isBlank(cell)).join(' ');
  const numbered = hasIdCell ? index.byNumber(idCell) : undefined;
  return Object.assign(parseLine(text, index), { row, hasIdCell, numbered });
}

/** A `0` or a `1` beside a species is a mark, unless the list has other marks or numbers its lines. */
function readDigitMarks(items: readonly Item[], index: SpeciesIndex): void {
  const clean = items.filter(
    (item) => item.words.length === 0 && (item.named ?? item.numbers[0]) && !isTally(item),
  );
  const isNumbered = ({ named, numbers }: Item): boolean =>
    named !== undefined && numbers.length === 1 && !/^[01]$/.test(numbers[0]!);
  if (clean.some((item) => item.mark !== undefined || isNumbered(item))) return;

  for (const item of items) {
    const { numbers, named, words, startsWithNumber } = item;
    const at = numbers.includes('0') ? numbers.indexOf('0') : numbers.lastIndexOf('1');
    const isRange = /\d[-–]\d/.test(item.text);
    if (at === -1 || isRange || isSection(item) || isTally(item)) continue;
    const isMisspelt =
      words.length > 0 &&
      index.resemblesName(words.join('')) &&
      (clean.length > 0 || !startsWithNumber);
    if (named || isMisspelt || (words.length === 0 && numbers.length > 1))
      [item.mark] = numbers.splice(at, 1);
  }
}

const leadingNumber = (line: Line | undefined): number =>
  line?.startsWithNumber ? Number(readId(line.numbers[0])) : NaN;

/** Gives each line the species that has its number, and takes any species away from a title. */
function identifyLines(items: readonly Item[], index: SpeciesIndex, settings: Settings): void {
  const ignoresId = isIgnored(settings, 'id');
  const ignoresName = isIgnored(settings, 'name');
  const hasNames = !ignoresName && items.some(({ named }) => named);
  let isAbove = true;
  for (const [at, item] of items.entries()) {
    const { text, named, numbers, words, hasIdCell } = item;
    const hasOtherWords = !named && words.length > 0 && !index.resemblesName(words.join(''));
    const isEntry =
      item.startsWithNumber &&
      (item.mark !== undefined || leadingNumber(item) < leadingNumber(items[at + 1]));
    // Such as `Let's Go Pikachu`, and `151 challenge` above names.
    const isTitle =
      isAbove &&
      !hasIdCell &&
      !isUnderstood(item) &&
      (hasWord(item, CHECKLIST_WORDS.title) ||
        /^#+ \D/.test(text) ||
        (hasNames && hasOtherWords && !isEntry));
    if (isTitle || (!named && (isSection(item) || isTally(item)))) {
      item.named = undefined;
      if (hasWord(item, CHECKLIST_WORDS.total)) item.numbered = undefined;
      continue;
    }
    // The 25 of `done #25` counts as an id, so that the checks refuse the line. The 10 of `Top 10` does not.
    const followsWords =
      hasOtherWords && (numbers[0]?.startsWith('#') === true || (!hasNames && item !== items[0]));
    if (
      !hasIdCell &&
      (item.startsWithNumber || followsWords) &&
      !(ignoresId && (named ?? words[0]))
    )
      item.numbered = index.byNumber(numbers[0]);
    if (ignoresName && item.numbered) item.named = undefined;
    isAbove &&= !isSpecies(item);
  }
}

/** Numbers that count the lines of a plain list, and mostly disagree with the names, are bullets. */
function dropLineNumbers(items: readonly Item[]): void {
  const numberedLines = items.filter(
    ({ startsWithNumber, hasIdCell, named, words }) =>
      startsWithNumber && !hasIdCell && (named ?? words[0]),
  );
  const start = Number(numberedLines[0]?.numbers[0]);
  const isCount =
    start <= 1 && numberedLines.every(({ numbers }, at) => numbers[0] === String(start + at));
  if (
    !isCount ||
    numberedLines.filter(agreementOf).length * 2 >=
      numberedLines.filter(({ named }) => named).length
  )
    return;
  for (const item of numberedLines) item.numbered = undefined;
}

export function readList(
  table: Table,
  naming: NamingColumns,
  index: SpeciesIndex,
  settings: Settings,
): Reading[] {
  const items = table.rows.map((row) => itemOf(row, naming, index));
  readDigitMarks(
    items.filter(({ hasIdCell }) => !hasIdCell),
    index,
  );
  identifyLines(items, index, settings);
  dropLineNumbers(items);
  items.filter(isSpecies).forEach(checkOneSpecies);

  const isAllCaught =
    isIgnored(settings, 'found') ||
    checkList(table, items, index, settings).every(({ mark }) => mark === undefined);
  return items.map(({ row, numbered, named, words, mark }) => ({
    row,
    hasUnknownName: !named && words.length > 0,
    numbered,
    named,
    found: isAllCaught || readFound(mark) === true,
  }));
}
