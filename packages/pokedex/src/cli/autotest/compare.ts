// The assignment says what `p`, `d`, `s` and `c` print, but not that other commands print nothing.
// After one of those, a program may print remarks of its own, and the current list or details.
import { linesOf, type Difference, type Input } from '@linkworks/engine-kit/autotest';
import { createConsole } from '../../text/index.js';
import {
  countLine,
  findUnreadCount,
  inOneDialect,
  readResults,
  type LineKind,
  type ResultLine,
} from './read-output.js';

/** Lines that the output must have next, or may have if the block is optional. */
interface Block {
  readonly lines: readonly string[];
  readonly kind?: LineKind;
  readonly isOptional: boolean;
  /** Which lines of the program's own may follow the block. */
  readonly skips?: (line: ResultLine) => boolean;
}

/** A difference, with the block that it is in. There is none if the output should have ended. */
type Mismatch = Difference & { at: number; block: Block | undefined; indexInBlock: number };

const COUNT_NOTE = 'The count must be a number, in digits, even when it is 0.';
const EXTRA_NOTE = 'This line is extra. Nothing is missing from the output.';

const REMARKS: Block = { lines: [], isOptional: true, skips: (line) => line.mayBeRemark };
/** A list's heading or footer, such as "3 entries", whose number is not the count. */
const CAPTION: Block = { lines: [], isOptional: true, skips: (line) => line.kind === 'count' };
const ANY_LINES: Block = { lines: [], isOptional: true, skips: () => true };

const KIND_PRINTED_BY: Readonly<Record<string, LineKind>> = {
  p: 'row',
  d: 'details',
  s: 'chain',
  c: 'count',
};

/** A line that each list, or each set of details, has exactly once. */
const ONCE_PER_OUTPUT = { p: /^(?:-->|No)/, d: /^(?:Id|No)/ };

/** A program that repeats both the list and the details may print them in either order. */
const EITHER_ORDER = ['p', 'd', 'p'];

/** The blocks of a right output. `repeated` are the commands whose output may follow a silent one. */
function expectedBlocks(input: Input, isIndented: boolean, repeated: readonly string[]): Block[] {
  const game = createConsole();
  const menu = game.write('').stdout;

  function blockOf(key: string, isOptional: boolean): Block {
    const text = game.write(`${key}\n`).stdout.replace(menu, '');
    const lines = key === 'c' ? [countLine(parseInt(text))] : linesOf(text).map(inOneDialect);
    const styled = isIndented ? lines : lines.map((line) => line.trimStart());
    return { lines: styled, kind: KIND_PRINTED_BY[key], isOptional };
  }

  return input.flatMap((command) => {
    if (command === 'p') return [CAPTION, blockOf(command, false), CAPTION];
    if (command in KIND_PRINTED_BY) return blockOf(command, false);
    if (command !== 'q') game.write(`${command}\n`);
    return [REMARKS, ...repeated.flatMap((key) => [blockOf(key, true), REMARKS])];
  });
}

/** Unselected rows may have four spaces before them or none, but all must be alike. */
function hasIndentedRows(got: readonly ResultLine[]): boolean {
  const rows = got.filter(({ kind }) => kind === 'row');
  const hasIndent = rows.some(({ compared, mayBeRemark }) => !mayBeRemark && /^\s/.test(compared));
  return hasIndent || !rows.some(({ compared }) => compared.startsWith('#'));
}

/** Which of `p` and `d` have their output more often than they were given. */
function repeatedKeys(got: readonly ResultLine[], required: readonly Block[]): string[] {
  const expected = required.flatMap(({ lines }) => lines);
  if (got.length <= expected.length) return [];
  const printed = got.filter((line) => !line.mayBeRemark).map((line) => line.compared);
  const countIn = (lines: string[], mark: RegExp): number =>
    lines.filter((line) => mark.test(line)).length;
  return Object.entries(ONCE_PER_OUTPUT)
    .filter(([, mark]) => countIn(printed, mark) > countIn(expected, mark))
    .map(([key]) => key);
}

/** A prompt can only come before a block's first line, so text before a later `#` is compared. */
function asCompared(line: ResultLine | undefined, indexInBlock: number): ResultLine | undefined {
  if (indexInBlock === 0 || !line?.compared.startsWith('#')) return line;
  return { ...line, compared: line.printed, offset: 0 };
}

