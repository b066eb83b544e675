// The assignment gives no menu, no prompts and no wording for the count. So the lines that it does
// define are picked out of whatever else a program prints. Any of them may follow a prompt.
import type { OutputLine } from '@linkworks/engine-kit/autotest';

export type LineKind = 'row' | 'details' | 'chain' | 'count';

/** A line that looks like a part of the assignment's output. */
export interface ResultLine extends OutputLine {
  readonly kind: LineKind;
  /** Its place among all the lines that were printed. */
  readonly index: number;
  /** Whether it could also be a remark of the program's own, such as "Added #003 to the list". */
  readonly mayBeRemark: boolean;
}

/** A list's row or an evolution chain. Misprinted ones match too, so that a report can quote them. */
const ROW_OR_CHAIN =
  /(?:^\s*(?:-{2,}> )?|--> | {4})?#-?\d+[: ].*|--> \d{3}: .*|No Pokemon in list.*/i;
const CHAIN = /^\s*#-?\d+ /;
const WHOLE_ROW = /^(?:(?:--> |\s*)#-?\d+: ?\S*|No Pokemon in list\W*)$/i;
const DETAILS_ID = /id\W{0,3}\d+$/i;
const DETAILS_FIELD = /^(?:name|height|weight|type)\b/i;
const DETAILS_FIELDS = 4;
const PROMPTS_AND_HINTS = /^.*[:?>]|\([^()]*\)/g;
const NUMBER_IN_WORDS = /\b(?:no|none|not|nothing|zero|one|two|three|four|five)\b|n't\b/i;
const COUNT_LABEL = 'Count: ';

export const countLine = (count: number): string => COUNT_LABEL + String(count);

/** Makes both dialects alike: `--` for a blank, and a weight with one decimal. */
export const inOneDialect = (line: string): string =>
  line.replace(/: —$/, ': --').replace(/^(Weight: \d+\.\d)0kg$/, '$1kg');

function detailsLine(printed: string, index: number, offset: number): ResultLine {
  const compared = inOneDialect(printed.slice(offset));
  return { kind: 'details', index, printed, compared, offset, mayBeRemark: false };
}

function readRowOrChain(printed: string, index: number): ResultLine | undefined {
  const offset = printed.search(ROW_OR_CHAIN);
  if (offset === -1) return undefined;
  const compared = printed.slice(offset);
  const followsText = offset > 0 && compared.startsWith('#');
  const isRow = WHOLE_ROW.test(compared) && !followsText;
  const kind = CHAIN.test(compared) ? 'chain' : 'row';
  return { kind, index, printed, compared, offset, mayBeRemark: !isRow };
}

/** The first number in `text`, which is the start of a line, that is not in a prompt or a hint. */
function readCount(printed: string, index: number, text: string): ResultLine[] {
  const blanked = text.replace(PROMPTS_AND_HINTS, (match) => ' '.repeat(match.length));
  const number = /-?\b\d+\b/.exec(blanked);
  if (!number) return [];
  const [compared, offset] = [countLine(Number(number[0])), number.index - COUNT_LABEL.length];
  return [{ kind: 'count', index, printed, compared, offset, mayBeRemark: true }];
}

/** Picks out the lists, details and evolutions, and the counts if the stage has them. */
export function readResults(lines: readonly string[], hasCounts: boolean): ResultLine[] {
  const results: ResultLine[] = [];
  // The text before the first list or details is the menu and prompts. Its numbers are not counts,
  // even if they change, as in "You have 3 entries".
  const menu = new Set<string>();
  let isPastMenu = false;
  let fieldsLeft = 0;

  for (const [index, printed] of lines.entries()) {
    if (fieldsLeft-- > 0 && DETAILS_FIELD.test(printed)) {
      results.push(detailsLine(printed, index, 0));
      continue;
    }
    // Most lines are the menu's, and this is the quickest way to pass over them.
    if (!/\d|No Pokemon/i.test(printed)) {
      fieldsLeft = 0;
      continue;
    }
    const idAt = DETAILS_FIELD.test(lines[index + 1] ?? '') ? printed.search(DETAILS_ID) : -1;
    fieldsLeft = idAt === -1 ? 0 : DETAILS_FIELDS;
    const result = idAt === -1 ? readRowOrChain(printed, index) : detailsLine(printed, index, idAt);

    const otherText = printed.slice(0, result?.offset);
    const wording = otherText.replace(/\d+/g, '0');
    if (!isPastMenu) menu.add(wording);
    if (hasCounts && !menu.has(wording)) results.push(...readCount(printed, index, otherText));
    if (result) results.push(result);
    if (result && !result.mayBeRemark) isPastMenu = true;
  }
  return results;
}

/** The line just before `results[at]` that is likeliest to be a count that could not be read. */
export function findUnreadCount(
  lines: readonly string[],
  results: readonly ResultLine[],
  at: number,
): OutputLine | undefined {
  const menu = lines.slice(0, results[0]?.index);
  const between = lines.slice((results[at - 1]?.index ?? lines.length) + 1, results[at]?.index);
  const unread = between.filter((line) => !menu.some((menuLine) => menuLine.includes(line)));
  const isNotPrompt = (line: string): boolean => !menu.some((menuLine) => line.endsWith(menuLine));
  const printed = unread.find((line) => NUMBER_IN_WORDS.test(line)) ?? unread.find(isNotPrompt);
  return printed === undefined ? undefined : { printed, compared: '', offset: 0 };
}
