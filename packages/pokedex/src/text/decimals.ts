/** From here up, `toFixed` writes an exponent. Every such double is an integer. */
const EXPONENT_THRESHOLD = 1e21;

/** C's `%.Nf` for a finite number from 0 up: the exact value, with a tie going to the even digit. */
export function toDecimals(value: number, places: number): string {
  if (value >= EXPONENT_THRESHOLD) return `${BigInt(value)}.${'0'.repeat(places)}`;
  // `toFixed` is exact too, but rounds ties up. The only ties that a double can hold are the odd
  // multiples of 2^-(places + 1), and one more place writes those out in full.
  const isTie = (value * 2 ** (places + 1)) % 2 === 1;
  const roundedDown = value.toFixed(places + 1).slice(0, -1);
  return isTie && Number(roundedDown.at(-1)) % 2 === 0 ? roundedDown : value.toFixed(places);
}
