// The reasons to refuse a plain list: anything in it that may say what is caught, and is not understood.
import { quote } from '@linkworks/engine-kit';
import { isIgnored, theColumnsOption, type Settings } from '../table/options.js';
import type { Table } from '../table/table.js';
import { readFound } from '../words/cells.js';
import { meansNotCaught } from '../words/headers.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { plain, wordsOf } from '../words/words.js';
import { hasWord, isSection, isStatusWord, isTally, isUnderstood, type Line } from './line.js';
import {
  agreementOf,
  ambiguous,
  checkCrosses,
  checkOnlyNoes,
  isSpecies,
  unclearRow,
  type Identity,
} from './reading.js';
import type { SpeciesIndex } from './species-index.js';

/** A line, with its row and its species. */
export interface Item extends Line, Identity {
  /** Whether its number is in a column of its own. */
  readonly hasIdCell: boolean;
}

const NOT_CAUGHT = 'which may head species that are not caught';

function refuse({ row, text }: Item, problem: string): never {
  throw unclearRow(row.number, text, problem);
}

export function checkOneSpecies(item: Item): void {
  const isRunOfNumbers = !item.named && item.words.length === 0 && item.numbers.length > 1;
  if (item.hasIdCell || !(item.namesSeveral || isRunOfNumbers)) return;
  throw ambiguous(
    `Row ${item.row.number} names several species: ${quote(item.text)}. Put one species on each line`,
  );
}

/**
 * Refuses a line that has more than a species, a bullet and a mark.
 *
 * @param isName - Whether unknown words beside a number may be taken for a name.
 */
function checkSpeciesLine(item: Item, index: SpeciesIndex, isName: (line: Line) => boolean): void {
  const { row, text, named, numbers, words } = item;
  const isHarmless =
    !item.hasSigns && !hasWord(item, CHECKLIST_WORDS.status) && !meansNotCaught(words.join(' '));
  // In a column of names, unknown words are a misspelt or foreign name, or a form.
  if (isHarmless && item.hasIdCell) return;
  if (isHarmless && !named && words.length > 0 && item.startsWithNumber) {
    if (numbers.length === 1 && isName(item)) return;
    throw ambiguous(
      `Row ${row.number} is ${quote(text)}, and no name confirms its number. If the numbers are ` +
        `national ones, ignore the names with ${theColumnsOption('name', '')}`,
    );
  }
  // A number after a name may be a level or a count.
  const hasOtherNumber =
    numbers.length > 0 && !item.startsWithNumber && index.byNumber(numbers[0]) !== named;
  if (!isUnderstood(item) || hasOtherNumber) refuse(item, 'and not all of that is understood');
}

const isNeutral = (line: Line): boolean => isSection(line) || isTally(line);
const isTitle = (line: Line): boolean => isNeutral(line) || hasWord(line, CHECKLIST_WORDS.title);
const isDivider = ({ mark, text }: Line): boolean => mark === undefined && !/[\p{L}\d]/u.test(text);

/** Whether a line is short enough to be a name, and has nothing that a heading would have. */
const mayBeName = (line: Line): boolean =>
  line.words.length <= 2 &&
  !line.text.endsWith(':') &&
  !hasWord(line, CHECKLIST_WORDS.status) &&
  !line.words.some(isStatusWord) &&
  !meansNotCaught(line.words.join(' '));

/** @param marks - Those that the list's species have. */
function isMisspelt(line: Line, marks: ReadonlySet<string>, index: SpeciesIndex): boolean {
  if (!mayBeName(line) || isTitle(line)) return false;
  if (line.words.length === 0) return line.numbers.length > 0;
  return index.resemblesName(line.words.join('')) || marks.has(line.mark ?? '');
}

/** An unknown name is laid out like the lines around it, and a heading is not. */
function isHeading(item: Item, before: Item | undefined, after: Item): boolean {
  const { number } = item.row;
  const startsGroup = number - (before?.row.number ?? 0) > after.row.number - number;
  return (
    !mayBeName(item) ||
    item.hasSigns === true ||
    item.mark !== undefined ||
    startsGroup ||
    item.bullet !== after.bullet
  );
}

/**
 * Refuses a line without a species that may change what the others mean, as `Need:` does.
 *
 * @returns The lines that seem to be misspelt names. Their marks count like any other.
 */
