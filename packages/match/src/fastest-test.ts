import { checkString } from './arguments.js';
import type { Pattern } from './pattern.js';

/** From about here, one native comparison beats stepping through the characters. */
const SHORTEST_LITERAL = 6;
/** V8 copies a slice up to this long, which is cheap. It makes a longer one a view, which is not... */
const LONGEST_COPIED_SLICE = 12;
/** ...and only pays from about here. */
const SHORTEST_VIEWED_SLICE = 20;

/** The function that tests a text against this pattern, with a short cut for a long literal start. */
export function fastestTest(pattern: Pattern): (text: string) => boolean {
  const lead = leadingLiteral(pattern);
  if (lead.length < SHORTEST_LITERAL) {
    return (text) => {
      checkString('text', text);
      return pattern.matches(text, 0, 0);
    };
  }

  const literal = lead.length < SHORTEST_VIEWED_SLICE ? lead.slice(0, LONGEST_COPIED_SLICE) : lead;
  const { length } = literal;
  const first = literal.charCodeAt(0);
  return (text) => {
    checkString('text', text);
    return (
      text.length >= length &&
      text.charCodeAt(0) === first &&
      text.slice(0, length) === literal &&
      pattern.matches(text, length, length)
    );
  };
}

/** What the first steps spell, while each takes one UTF-16 unit that cannot be half of a pair. */
function leadingLiteral({ steps, length }: Pattern): string {
  const characters: string[] = [];
  for (const set of steps.slice(0, length)) {
    const code = set[0];
    if (code === undefined || code !== set.at(-1) || code >= 0xd800) break;
    characters.push(String.fromCharCode(code));
  }
  return characters.join('');
}
