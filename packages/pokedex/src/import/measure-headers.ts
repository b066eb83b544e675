// What a header such as `Height (cm)` or `weightkg` says about its column.
import { unitSpelled, type Quantity, type Unit } from './units.js';
import { wordsOfHeader } from './words.js';

const PREFIX = /^(pokemon|poke|pkmn|base|avg|average) ?/;
const STATISTIC = /^(base|avg|average|(min|max)(imum)?)$/;
const STEMS = {
  height: /^(height|ht\b|taille|altura|altezza|gro(ß|ss|ess)e) ?/,
  weight: /^(weight|wt\b|mass\b|poids|peso|gewicht) ?/,
};

/** What follows the word for the quantity, or `undefined` if the header has no such word. */
function suffixOf({ field }: Quantity, header: string): string | undefined {
  const text = wordsOfHeader(header).join(' ').replace(PREFIX, '');
  return STEMS[field].test(text) ? text.replace(STEMS[field], '') : undefined;
}

/** It is `'unknown'` for a header that seems to give a unit, but not exactly one of ours. */
export function unitInHeader(quantity: Quantity, header: string): Unit | 'unknown' | undefined {
  const suffix =
    suffixOf(quantity, header) ??
    wordsOfHeader(header.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).join(' ');
  // Before another word, `in` is no inch.
  const words = suffix.replace(/\b(in(?!ch)|en) ?(?=\w)/g, '').split(' ');
  const [unit, other] = new Set(words.flatMap((word) => unitSpelled(quantity, word) ?? []));
  // `Weight (0.1 kg)` is not in kilograms, and under `Height (ft, in)`, 2.04 may stand for 2'04".
  if (unit) return other || /\d/.test(suffix) ? 'unknown' : unit;
  return /[([]/.test(header) || /^in |^(us|imperial|(ft|feet)(and)?in(ches)?)$/.test(suffix)
    ? 'unknown'
    : undefined;
}

/** The order of preference is metric, no unit, imperial, an unknown unit, and last a statistic. */
export function measureRank(quantity: Quantity, header: string): number | undefined {
  const suffix = suffixOf(quantity, header);
  if (suffix === undefined) return undefined;
  if (wordsOfHeader(header).some((word) => STATISTIC.test(word))) return 5;
  const unit = unitInHeader(quantity, header);
  if (unit === undefined) return /^(metric|si|eu)?$/.test(suffix) ? 2 : undefined;
  if (unit === 'unknown') return 4;
  if (unit.isImperial) return 3;
  return unit.size === 1 ? 0 : 1;
}
