// These modules exist only for speed, so no answer of the public API shows whether they work.
import { expect, test, vi } from 'vitest';
import { ChurnMap } from '../src/churn-map.js';
import { fastestTest } from '../src/fastest-test.js';
import { MISMATCH, Pattern } from '../src/pattern.js';
import { advanceOverHead, headOf, highestHead, lowestHead } from '../src/trie/head.js';

const parse = (source: string) => new Pattern(source, false, false);

test.each([
  [5, 0],
  [6, 6],
  [19, 12],
  [20, 20],
])('of a literal start of %i characters, %i are compared at once', (length, skipped) => {
  const pattern = parse(`${'a'.repeat(length)}[xy]`);
  const matches = vi.spyOn(pattern, 'matches');
  const text = `${'a'.repeat(length)}x`;
  expect(fastestTest(pattern)(text)).toBe(true);
  expect(matches.mock.calls).toEqual([[text, skipped, skipped]]);
});

test('the bounds on heads are as tight as the pattern allows', () => {
  const { steps } = parse('_[b-d]x[mp]yz');
  expect(lowestHead(steps, 1)).toBe(headOf('bxmy', 0));
  expect(highestHead(steps, 1)).toBe(headOf('dxpy', 0));
  expect(lowestHead(steps, 4)).toBe(headOf('yz', 0));
});

test('a head shows four ASCII characters, and nothing from the first other one on', () => {
  const advance = (key: string) => advanceOverHead(parse('abcdef'), headOf(key, 0), 0);
  expect(['abcdx', 'abcx', 'abéx', 'a'].map(advance)).toEqual([4, MISMATCH, 2, 1]);
});

test('an entry that comes and goes never touches a large table', () => {
  const map = new ChurnMap<number, string>();
  for (let key = 0; key < 1000; key++) map.add(key, 'stays');

  const deletions = vi.spyOn(Map.prototype, 'delete');
  map.add(-1, 'goes');
  map.add(-2, 'stays');
  map.delete(-1);
  const sizes = deletions.mock.contexts.map((table) => (table as Map<number, string>).size);
  deletions.mockRestore();

  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThan(256);
});
