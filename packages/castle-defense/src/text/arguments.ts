// Arguments are read as C's sscanf reads them: from the second character on, split at ASCII white
// space, which only a word needs after it. Whatever follows the last one is ignored.
const SPACE = '[ \\t-\\r]';
const WORD = '([^ \\t-\\r]+)[ \\t-\\r]';
const LETTER = '([^ \\t-\\r])';
const NUMBER = '([+-]?\\d+)(?!\\d)';

/** Gives the command and its arguments as they were typed, unless one is missing or unreadable. */
type Reader<Parts extends string[]> = (
  line: string,
) => [command: string, ...{ [Index in keyof Parts]: string }] | null;

function reader<Parts extends string[]>(...parts: Parts): Reader<Parts> {
  const pattern = new RegExp(['^.', ...parts].join(`${SPACE}*`), 'u');
  return (line) => pattern.exec(line) as ReturnType<Reader<Parts>>;
}

export const readEnemy = /* @__PURE__ */ reader(WORD, WORD, NUMBER);
export const readTower = /* @__PURE__ */ reader(WORD, WORD, NUMBER, NUMBER);
export const readBuff = /* @__PURE__ */ reader(WORD, LETTER, NUMBER);
export const readEffect = /* @__PURE__ */ reader(WORD, LETTER);

/**
 * A copy of a name that is to be kept. V8 makes a slice of 13 units or more a view of the whole
 * chunk of input that it was cut from, so memory would grow with the length of the input.
 */
export function detach(name: string): string {
  return name.length < 13 ? name : ` ${name}`.slice(1);
}
