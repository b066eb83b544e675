// Decides what each line of a list is. A line is judged once, by its parts and the list's style.
import { isIgnored } from '../table/options.js';
import type { Row } from '../table/table.js';
import { readId } from '../words/cells.js';
import { hasStatus, isSectionWord, isStatusWord } from '../words/headings.js';
import { CHECKLIST_WORDS } from '../words/vocabulary.js';
import { hasWord, isBlank } from '../words/words.js';
import type { Sheet } from './columns.js';
import { isMarked, isUnderstood, parseLine, type Line } from './line.js';
import { agreementOf, isSpecies, type Identity } from './readings.js';

interface ParsedRow extends Line {
  readonly row: Row;
  /** The number in a column of its own, if the row has one. */
  readonly id?: string;
}

export interface ListLine extends ParsedRow, Identity {
  /** `neutral` is a section, a total or a divider. Other `text` above the species is a `title`. */
  readonly kind: 'species' | 'unknown name' | 'neutral' | 'title' | 'text';
}

/** The sheet, and how its list is written. */
interface Style extends Sheet {
  readonly hasNames: boolean;
  readonly marks: ReadonlySet<string | undefined>;
  /** The marks of one letter, in the case in which they are written. */
  readonly letters: ReadonlySet<string>;
  /** Whether a `1` is an id where it is a line's only number, as in `1 Bulbasaur`. */
  readonly hasIds: boolean;
  /** Whether one line's mark would make several others not caught. */
  readonly hasLoneMark: boolean;
  /** Whether the numbers before the names are no ids. */
  readonly ignoresNumbers: boolean;
}

/** Such as `Caught: 3`, `3 of 151` or a date. */
const isTally = ({ text, marks }: Line): boolean =>
  hasWord(text, CHECKLIST_WORDS.total) ||
  /\d ?(\/|of|out of|sur|von|de|di) ?\d/i.test(text) ||
  (isStatusWord(marks[0]) && /^\D+[:=(] ?\d+\)?$/.test(text));

/** A tally, or a section such as `Gen 1` or `Fire types`. */
const isNeutral = (line: Line): boolean =>
  !line.named && ((line.words.length > 0 && line.words.every(isSectionWord)) || isTally(line));

/** Whether a line is short enough to be a name, and has nothing that a heading would have. */
export const mayBeName = ({ text, words }: Line): boolean =>
  words.length <= 2 &&
  !/:$|=/.test(text) &&
  !hasStatus(words.join(' ')) &&
  !words.some(isStatusWord) &&
  !hasWord(text, CHECKLIST_WORDS.title);

const isMisspelt = (line: Line, { index }: Sheet): boolean =>
  index.resemblesName(line.words.join('')) && mayBeName(line) && !isNeutral(line);

function parseRow(row: Row, { id, name, index }: Sheet): ParsedRow {
  const [idText = '', nameText = ''] = [id, name].map((column) => {
    const cell = column && (row.cells[column.slot] as string | number | object);
    return typeof cell === 'object' || isBlank(cell) ? '' : String(cell);
  });
  // Text in the column of numbers, such as `12 to go`, may be a heading but has no id.
  if (name && !nameText && !index.byNumber(idText))
    return { ...parseLine(idText, index), numbers: [], row };
  if (!name || typeof readId(idText) !== 'number')
    return { ...parseLine(nameText || idText, index), row };
  const line = parseLine(nameText, index);
  // In a column of names, the letter of `Glurak X` or `Eevee F` is a form.
  const marks = line.marks.filter((mark) => !(line.named ? /^f$/ : /^[a-z]$/).test(mark));
  return { ...line, marks, row, id: idText };
}

/** The place among a line's numbers of a `0` or a `1` that could be its mark, or -1. */
function placeOfDigit(line: ParsedRow, sheet: Sheet): number {
  const { id, named, numbers, words, text } = line;
  const at = numbers.includes('0') ? numbers.indexOf('0') : numbers.lastIndexOf('1');
  if (at === -1 || id || /\d[-–]\d/.test(text) || isTally(line)) return -1;
  return (words[0] ? !named && isMisspelt(line, sheet) : (named ?? numbers[1])) ? at : -1;
}

/** Whether the numbers before the names count the lines, and mostly disagree with the names. */
function countsLines(lines: readonly ParsedRow[], { index }: Sheet): boolean {
  const counted = lines.filter((line) => line.start === 'number' && (line.named ?? line.words[0]));
  const first = Number(counted[0]?.numbers[0]);
  const agreements = counted.flatMap(
    ({ named, numbers }) => agreementOf({ named, numbered: index.byNumber(numbers[0]) }) ?? [],
  );
  const isCount = first <= 1 && counted.every(({ numbers }, at) => numbers[0] === `${first + at}`);
  return isCount && agreements.filter(Boolean).length * 2 < agreements.length;
}

