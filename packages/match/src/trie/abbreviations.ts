// An abbreviated key is four characters of a key, packed into one small integer that sorts as the
// key does. Reading a key's string is usually a cache miss, so a bucket compares abbreviations
// first, and reads only the keys that they cannot decide.
import type { CodeSet } from '../code-set.js';
import { MISMATCH, type Pattern } from '../pattern.js';

export const ABBREVIATION_LENGTH = 4;
const BITS = 7;
/** Stands for NUL and for the end of the text. */
const LOWEST = 0;
/** Stands for DEL and for every character beyond ASCII. */
const HIGHEST = 0x7f;

/** Packs the characters of a text from `offset` on. */
export function abbreviate(text: string, offset: number): number {
  let packed = 0;
  for (let place = 0; place < ABBREVIATION_LENGTH && offset + place < text.length; place++) {
    const code = text.charCodeAt(offset + place);
    packed |= pack(code, place);
    if (isAmbiguous(code)) break;
  }
  return packed;
}

/** A lower bound on the abbreviations of the texts that match the steps from `step` on. */
export function lowestAbbreviation(steps: readonly CodeSet[], step: number): number {
  let packed = 0;
  for (let place = 0; place < ABBREVIATION_LENGTH && step + place < steps.length; place++) {
    const code = steps[step + place]![0] ?? HIGHEST;
    packed |= pack(code, place);
    if (isAmbiguous(code)) break;
  }
  return packed;
}

/** An upper bound on the abbreviations of the texts that match the steps from `step` on. */
export function highestAbbreviation(steps: readonly CodeSet[], step: number): number {
  let packed = 0;
  for (let place = 0; place < ABBREVIATION_LENGTH; place++) {
    const set = steps[step + place];
    packed |= pack(set ? (set[set.length - 1] ?? LOWEST) : HIGHEST, place);
  }
  return packed;
}

/**
 * Matches the steps from `step` on against an abbreviation's characters. Gives the first step that
 * is still untested, or `MISMATCH`.
 */
export function advanceOverAbbreviation(pattern: Pattern, packed: number, step: number): number {
  for (let place = 0; place < ABBREVIATION_LENGTH && step < pattern.stepsInTable; place++, step++) {
    const code = (packed >> shiftOf(place)) & HIGHEST;
    if (isAmbiguous(code)) break;
    if (!pattern.tableAccepts(step, code)) return MISMATCH;
  }
  return step;
}

function pack(code: number, place: number): number {
  return Math.max(LOWEST, Math.min(code, HIGHEST)) << shiftOf(place);
}

function shiftOf(place: number): number {
  return BITS * (ABBREVIATION_LENGTH - 1 - place);
}

/** Whether several characters pack to this value. An abbreviation ends there, padded with 0. */
function isAmbiguous(code: number): boolean {
  return code <= LOWEST || code >= HIGHEST;
}
