import { LIMITS, decodeText, describeLimit, quote } from '@linkworks/engine-kit';
import { PacmanError, check, makeError } from '../rules/errors.js';
import type { Position } from '../rules/grid.js';
import type { Level } from '../rules/level.js';
import { checkLimits } from '../rules/limits.js';
import { indentsOf } from './indentation.js';

/** A line of the file that is not blank. */
interface Row {
  readonly line: number;
  /** Without its trailing white space. */
  readonly text: string;
  /** Its length with that white space, which may be bare floor. */
  readonly paddedLength: number;
  /** The length of the longest blank line between the previous row and this one. */
  readonly gapLength: number;
  /** How many characters of indentation have been taken off its start. */
  readonly indent: number;
}

function refuse(problem: string, line?: number): never {
  const place = line === undefined ? 'it' : `line ${line}`;
  throw new PacmanError('INVALID_LAYOUT', `Invalid layout: ${place} ${problem}`);
}

/**
 * Reads a `.lay` file of UC Berkeley's Pacman projects: a line for each row, with `%` for a wall,
 * `.` a dot, `o` a power-up, `P` Pacman, `G` or `1` to `4` a ghost, and a space for bare floor.
 * Ghosts head up, and are numbered in reading order. O(length).
 *
 * The first row sets the width. A BOM, the kind of line ending, trailing spaces, blank lines, a
 * row with one wall too many and the indentation of a walled maze make no difference.
 *
 * @param input - The text, or the file's bytes in UTF-8 or UTF-16.
 * @throws `INVALID_LAYOUT` with the line and the cause, for an unknown character, a ragged row, or
 * anything but one Pacman. `LIMIT_EXCEEDED` above 64 MiB or a level's limits.
 * `INVALID_ARGUMENT` for anything but text or bytes.
 *
 * @example
 * ```ts
 * import { parseLayout } from '@linkworks/pacman/text';
 *
 * const level = parseLayout('%%%%%%\n%P.oG%\n%%%%%%\n');
 * console.log(level.floors); // => [ [ '%%%%%%', '% .o %', '%%%%%%' ] ]
 * console.log(level.ghosts); // => [ { floor: 0, row: 1, col: 4, heading: 'up' } ]
 * ```
 */
export function parseLayout(input: string | Uint8Array): Level {
  const rows = unindent(readRows(toText(input)));
  const texts = fitToWidth(rows);

  let pacman: Position | undefined;
  const ghosts: Level['ghosts'][number][] = [];
  texts.forEach((text, row) => {
    for (const { 0: symbol, index: col } of text.matchAll(/[PG1-4]/g)) {
      const { line, indent } = rows[row]!;
      if (symbol !== 'P') ghosts.push({ floor: 0, row, col, heading: 'up' });
      else if (pacman) refuse(`has a second Pacman "P" in column ${indent + col + 1}`, line);
      else pacman = { floor: 0, row, col };
    }
    checkLimits('The layout', { ghosts: ghosts.length });
  });
  return {
    floors: [texts.map((text) => text.replace(/[PG1-4]/g, ' '))],
    pacman: pacman ?? refuse('has no Pacman "P"'),
    ghosts,
  };
}

function toText(input: string | Uint8Array): string {
  const source = ArrayBuffer.isView(input) ? input : check.string(input, 'layout');
  if (source.length > LIMITS.importBytes) {
    const limit = describeLimit(LIMITS.importBytes, 'bytes');
    throw new PacmanError('LIMIT_EXCEEDED', `The layout is over the limit of ${limit}`);
  }
  const text = typeof source === 'string' ? source : decodeText(source, makeError);
  return (text ?? refuse('is neither UTF-8 nor UTF-16 text')).replace(/^\uFEFF/, '');
}

/** Splits lazily, so that millions of blank lines take no memory. */
function* linesOf(text: string): Generator<string> {
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== '\n' && text[at] !== '\r') continue;
    yield text.slice(start, at);
    if (text[at] === '\r' && text[at + 1] === '\n') at++;
    start = at + 1;
  }
  yield text.slice(start);
}

function readRows(layout: string): Row[] {
  const isTeamMaze = !layout.includes('P') && /[1-6]/.test(layout);
  const rows: Row[] = [];
  let line = 0;
  let gapLength = 0;
  for (const padded of linesOf(layout)) {
    line++;
    const text = padded.trimEnd();
    if (text === '') {
      gapLength = Math.max(gapLength, padded.length);
      continue;
    }
    const lead = text.search(/[^ \t]/);
    const stray = /[^%.oPG1-4 ]/u.exec(text.slice(lead));
    if (stray && !(isTeamMaze && /[56]/.test(stray[0]))) {
      const hint =
        stray[0] === '\0' || stray[0] === '\uFFFD'
          ? "pass the file's bytes, since it seems not to be UTF-8"
          : 'expected one of % . o P G 1 2 3 4 or a space';
      refuse(`has ${quote(stray[0])} in column ${lead + stray.index + 1}; ${hint}`, line);
    }
    rows.push({ line, text, paddedLength: padded.length, gapLength, indent: 0 });
    checkLimits('The layout', { rows: rows.length });
    gapLength = 0;
  }
  if (rows.length === 0) refuse('is empty');
  if (isTeamMaze) {
    const extras = /[56]/.test(layout) ? ', and any other 5 or 6 to "G"' : '';
    refuse(`has no Pacman, and seems to be a team maze; change one digit to "P"${extras}`);
  }
  return rows;
}

function unindent(rows: readonly Row[]): Row[] {
  const indents = indentsOf(rows.map(({ text }) => text));
  return rows.map((row, n) => {
    const indent = indents[n]!;
    const text = row.text.slice(indent);
    if (text.includes('\t')) refuse('starts with a tab, which is no tile; unindent it', row.line);
    return { ...row, text, paddedLength: row.paddedLength - indent, indent };
  });
}

/** Pads or cuts each row to the first row's width. It refuses a row if that could change the maze. */
function fitToWidth(rows: readonly Row[]): string[] {
  const first = rows[0]!;
  const width = first.text.length;
  checkLimits('The layout', { columns: width });
  if (rows.filter(({ text }) => text.length > width).length > rows.length / 2) {
    refuse(`sets the width at ${width}, but most rows are longer`, first.line);
  }
  const isWalledIn = rows.every(({ text }) => text.startsWith('%'));

  return rows.map(({ line, text, paddedLength, gapLength }, index) => {
    if (index > 0 && gapLength >= width && !isWalledIn) {
      refuse(
        'follows a line of spaces, which could be bare floor or blank; empty or fill it',
        line,
      );
    }
    // One extra wall is cut off, unless the row starts with a space: it may be indented instead.
    const isTooLong = text.length > width && (text.slice(width) !== '%' || text.startsWith(' '));
    // A short row that starts with a space is a tunnel, whose trailing spaces an editor has trimmed.
    const isTooShort = paddedLength < width && !text.startsWith(' ');
    if (isTooLong || isTooShort) {
      const hint = text.startsWith(' ') ? '; is it indented?' : '';
      refuse(`has ${text.length} tiles, but the first row has ${width}${hint}`, line);
    }
    return text.slice(0, width).padEnd(width);
  });
}