function styleOf(lines: readonly ParsedRow[], sheet: Sheet): Style {
  const entries = lines.filter((line) => line.start !== 'word' && !isNeutral(line));
  const marked = entries.filter(isMarked);
  const isId = ({ named, numbers }: Line): unknown =>
    numbers.length === 1 && (!named || !/^[01]$/.test(numbers[0]!));
  return {
    ...sheet,
    hasNames: !isIgnored(sheet.settings, 'name') && lines.some(({ named }) => named),
    marks: new Set(marked.map(({ marks }) => marks[0])),
    letters: new Set(marked.flatMap(({ text }) => text.match(/\b[a-z]\b/gi) ?? [])),
    hasIds: entries.some(isId),
    hasLoneMark: marked.length === 1 && entries.length > 2,
    ignoresNumbers: isIgnored(sheet.settings, 'id') || countsLines(lines, sheet),
  };
}

/** The line with only those marks that the list's style bears out. */
function withMarks(line: ParsedRow, style: Style): ParsedRow {
  const { letter, numbers, marks, words } = line;
  if (letter && style.letters.has(letter))
    return { ...line, letter: undefined, marks: [letter.toLowerCase()] };
  // `Zubatx` may be a typing mistake.
  if (line.isJoined && style.hasLoneMark) return { ...line, marks: [], words: words.concat(marks) };
  const mayBeDigit = style.marks.size === 0 && (numbers.length > 1 || !style.hasIds);
  const at = mayBeDigit ? placeOfDigit(line, style) : -1;
  if (at === -1) return line;
  return { ...line, marks: [numbers[at]!], numbers: numbers.filter((_, other) => other !== at) };
}

function identify(line: ParsedRow, style: Style): Identity {
  const { id, named, numbers, words, marks, start, text } = line;
  // Among names, `3 caught` and `9 still missing` are totals.
  const hasName = named ?? (words[0] && mayBeName(line));
  const isCount = style.hasNames && !hasName && isStatusWord(marks[0]);
  if (id ? hasWord(text, CHECKLIST_WORDS.total) : isCount || isNeutral(line)) return { named };
  // Among names, `done #25` has an id and `Top 10` has none.
  const hasId = start === 'number' || (!named && (!style.hasNames || numbers[0]?.[0] === '#'));
  const isIgnoredId = style.ignoresNumbers && (named ?? words[0]);
  const numbered = style.index.byNumber(id ?? (hasId && !isIgnoredId && numbers[0]));
  return { numbered, named: numbered && isIgnored(style.settings, 'name') ? undefined : named };
}

/** Whether a line at the top is a title though it has a name or a number, as `Let's Go Eevee` has. */
function isTitle(line: ParsedRow, next: Line | undefined, style: Style): boolean {
  const { text, start, numbers } = line;
  if (line.id ?? (isUnderstood(line) || (isMarked(line) && start === 'name'))) return false;
  if (hasWord(text, CHECKLIST_WORDS.title) || /^#+ \D/.test(text)) return true;
  if (line.named ?? (!line.words[0] || isMisspelt(line, style))) return false;
  if (start === 'word') return numbers[0]?.[0] !== '#';
  // `151 challenge` is one above names, unless it is marked or the numbers go on from it.
  const isContinued = Number(readId(numbers[0])) < Number(readId(next?.numbers[0]));
  return style.hasNames && !isMarked(line) && !isContinued;
}

function kindOfText(line: Line, isAbove: boolean, style: Style): ListLine['kind'] {
  if (isNeutral(line) || !(isMarked(line) || /[\p{L}\d]/u.test(line.text))) return 'neutral';
  const [mark] = line.marks;
  const isName = line.words[0]
    ? isMisspelt(line, style) || (style.marks.has(mark) && mayBeName(line))
    : line.numbers[0] && !isStatusWord(mark);
  // `# Dragons` is a heading, though it begins like Dragonite.
  if (isName && !line.named && !/^(#+ |[=*]{2})/.test(line.text)) return 'unknown name';
  return isAbove ? 'title' : 'text';
}

export function classifyLines(sheet: Sheet): ListLine[] {
  const parsed = sheet.table.rows.map((row) => parseRow(row, sheet));
  const style = styleOf(parsed, sheet);
  const lines = parsed.map((line) => withMarks(line, style));
  const identities = lines.map((line) => identify(line, style));
  const first = lines.findIndex(
    (line, at) => isSpecies(identities[at]!) && !isTitle(line, lines[at + 1], style),
  );
  return lines.map((line, at) => {
    const isAbove = first === -1 || at < first;
    return !isAbove && isSpecies(identities[at]!)
      ? { ...line, ...identities[at], kind: 'species' }
      : { ...line, named: undefined, kind: kindOfText(line, isAbove, style) };
  });
}