function checkOtherLines(items: readonly Item[], index: SpeciesIndex): Item[] {
  const [first, last] = [items.findIndex(isSpecies), items.findLastIndex(isSpecies)];
  if (first === -1) return [];
  const marks = new Set(items.filter(isSpecies).flatMap(({ mark }) => mark ?? []));
  const hasTicks = [...marks].some((mark) => readFound(mark) === true);

  const misspelt: Item[] = [];
  for (const [at, item] of items.entries()) {
    const { text, mark } = item;
    const isBelow = at > last;
    if (isSpecies(item) || isDivider(item) || (isBelow && isTally(item))) continue;
    const isName = isMisspelt(item, marks, index);
    if (isName && !item.hasSigns) {
      misspelt.push(item);
      continue;
    }

    // Below the list, `Missing: 12` is a total.
    if (meansNotCaught(text) && !(isBelow && /\d/.test(text))) refuse(item, NOT_CAUGHT);
    // Once some lines are ticked, no other heading can change which are caught.
    if (hasTicks || isNeutral(item)) continue;

    const isNameWithSign = isName && !/^[#=*]/.test(text);
    if (isNameWithSign || (mark !== undefined && !isStatusWord(mark) && !isTitle(item)))
      refuse(item, 'which may have a mark, but names no species');
    const isOutside = isBelow || (at < first && !hasWord(item, CHECKLIST_WORDS.status));
    if (!isOutside && isHeading(item, items[at - 1], items[at + 1]!)) refuse(item, NOT_CAUGHT);
  }
  return misspelt;
}

/** The `X` of `Charizard X` is a mark if another line is marked with that letter, in that case. */
function settleLetters(items: readonly Item[]): void {
  const marked = items.filter(({ mark, letter }) => mark?.length === 1 && letter === undefined);
  const used = new Set(marked.flatMap(({ text }) => text.match(/\b[a-z]\b/gi) ?? []));
  for (const item of items) {
    if (item.letter === undefined || used.has(item.letter)) continue;
    if (!item.text.endsWith(`-${item.letter}`))
      refuse(item, 'and letters in column 2 may be ticks or forms');
    item.mark = undefined;
  }
}

/** Refuses what may or may not be a mark, in a list where that would change the result. */
function checkPossibleMarks(items: readonly Item[]): void {
  const bullets = new Set(items.map(({ bullet }) => bullet));
  const marked = items.filter(({ mark }) => mark !== undefined);
  const hasUnmarked = marked.length < items.length;
  const hasNames = items.some(({ named }) => named);

  const isUnclear = ({
    text,
    bullet,
    mark,
    named,
    numbered,
    words,
    startsWithNumber,
  }: Item): boolean => {
    if (marked.length === 0) {
      // Only some lines have a `*` or a `+` before them, or a line ends as if a mark were to follow.
      if (bullet === '*') return bullets.has('');
      return (/[+>●▪]/.test(bullet) && bullets.size > 1) || /\S ?[-–—:=]$/.test(text);
    }
    // `3 caught` may be a total, and `Caught: Mew` may be a heading with its first species.
    if (isStatusWord(mark) && !named)
      return hasNames && numbered !== undefined && words.length === 0;
    if (isStatusWord(mark)) return hasUnmarked && /^\w+ ?:/.test(text) && wordsOf(text)[0] === mark;
    // The 1 of `1 Bulbasaur` may be its number.
    return (
      hasUnmarked &&
      marked.length === 1 &&
      mark === '1' &&
      named?.id === 1 &&
      startsWithNumber === true
    );
  };
  const unclear = items.find(isUnclear);
  if (unclear) refuse(unclear, 'and it is unclear whether that has a mark');
}

/** Makes every check, and returns the lines whose marks count. */
export function checkList(
  table: Table,
  items: readonly Item[],
  index: SpeciesIndex,
  settings: Settings,
): Item[] {
  const header = { number: items[0]!.row.number - 1, cells: table.headers };
  for (const { number, cells } of [...table.titles, header]) {
    const text = cells.join(' ').trim();
    if (meansNotCaught(text)) throw unclearRow(number, text, NOT_CAUGHT);
  }
  const species = items.filter(isSpecies);
  const isConfirmed = species.some(agreementOf);
  // Where every line has a name, one unknown word is a name in another language. A list with no
  // marks and no known name could be anything, so it does not count.
  const mayBeForeign =
    (isConfirmed || species.some(({ mark }) => mark !== undefined)) &&
    species.every(({ named, words }) => named ?? words[0]);
  const isName = ({ text, words }: Line): boolean =>
    isIgnored(settings, 'name') ||
    (isConfirmed && index.resemblesName(words.join(''))) ||
    (mayBeForeign && plain(text).includes(words.join('-')));
  for (const item of species) checkSpeciesLine(item, index, isName);

  const entries = species.concat(checkOtherLines(items, index));
  settleLetters(entries);
  checkPossibleMarks(entries);
  const marks = entries.map(({ mark }) => mark);
  checkCrosses(marks);
  checkOnlyNoes(marks);
  return entries;
}
