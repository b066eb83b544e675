// The assignment gives no menu, no prompts and no wording for the count, so what it does give is
// picked out of whatever else a program prints. Any of it may follow a prompt on the same line.

const ENTRY_OR_CHAIN = /(?:^ *|--> | {4})?#-?\d+[: ].*/;
const DETAILS = /id\W{0,3}\d+(?:\n(?:name|height|weight|type)\b.*){1,4}/;
const EMPTY_LIST = /No Pokemon in list.*/;
const SHOWN = new RegExp(`(${ENTRY_OR_CHAIN.source}|${DETAILS.source}|${EMPTY_LIST.source})`, 'im');

const PROMPTS_AND_HINTS = /^.*[:?>]|\([^()]*\)/g;

/** Both dialects come out alike: `--` for a blank, and a weight with one decimal. */
const inOneDialect = (text: string): string =>
  text.replace(/: —$/gm, ': --').replace(/^(Weight: \d+\.\d)0kg$/gm, '$1kg');

/** The lists, details and evolutions of an output. */
export function shownEntries(output: string): string {
  return inOneDialect(
    output
      .split(SHOWN)
      .filter((_, index) => index % 2 === 1)
      .join('\n'),
  );
}

/** {@link shownEntries}, and in their places the counts: numbers on any other line but a menu's. */
export function shownEntriesAndCounts(output: string): string {
  const [opening = '', ...pieces] = output.split(SHOWN);
  const menu = new Set(opening.split('\n'));
  const countsIn = (text: string): string[] =>
    text
      .split('\n')
      .filter((line) => !menu.has(line))
      .flatMap((line) => /-?\b\d+\b/.exec(line.replace(PROMPTS_AND_HINTS, '')) ?? [])
      .map((count) => `Count: ${Number(count)}`);
  const lines = pieces.flatMap((piece, index) => (index % 2 === 0 ? piece : countsIn(piece)));
  return inOneDialect(lines.join('\n'));
}