/** Whether two lines differ at most in spaces, punctuation and case. */
function isMisprint(expected: string | undefined, line: { compared: string } | undefined): boolean {
  const words = (text: string): string => text.replace(/\W/g, '').toLowerCase();
  return expected !== undefined && line !== undefined && words(expected) === words(line.compared);
}

/**
 * Matches the lines against the blocks, trying every choice of optional blocks and remarks at once.
 * If no choice fits, it returns the mismatch of the one that matched the most lines.
 */
function match(got: ResultLine[], blocks: Block[], seeksMisprint = false): Mismatch | undefined {
  /** Each index in `got` where the next block could start, with the lines matched to get there. */
  let starts = new Map([[0, 0]]);
  let best = { score: -1, at: 0, indexInBlock: 0, block: undefined as Block | undefined };

  function noteMismatch(matched: number, at: number, indexInBlock: number, block?: Block): void {
    // On a tie, prefer a misprint if one is sought, then a line of the right kind, then a later one.
    const isSought = seeksMisprint && isMisprint(block?.lines[indexInBlock], got[at]);
    const score = matched + (isSought ? 0.5 : got[at] && got[at].kind === block?.kind ? 0.25 : 0);
    const isSameLineAgain = at > best.at && got[at]?.printed === got[best.at]?.printed;
    if (score < best.score || (score === best.score && isSameLineAgain)) return;
    best = { score, at, indexInBlock, block };
  }

  for (const block of blocks) {
    const ends = new Map(block.isOptional ? starts : []);
    const addEnd = (at: number, matched: number): void =>
      void ends.set(at, Math.max(matched, ends.get(at) ?? 0));
    for (const [start, matched] of starts) {
      const wrong = block.lines.findIndex(
        (line, index) => line !== asCompared(got[start + index], index)?.compared,
      );
      if (wrong === -1) addEnd(start + block.lines.length, matched + block.lines.length);
      else noteMismatch(matched + wrong, start + wrong, wrong, block);
    }
    // Iterating a Map also visits the entries that are added, so this skips several lines.
    for (const [at, matched] of ends) {
      if (got[at] && block.skips?.(got[at])) addEnd(at + 1, matched);
    }
    starts = ends;
  }
  if (starts.has(got.length)) return undefined;
  for (const [at, matched] of starts) noteMismatch(matched, at, 0);

  const { at, indexInBlock, block } = best;
  const lines = { expected: block?.lines[indexInBlock], got: asCompared(got[at], indexInBlock) };
  return { kind: 'wrong-output', before: got.slice(0, at), ...lines, at, block, indexInBlock };
}

export function compareOutput(
  printed: readonly string[],
  input: Input,
  hasCounts: boolean,
): Difference | undefined {
  const got = readResults(printed, hasCounts);
  const isIndented = hasIndentedRows(got);
  const required = expectedBlocks(input, isIndented, []);
  // Repeats are only tried if there are some. Otherwise a wrong list could be taken for a repeat of
  // an earlier one, and the report would point at the wrong line.
  const repeated = repeatedKeys(got, required);
  const keys = repeated.length > 1 ? EITHER_ORDER : repeated;
  const wrong = match(got, keys.length > 0 ? expectedBlocks(input, isIndented, keys) : required);
  if (!wrong || wrong.indexInBlock > 0 || wrong.block?.isOptional) return wrong;

  // A command's first line is wrong, or the output goes on too long. The cause may be a stray line.
  const withGaps = [ANY_LINES, ...required.flatMap((block) => [block, ANY_LINES])];
  if (wrong.got && !match(got, withGaps)) {
    // `repeatedKeys` can miss a repeat that is misprinted.
    const inRepeat = match(got, expectedBlocks(input, isIndented, EITHER_ORDER), true);
    if (inRepeat?.block?.isOptional && isMisprint(inRepeat.expected, inRepeat.got)) return inRepeat;
    return { ...wrong, expected: undefined, note: EXTRA_NOTE };
  }
  if (wrong.block?.kind !== 'count' || got[wrong.at]?.kind === 'count') return wrong;
  return { ...wrong, got: findUnreadCount(printed, got, wrong.at) ?? wrong.got, note: COUNT_NOTE };
}
