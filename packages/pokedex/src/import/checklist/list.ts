// Reads a checklist that has no column of ticks: a plain list, or a table of only numbers and names.
// Any marks are beside the names. If there are none, everything is caught.
import { quote } from '@linkworks/engine-kit';
import { isIgnored, theColumnsOption } from '../table/options.js';
import { BadCell, isTick } from '../words/cells.js';
import { meansCaught } from '../words/headers.js';
import { hasStatus, isStatusWord, saysNotCaught } from '../words/headings.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { hasWord, listed, plain } from '../words/words.js';
import type { Sheet } from './columns.js';
import { OR_ALL_CAUGHT, unclear, unfamiliar, type Doubt } from './doubts.js';
import { describe, harmlessRow, headingDoubts, textOf } from './headings.js';
import { classifyLines, mayBeName, type ListLine } from './line-kinds.js';
import { isMarked, remarkOf } from './line.js';
import { agreementOf, crossDoubt, noTickDoubt, type Findings } from './readings.js';

const HOW_TO_WRITE =
  'Write one species on each line, with a ✓ beside those that are caught, and no headings or other text';

function namesSeveral({ id, named, text, words, numbers }: ListLine, { index }: Sheet): boolean {
  if (id) return false;
  if (!named) return words.length === 0 && numbers.length > 1;
  // A note may mention a species, but what follows a comma or a dash is no note if it starts with one.
  const parts = text.split(/, | [-–—] /, 9).map((part) => index.mentionIn(part));
  const others = [index.mentionIn(words.join(' ')), ...parts.filter((one) => one?.start === 0)];
  return others.some((other) => other && other.species !== named);
}

const suggestsCaught = (remark: string): boolean =>
  meansCaught(remark) || listed(CHECKLIST_WORDS.done).has(remark);

/** The lines that have more than a number, a name, a bullet and a mark. */
function withRemarks(species: ListLine[], { index, settings }: Sheet): ListLine[] {
  const isConfirmed = species.some(agreementOf);
  // A list with no marks and no known name could be anything, so it is not taken for a foreign one.
  const mayBeForeign =
    (isConfirmed || species.some(isMarked)) && species.every((one) => one.named ?? one.words[0]);
  const isName = ({ text, words }: ListLine): boolean =>
    isIgnored(settings, 'name') ||
    (isConfirmed && index.resemblesName(words.join(''))) ||
    (mayBeForeign && plain(text).includes(words.join('-')));

  return species.filter((line) => {
    const { named, numbers, start, hasSigns } = line;
    const remark = remarkOf(line);
    if (remark && (saysNotCaught(remark) || suggestsCaught(remark))) return true;
    // In a column of names, unknown words are a damaged or foreign name, a form or a costume.
    // Two of Unown's forms are signs.
    if (line.id) return hasSigns && (named ?? !remark) && !/^unown\W*[!?]/i.test(line.text);
    // A number after a name may be a level or a count.
    const ids = start === 'number' || index.byNumber(numbers[0]) === named ? 1 : 0;
    return hasSigns === true || numbers.length > ids || (remark && (named ?? !isName(line)));
  });
}

/** Where nothing is understood to mean "not caught", the remarks may be the list's real marks. */
function remarkDoubt(remarked: ListLine[], speciesCount: number, advice: string): Doubt {
  const lines = remarked.filter((line) => !isMarked(line) && !saysNotCaught(remarkOf(line)));
  const [first, second] = lines;
  const words = lines.filter(({ notes }) => notes.length === 0).map(remarkOf);
  const isCommon = lines.length === speciesCount || new Set(words).size < words.length;
  if (first?.start === 'number' && first.words[0] && !first.named && isCommon) {
    const advice = `If the numbers are national ones, ignore the names with ${theColumnsOption('name', '')}`;
    return unclear(`${describe(first.row)}, and no name confirms its number`, advice);
  }
  const isLikeMark = (line: ListLine): unknown =>
    remarkOf(line) ? suggestsCaught(remarkOf(line)) : line.hasSigns;
  const marked = lines.find(isLikeMark) ?? (isCommon && first);
  if (marked) return unclear(`${describe(marked.row)}, and not all of that is understood`, advice);
  // One note alone concerns only its row.
  return (second ?? words.length > 0) ? harmlessRow(first!.row, advice) : undefined;
}

