import { HEIGHT, WEIGHT, unitSpelled, type Quantity, type Unit } from './units.js';
import { CHECKLIST_WORDS, HEADERS, MEASURE_HEADERS, type Phrase, type Role } from './vocabulary.js';
import { LONGEST_WORD, anyOf, listed, wordsOf, wordsOfHeader } from './words.js';

export interface Meaning {
  readonly role: Role;
  /** Among columns for one role, the lowest rank wins. */
  readonly rank: number;
}

/** The rank of a column that is known by its place, and not by its header. */
export const LAST_RESORT = 100;

function patternOf(phrase: Phrase): RegExp {
  const parts = phrase.map((part) =>
    typeof part === 'string' ? anyOf(part) : `${anyOf(part[0])}?`,
  );
  return new RegExp(`^${parts.join('')}$`);
}

const USUAL_HEADERS = /* @__PURE__ */ HEADERS.map(([role, rank, ...phrase]) => ({
  meaning: { role, rank },
  pattern: patternOf(phrase),
}));

const keyOf = (header: string): string => wordsOfHeader(header).join('');

/** What a header usually means. An index column's header, such as `X` or `Unnamed: 0`, means nothing. */
export function meaningOf(header: string): Meaning | undefined {
  const key = keyOf(header);
  const usual = USUAL_HEADERS.find(({ pattern }) => pattern.test(key));
  if (usual) return usual.meaning;
  for (const quantity of [HEIGHT, WEIGHT]) {
    const rank = measureRank(quantity, header);
    if (rank !== undefined) return { role: quantity.field, rank };
  }
  return undefined;
}

/** Whether a header is the one that the caller wrote, give or take case and spacing. */
export function isHeader(header: string, written: string): boolean {
  return header === written || (keyOf(header) !== '' && keyOf(header) === keyOf(written));
}

const NEGATIVE = /* @__PURE__ */ (() => {
  const { negative, beforeToCatch, toCatch } = CHECKLIST_WORDS;
  const phrase = `${anyOf(beforeToCatch)} ?${anyOf(toCatch)}(?! (th)?em\\b)`;
  return new RegExp(`\\b(${anyOf(negative)}|${phrase}|un(seen|ticked|checked))\\b`);
})();

/** Whether a header or a heading means "not caught", as `Missing`, `Unowned` and `To catch` do. */
export function meansNotCaught(text: string): boolean {
  const words = wordsOf(
    text
      .slice(0, LONGEST_WORD)
      // `isMissing` is two words, but collectors write `MissingNo` for a glitch of the first games.
      .replace(/(?<=[a-z])(?=[A-Z])(?!No\b)/g, ' ')
      .replace(/['’]/g, ''),
  ).join(' ');
  const isNegated = ([, word]: RegExpMatchArray): boolean => meansCaught(word!);
  return NEGATIVE.test(words) || [...words.matchAll(/\b(?:un|not|non?) ?(\w+)/g)].some(isNegated);
}

/** Whether a word means "caught", as `owned` and `have` do. */
export const meansCaught = (word: string): boolean => meaningOf(word)?.role === 'found';

const DATE_CAUGHT = /* @__PURE__ */ (() => {
  const { date, capture } = CHECKLIST_WORDS;
  return [patternOf([date, ['of de di'], capture]), patternOf([capture, date])];
})();

/** Such as `Date caught` and `Caught on`. */
export const meansDateCaught = (header: string): boolean =>
  DATE_CAUGHT.some((pattern) => pattern.test(keyOf(header)));

function measurePattern(field: Quantity['field']): RegExp {
  const { names, whole } = MEASURE_HEADERS[field];
  const prefix = anyOf(MEASURE_HEADERS.prefixes);
  return new RegExp(`^(?:${prefix} ?)?(?:${anyOf(names)}|${anyOf(whole)}\\b) ?(.*)`);
}

const MEASURE_PATTERNS = {
  height: /* @__PURE__ */ measurePattern('height'),
  weight: /* @__PURE__ */ measurePattern('weight'),
};

/** What follows the word for the quantity, or `undefined` if the header has no such word. */
const suffixOf = ({ field }: Quantity, header: string): string | undefined =>
  MEASURE_PATTERNS[field].exec(wordsOfHeader(header).join(' '))?.[1];

/** The unit in a header such as `Height (cm)`. It is `'unknown'` for a strange unit, or several. */
export function unitInHeader(quantity: Quantity, header: string): Unit | 'unknown' | undefined {
  const suffix =
    suffixOf(quantity, header) ??
    wordsOfHeader(header.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).join(' ');
  // In `Height in cm`, the `in` does not mean inches.
  const words = suffix.replace(/\b(in(?!ch)|en) ?(?=\w)/g, '').split(' ');
  const [unit, other] = new Set(words.flatMap((word) => unitSpelled(quantity, word) ?? []));
  // `Weight (0.1 kg)` is not in kilograms, and under `Height (ft, in)`, 2.04 may stand for 2'04".
  if (unit) return other || /\d/.test(suffix) ? 'unknown' : unit;
  const isOther =
    listed(MEASURE_HEADERS.notMetric).has(suffix) || /^in |^(ft|feet)(and)?in(ches)?$/.test(suffix);
  return isOther || /[([]/.test(header) ? 'unknown' : undefined;
}

/** The order of preference is metric, no unit, imperial, an unknown unit, and last a statistic. */
function measureRank(quantity: Quantity, header: string): number | undefined {
  const suffix = suffixOf(quantity, header);
  if (suffix === undefined) return undefined;
  if (wordsOfHeader(header).some((word) => listed(MEASURE_HEADERS.statistics).has(word))) return 5;
  const unit = unitInHeader(quantity, header);
  if (unit === undefined)
    return !suffix || listed(MEASURE_HEADERS.metric).has(suffix) ? 2 : undefined;
  if (unit === 'unknown') return 4;
  if (unit.isImperial) return 3;
  return unit.size === 1 ? 0 : 1;
}
