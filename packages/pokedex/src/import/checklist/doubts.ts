// The one policy for whatever is not understood in a checklist. Checks only return their doubts.
import { PokedexError } from '../../rules/errors.js';
import { theColumnsOption } from '../table/options.js';
import { leftOut, type ImportWarning, type ImportWarningCode } from '../table/warnings.js';

/**
 * A doubt concerns one `row`, or is `unfamiliar` and probably harmless, or makes the file `unclear`.
 * The `text` of an unfamiliar one is what the reader assumes.
 */
export type Doubt =
  | { kind: 'row'; text: string; code: ImportWarningCode; row: number }
  | { kind: 'unfamiliar' | 'unclear'; text: string; advice: string }
  | undefined;

export const unfamiliar = (text: string, advice: string): Doubt => ({
  kind: 'unfamiliar',
  text,
  advice,
});

export const unclear = (text: string, advice: string): Doubt => ({ kind: 'unclear', text, advice });

export const refusal = (problem: string, advice: string): PokedexError =>
  new PokedexError('AMBIGUOUS_FILE', `${problem}. ${advice}`);

export const EXPLAIN_THE_MARKS =
  'Say what the marks mean with the isFound option (--caught VALUE or --not-caught VALUE; ' +
  '--not-caught= takes any filled cell for caught)';

export const OR_ALL_CAUGHT = `. If every row is caught, say so with ${/* @__PURE__ */ theColumnsOption('found', '')}`;

/** Makes each doubt a warning, a guess or a refusal. */
export function settle(doubts: readonly Doubt[], isStrict = false): [ImportWarning[], string[]] {
  const [warnings, guesses]: [ImportWarning[], string[]] = [[], []];
  // These come first, as settling a guess would not make such a file readable.
  for (const doubt of doubts)
    if (doubt?.kind === 'unclear') throw refusal(doubt.text, doubt.advice);
  for (const doubt of doubts.filter((one) => one !== undefined)) {
    if (doubt.kind === 'row') warnings.push(leftOut(doubt.code, doubt.row, doubt.text));
    else if (isStrict) throw refusal(`It is only a guess that ${doubt.text}`, doubt.advice);
    else guesses.push(`guessed that ${doubt.text}. ${doubt.advice}`);
  }
  return [warnings, guesses];
}
