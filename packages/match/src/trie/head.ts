// A head is four characters of a key, packed into one small integer that sorts as the key does.
// Keys lie scattered over the heap, and reading one is a cache miss, so a bucket settles what it
// can from their heads.
import type { CodeSet } from '../code-set.js';
import { MISMATCH, type Pattern } from '../pattern.js';

export const HEAD_LENGTH = 4;
const BITS = 7;
/** Stands for NUL and for the end of the text. */
const LOWEST = 0;
/** Stands for DEL and for all beyond ASCII. */
const HIGHEST = 0x7f;

export function headOf(text: string, offset: number): number {
  let head = 0;
  for (let place = 0; place < HEAD_LENGTH && offset + place < text.length; place++) {
    const code = text.charCodeAt(offset + place);
    head |= pack(code, place);
    if (isAmbiguous(code)) break;
  }
  return head;
}

/** No text that matches the steps from `step` on has a lower head. */
export function lowestHead(steps: readonly CodeSet[], step: number): number {
  let head = 0;
  for (let place = 0; place < HEAD_LENGTH && step + place < steps.length; place++) {
    const code = steps[step + place]![0] ?? HIGHEST;
    head |= pack(code, place);
    if (isAmbiguous(code)) break;
  }
  return head;
}

/** No text that matches the steps from `step` on has a higher head. */
export function highestHead(steps: readonly CodeSet[], step: number): number {
  let head = 0;
  for (let place = 0; place < HEAD_LENGTH; place++) {
    const set = steps[step + place];
    head |= pack(set ? (set[set.length - 1] ?? LOWEST) : HIGHEST, place);
  }
  return head;
}

/** Runs the steps from `step` over as much as a head shows. Gives the next step, or `MISMATCH`. */
export function advanceOverHead(pattern: Pattern, head: number, step: number): number {
  for (let place = 0; place < HEAD_LENGTH && step < pattern.stepsInTable; place++, step++) {
    const code = (head >> shiftOf(place)) & HIGHEST;
    if (isAmbiguous(code)) break;
    if (!pattern.tableTakes(step, code)) return MISMATCH;
  }
  return step;
}

function pack(code: number, place: number): number {
  return Math.max(LOWEST, Math.min(code, HIGHEST)) << shiftOf(place);
}

function shiftOf(place: number): number {
  return BITS * (HEAD_LENGTH - 1 - place);
}

/** A head ends at such a character, and the places after it hold 0. */
function isAmbiguous(code: number): boolean {
  return code <= LOWEST || code >= HIGHEST;
}