/** The doubts about what may or may not be a mark, where that would change the result. */
function markDoubts(entries: ListLine[], advice: string): Doubt[] {
  const bullets = new Set(entries.map(({ bullet }) => bullet));
  const markCount = entries.filter(isMarked).length;
  const isUnclear = ({ text, bullet, marks: [mark], named, words }: ListLine): boolean => {
    if (markCount === 0) {
      // Only some lines have a `*` or a `+` before them, or a line ends as if a mark were to follow.
      if (bullet === '*') return bullets.has('');
      return (/[+>●▪]/.test(bullet) && bullets.size > 1) || (!words[0] && /[-–—:=]$/.test(text));
    }
    if (markCount === entries.length) return false;
    // `Caught: Mew` may be a heading with its first species.
    if (isStatusWord(mark)) return new RegExp(`^${mark!} ?:`).test(plain(text));
    // A lone mark may be the number of `1 Bulbasaur`, the count of `Mew (1)` or the game of `Mew (Y)`.
    return markCount === 1 && ((mark === '1' && named?.id === 1) || /\([1XY]\)/.test(text));
  };
  return entries.map((line) => {
    const { id, letter, text, row } = line;
    const hasLetter = letter !== undefined && !text.endsWith(`-${letter}`);
    if (hasLetter && id) return unfamiliar(`the ${letter} of ${quote(text)} is a form`, advice);
    if (!hasLetter && !isUnclear(line)) return undefined;
    return unclear(`${describe(row)}, and it is unclear whether that has a mark`, advice);
  });
}

/** Where no line is ticked, a line with no species may hold the only tick, or be a heading. */
function textDoubts(lines: ListLine[], advice: string): Doubt[] {
  const last = lines.findLastIndex(({ kind }) => kind === 'species');
  return lines.map((line, at) => {
    const { kind, text, row, marks, bullet } = line;
    if (kind !== 'title' && kind !== 'text') return undefined;
    if (marks.some((mark) => !isStatusWord(mark)) && !hasWord(text, CHECKLIST_WORDS.title)) {
      if (/\p{L}.*\p{L}/u.test(text)) return harmlessRow(row, advice);
      return unclear(`${describe(row)}, which has a mark, but names no species`, advice);
    }
    if (kind === 'title') return hasStatus(text) ? harmlessRow(row, advice) : undefined;
    if (at > last) return undefined;
    // An unknown name is laid out like the lines around it, and a heading is not.
    const [before, after] = [lines[at - 1]!, lines[at + 1]!];
    const startsGroup = row.number - before.row.number > after.row.number - row.number;
    const isName = mayBeName(line) && !line.hasSigns && !isMarked(line) && bullet === after.bullet;
    return isName && !startsGroup ? undefined : harmlessRow(row, advice);
  });
}

export function readList(sheet: Sheet): Findings {
  const { table, settings } = sheet;
  const lines = classifyLines(sheet);
  const species = lines.filter(({ kind }) => kind === 'species');
  const entries = lines.filter(({ kind }) => kind === 'species' || kind === 'unknown name');
  const several = new Set(species.filter((line) => namesSeveral(line, sheet)));
  const remarked = new Set(withRemarks(species, sheet));
  const isAnyMarked = entries.some(isMarked);

  const readMark = (line: ListLine): boolean | BadCell => {
    if (several.has(line)) return new BadCell(`${quote(line.text)} names several species`);
    if (isIgnored(settings, 'found')) return true;
    const [answer, other] = new Set(line.marks.map(isTick));
    const isClear = other === undefined && (!remarked.has(line) || (line.named && isMarked(line)));
    if (isClear) return answer ?? !isAnyMarked;
    return new BadCell(`it is unclear whether ${quote(line.text)} is caught`);
  };
  const readings = lines.map((line) => {
    const { row, numbered, named, words } = line;
    return { row, numbered, named, found: readMark(line), hasUnknownName: !named && !!words[0] };
  });

  const [run] = several;
  if (run && several.size * 2 >= species.length) {
    const problem = `Row ${run.row.number} names several species: ${quote(run.text)}`;
    return [readings, [unclear(problem, 'Put one species on each line')]];
  }
  if (isIgnored(settings, 'found') || species.length === 0) return [readings, []];

  const titles = [...table.titles, { number: lines[0]!.row.number - 1, cells: table.headers }];
  // `Need: Mew` and `12 still missing` seem to name a species, and may be headings all the same.
  const headings = lines.filter((line) =>
    line.kind === 'species'
      ? remarked.has(line) && !line.id && !isMarked(line) && (!line.named || line.start === 'word')
      : line.kind !== 'unknown name',
  );
  const hasNoes =
    entries.some(({ marks }) => !marks.every(isTick)) ||
    titles.concat(table.rows).some((row) => saysNotCaught(textOf(row)));
  const advice = HOW_TO_WRITE + (hasNoes ? '' : OR_ALL_CAUGHT);
  const isAnyNotCaught = species.some((line) => readMark(line) === false);
  const marks = entries.map((line) => line.marks[0]);
  const marksOrRemarks = entries.map((line) => line.marks[0] ?? remarkOf(line));
  const doubts = [
    headingDoubts(titles.concat(headings.map(({ row }) => row)), readings, advice),
    isAnyNotCaught ? undefined : remarkDoubt([...remarked], species.length, advice),
    markDoubts(entries, advice),
    crossDoubt(marksOrRemarks, HOW_TO_WRITE),
    noTickDoubt(marks, advice),
    marks.some(isTick) ? [] : textDoubts(lines, advice),
  ];
  return [readings, doubts.flat()];
}
