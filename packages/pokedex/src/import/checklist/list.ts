// Reads a checklist that has no column of ticks: a plain list, or a table of only numbers and names.
// Any marks are beside the names. Everything counts as caught only if there are none, and nothing
// else in the file could be one.
import { quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { theColumnsOption, type Settings } from '../table/options.js';
import type { Row, Table } from '../table/table.js';
import { readFound, readId } from '../words/cells.js';
import { meaningOf, meansNotCaught } from '../words/headers.js';
import { CHECKLIST_WORDS, TYPE_NAMES } from '../words/vocabulary.js';
import { isBlank, listed, wordsOf } from '../words/words.js';
import type { NamingColumns } from './columns.js';
import { parseLine, type Line } from './line.js';
import { checkCrosses, checkOnlyNoes, unclearRow, type Reading } from './marks.js';
import type { Named, SpeciesIndex } from './species-index.js';

interface Item extends Line {
  readonly row: Row;
  /** Whether its number is in a column of its own. */
  readonly hasIdCell: boolean;
  numbered?: Named | undefined;
}

const { section, status, title, total } = CHECKLIST_WORDS;
const NOT_CAUGHT = 'which may head species that are not caught';

const hasWord = ({ text }: Line, list: string): boolean =>
  wordsOf(text).some((word) => listed(list).has(word));
const isSpecies = (item: Item): boolean => (item.named ?? item.numbered) !== undefined;
const isTicked = ({ mark }: Line): boolean => readFound(mark) === true;
const isUnderstood = ({ words, hasSigns, numbers }: Line): boolean =>
  words.length === 0 && !hasSigns && numbers.length <= 1;
/** Such as `caught` and `missing`, which also turn up in titles and totals. */
const isStatusWord = (word = ''): boolean =>
  /^\w{3}/.test(word) && (meaningOf(word)?.role === 'found' || meansNotCaught(word));
const isSection = ({ words }: Line): boolean =>
  words.length > 0 &&
  words.every((word) => listed(section).has(word) || Object.hasOwn(TYPE_NAMES, word));
/** Such as `Caught: 3`, `3 of 151` or a date. */
const isTally = (line: Line): boolean =>
  hasWord(line, total) ||
  /\d ?(\/|of|out of|sur|von|de|di) ?\d/i.test(line.text) ||
  (isStatusWord(line.mark) && /^\D+[:=] ?\d+$/.test(line.text));

function itemOf(row: Row, { id, name }: NamingColumns, index: SpeciesIndex): Item {
  const [idCell, nameCell] = [id, name].map((column) => column && row.cells[column.slot]);
  const hasIdCell = name !== undefined && typeof readId(idCell) === 'number';
  const cells = hasIdCell ? [nameCell] : [idCell, nameCell];
  const text = cells.filter((cell) => typeof cell !== 'object' && !isBlank(cell)).join(' ');
  const numbered = hasIdCell ? index.byNumber(idCell) : undefined;
  return { ...parseLine(text, index), row, hasIdCell, numbered };
}

/** A `0` or a `1` beside a species is a mark, unless the list has other marks or numbers its lines. */
function readDigitMarks(items: readonly Item[]): Item[] {
  const isDigit = (number: string): boolean => number === '0' || number === '1';
  const clean = items.filter((item) => item.words.length === 0);
  const isNumbered = clean.some(
    ({ named, numbers }) => named && numbers.length === 1 && !isDigit(numbers[0]!),
  );
  if (
    isNumbered ||
    clean.some((item) => item.mark !== undefined && (item.named ?? item.numbers[0]))
  )
    return [];
  return items.filter((item) => {
    const { numbers, named, words } = item;
    const at = numbers.includes('0') ? numbers.indexOf('0') : numbers.lastIndexOf('1');
    if (at === -1 || isSection(item) || isTally(item)) return false;
    if (!named && numbers.length === 1 && words.length === 0) return false;
    [item.mark] = numbers.splice(at, 1);
    return true;
  });
}

/** Gives each line the species that has its number, and takes the name away from a title. */
function identify(items: readonly Item[], index: SpeciesIndex, { columns }: Settings): void {
  const ignores = (field: 'id' | 'name'): boolean => columns.get(field)?.length === 0;
  let isAbove = true;
  for (const [at, item] of items.entries()) {
    const { row, text, named, numbers, words } = item;
    const isSetApart =
      words.length > 0 && !item.mark && (items[at + 1]?.row.number ?? 0) > row.number + 1;
    const isTitle =
      isAbove &&
      !item.hasIdCell &&
      !isUnderstood(item) &&
      (hasWord(item, title) || /^#+ \D/.test(text) || (isSetApart && !item.hasSigns));
    if (isTitle || (!named && (isSection(item) || isTally(item)))) {
      item.named = undefined;
      if (!item.hasIdCell || hasWord(item, total)) item.numbered = undefined;
      continue;
    }
    if (
      !item.hasIdCell &&
      !(ignores('id') && (named ?? words[0])) &&
      (named ?? item.startsWithNumber)
    )
      item.numbered = index.byNumber(numbers[0]);
    if (ignores('name') && item.numbered) item.named = undefined;
    isAbove &&= !isSpecies(item);
  }
}

function checkOneSpecies({
  row,
  text,
  named,
  numbers,
  words,
  namesSeveral,
  hasIdCell,
}: Item): void {
  if (hasIdCell || !(namesSeveral || (!named && words.length === 0 && numbers.length > 1))) return;
  throw new PokedexError(
    'AMBIGUOUS_FILE',
    `Row ${row.number} names several species: ${quote(text)}. Put one species on each line`,
  );
}

/** Refuses a line that has more than a species, a bullet and a mark. */
function checkSpeciesLine(item: Item, trustsNumbers: boolean): void {
  const { row, text, named, numbered, numbers, words, hasIdCell } = item;
  // Beside a number that can be trusted, unknown words are a misspelt or foreign name, or a form.
  const mayBeName = !item.hasSigns && !hasWord(item, status) && !meansNotCaught(words.join(' '));
  if (mayBeName && (hasIdCell || (!named && trustsNumbers && numbers.length === 1))) return;
  if (mayBeName && !named && words.length > 0) {
    const advice = `If the numbers are national ones, ignore the names with ${theColumnsOption('name', '')}`;
    throw new PokedexError(
      'AMBIGUOUS_FILE',
      `Row ${row.number} is ${quote(text)}, and no name confirms its number. ${advice}`,
    );
  }
  // A number after a name may be a level or a count.
  const hasOtherNumber =
    named && numbers.length > 0 && !item.startsWithNumber && numbered !== named;
  if (!isUnderstood(item) || hasOtherNumber)
    throw unclearRow(row.number, text, 'and not all of that is understood');
}

/**
 * Refuses a line without a species that may change what the others mean, as `Need:` does.
 *
 * @returns The lines that seem to be misspelt names. Their marks count like any other.
 */
function checkOtherLines(items: readonly Item[], index: SpeciesIndex): Item[] {
  const [first, last] = [items.findIndex(isSpecies), items.findLastIndex(isSpecies)];
  const marks = new Set(items.filter(isSpecies).flatMap(({ mark }) => mark ?? []));
  const hasTicks = [...marks].some((mark) => readFound(mark) === true);

  return items.filter((item, at) => {
    const { row, text, words, mark } = item;
    if (first === -1 || isSpecies(item) || (at > last && isTally(item))) return false;
    const hasStatus = hasWord(item, status) || words.some(isStatusWord);
    const isPlain = words.length <= 2 && !item.hasSigns && !text.endsWith(':') && !hasStatus;
    const isNamelike =
      words.length > 0 ? index.resemblesName(words.join('')) : item.numbers.length > 0;
    const isHeading = isSection(item) || isTally(item) || hasWord(item, title);
    if (isPlain && !isHeading && (isNamelike || (words.length > 0 && marks.has(mark ?? ''))))
      return true;

    if (meansNotCaught(text) && !(at > last && /\d/.test(text)))
      throw unclearRow(row.number, text, NOT_CAUGHT);
    if (hasTicks || text === '' || isSection(item) || isTally(item)) return false;
    if (mark !== undefined && !isStatusWord(mark) && !isHeading)
      throw unclearRow(row.number, text, 'which has a mark but no species');
    if (at > last || (at < first && !hasWord(item, status))) return false;
    const [before, after] = [items[at - 1], items[at + 1]!];
    const startsGroup = row.number - (before?.row.number ?? 0) > after.row.number - row.number;
    if (isPlain && mark === undefined && !startsGroup && item.bullet === after.bullet) return false;
    throw unclearRow(row.number, text, NOT_CAUGHT);
  });
}

/** The `X` of `Charizard X` is a mark if another line is marked with that letter. */
function settleLetters(items: readonly Item[]): void {
  const marked = items.filter(({ mark, letter }) => mark?.length === 1 && letter === undefined);
  const used = new Set(
    marked.map(({ mark, text }) =>
      new RegExp(`\\b${mark!}\\b`).test(text) ? mark : mark!.toUpperCase(),
    ),
  );
  for (const item of items) {
    if (item.letter === undefined || used.has(item.letter)) continue;
    if (!item.text.endsWith(`-${item.letter}`))
      throw unclearRow(
        item.row.number,
        item.text,
        'and the letter in its column 2 may be ticks or a form',
      );
    item.mark = undefined;
  }
}

/** Refuses what may be a mark, in a list where that would change the result. */
function checkPossibleMarks(items: readonly Item[], digitMarks: readonly Item[]): void {
  const bullets = new Set(items.map(({ bullet }) => bullet));
  const [hasMarks, hasUnmarked] = [items.some(({ mark }) => mark), items.some(({ mark }) => !mark)];
  const hasNames = items.some(({ named }) => named);
  const suspect = items.find((item) => {
    const { text, bullet, mark, named } = item;
    // Only some lines have a `*` or a `+` before them, or a line ends as a heading does.
    if (!hasMarks)
      return bullet === '*'
        ? bullets.has('')
        : (/[+>●▪]/.test(bullet) && bullets.size > 1) || /\S ?[-–—:=]$/.test(text);
    // `3 caught` may be a total, and `Caught: Mew` may be a heading with its first species.
    if (isStatusWord(mark))
      return named
        ? hasUnmarked && /^[\w ]+:/.test(text) && wordsOf(text)[0] === mark
        : hasNames && item.numbered;
    // The 1 of `1 Bulbasaur` may be its number.
    return (
      hasUnmarked &&
      named?.id === 1 &&
      item.startsWithNumber &&
      digitMarks.length === 1 &&
      digitMarks[0] === item
    );
  });
  if (suspect)
    throw unclearRow(suspect.row.number, suspect.text, 'and it is unclear whether that has a mark');
}

export function readList(
  table: Table,
  naming: NamingColumns,
  index: SpeciesIndex,
  settings: Settings,
): Reading[] {
  const items = table.rows.map((row) => itemOf(row, naming, index));
  const digitMarks = readDigitMarks(items.filter(({ hasIdCell }) => !hasIdCell));
  identify(items, index, settings);
  const species = items.filter(isSpecies);
  species.forEach(checkOneSpecies);

  let hasMarks = false;
  if (settings.columns.get('found')?.length !== 0) {
    const headers = { number: (items[0]?.row.number ?? 1) - 1, cells: table.headers };
    for (const { number, cells } of [...table.titles, headers])
      if (meansNotCaught(cells.join(' ')))
        throw unclearRow(number, cells.join(' ').trim(), NOT_CAUGHT);
    const trustsNumbers =
      settings.columns.has('name') ||
      species.some(({ named, numbered }) => named && named === numbered);
    for (const item of species) checkSpeciesLine(item, trustsNumbers);
    const entries = species.concat(checkOtherLines(items, index));
    settleLetters(entries);
    checkPossibleMarks(entries, digitMarks);
    const marks = entries.map(({ mark }) => mark);
    checkCrosses(marks);
    checkOnlyNoes(marks);
    hasMarks = marks.some((mark) => mark !== undefined);
  }
  return items.map((item) => ({
    row: item.row,
    // A number that comes after a name is not checked against it, unless it agrees.
    numbered: item.named && !item.hasIdCell && !item.startsWithNumber ? undefined : item.numbered,
    named: item.named,
    found: !hasMarks || isTicked(item),
  }));
}
