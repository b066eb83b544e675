import type { Input } from '@linkworks/engine-kit/autotest';

const TERM = /(?<=^[bf] )\S+/;
/** A class, and then a range or a character. */
const TERM_PARTS = [/\[.*?\]/g, /\w-\w|\w/g];
/** A land, the names after `e` or `t`, or the term after `b` or `f`. */
const NAME_OR_TERM = /(?<=^|^[etbf] |^[et] \S+ )\S+/g;
/** A word's first character or class, if more follows it. */
const FIRST_ITEM = /^(?!Castle$|Lair$)(?:\w|\[[^\]]*\])(?=.)/;

/** The input without a part of a search term, or without a tower that others are built after. */
export function* simplify(input: Input): Generator<Input> {
  for (const [at, line] of input.entries()) {
    const [, previous, tower] = /^(t \S+ )(\S+)/.exec(line) ?? [];
    if (tower) yield input.toSpliced(at, 1).map((rest) => rest.replace(`t ${tower} `, previous!));
    const term = TERM.exec(line)?.[0] ?? '';
    for (const part of TERM_PARTS.flatMap((pattern) => [...term.matchAll(pattern)])) {
      const shorter = term.slice(0, part.index) + term.slice(part.index + part[0].length);
      if (shorter !== '') yield input.with(at, line.replace(TERM, shorter));
    }
  }
  // A term matches from the start of a name, so its first item can only go along with the name's.
  yield input.map((line) => line.replace(NAME_OR_TERM, (word) => word.replace(FIRST_ITEM, '')));
}
