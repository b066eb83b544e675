// Console scripts for timing the whole process.
import { Random } from '@linkworks/tooling/bench';

/** Padded, so that the order of creation is the order of names. */
export const nameOf = (prefix: string, index: number): string =>
  prefix + String(index).padStart(7 - prefix.length, '0');

export const namesOf = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => nameOf(prefix, index));

/** 1,000 locations and 10,000 enemies, for 1,000 rounds. Nobody dies, so the realm stays busy. */
export function ticksScript(): string {
  const random = new Random(1);
  const [lands, towers] = [namesOf('L', 499), namesOf('T', 499)];
  const places = [...lands, ...towers, 'Lair'];
  return [
    ...lands,
    '',
    ...towers.map((tower, i) => `t ${lands[i]!} ${tower} ${random.between(1, 3)} 5000`),
    ...namesOf('E', 10_000).map(
      (e) => `e ${random.pick(places)} ${e} ${random.between(2000, 2999)}`,
    ),
    `${'n\nd\n'.repeat(1000)}p\nq\n`,
  ].join('\n');
}

/** 100,000 locations, then 100,000 enemies, each placed by the name of its location. */
export function buildScript(): string {
  const random = new Random(1);
  const lands = namesOf('L', 99_998);
  return [
    ...lands,
    '',
    ...namesOf('E', 100_000).map((e) => `e ${random.pick(lands)} ${e} ${random.between(1, 100)}`),
    'q\n',
  ].join('\n');
}
