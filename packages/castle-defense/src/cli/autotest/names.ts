import type { Random } from '@linkworks/engine-kit/autotest';

/** Few, so that prefixes and classes collide. In code-point order. */
const LETTERS = '1AB_abcd';
/** What the C program's buffers hold. */
const LONGEST_NAME = 63;

/** Gives a function that makes a new name on each call. */
export function nameMaker(random: Random): () => string {
  const used = new Set<string>();
  const letter = (): string => random.pick(random.oneIn(4) ? LETTERS : 'abc');
  return () => {
    const length = random.oneIn(60) ? random.pick([32, 41, LONGEST_NAME]) : random.between(1, 3);
    let name = Array.from({ length }, letter).join('');
    while (used.has(name)) name += letter();
    used.add(name);
    return name;
  };
}

/** A class that may or may not hold `letter`. Its ranges often end on it, and may run backwards. */
function classAround(random: Random, letter: string): string {
  const other = (): string => random.pick(LETTERS);
  const member = (): string =>
    random.pick([
      letter,
      other(),
      `${letter}-${other()}`,
      `${other()}-${letter}`,
      `${other()}-${other()}`,
    ]);
  return random.oneIn(12) ? '[]' : `[${random.several(1, 2, member).join('')}]`;
}

/** A search term that matches `name`, or nearly does. */
export function termNear(random: Random, name: string): string {
  const letters = random.oneIn(8) ? name + random.pick(LETTERS) : name;
  return Array.from(letters.slice(0, random.between(1, 4)), (letter) =>
    random.oneIn(2) ? letter : classAround(random, letter),
  ).join('');
}
