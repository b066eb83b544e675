// A trie that never burst, or a search that read every key, would still give the right answers.
// These tests count the work done, to hold the index to the costs that it promises.
import { expect, test, vi } from 'vitest';
import { readSettings } from '../src/options.js';
import { Pattern } from '../src/pattern.js';
import { FilteringLister, Lister } from '../src/trie/collectors.js';
import { emptyTrie, insert, remove } from '../src/trie/edit.js';
import { Heap } from '../src/trie/heap.js';
import type { Branch, TrieNode } from '../src/trie/nodes.js';
import { searchByRank } from '../src/trie/ranked-search.js';
import { walk } from '../src/trie/search.js';

function trieOf(keys: string[], rank?: (item: number) => number) {
  const root = emptyTrie<number>();
  keys.forEach((key, item) => insert(root, key, item, rank?.(item)));
  return root;
}

function countNodes(node: TrieNode<number>): number {
  return node.kind === 'branch' ? node.children.reduce((sum, n) => sum + countNodes(n), 1) : 1;
}

const serials = Array.from({ length: 10_000 }, (_, i) => String(i).padStart(4, '0'));
const serialTrie = trieOf(serials);

test('many keys share each node, even when every key starts differently', () => {
  const keys = Array.from({ length: 2000 }, (_, i) => String.fromCodePoint(0x9000 - i));
  expect(countNodes(trieOf(keys))).toBeLessThan(keys.length / 20);
});

test('deleting frees the nodes', () => {
  const root = trieOf(serials);
  serials.forEach((key, item) => remove(root, key, item));
  expect(countNodes(root)).toBeLessThanOrEqual(countNodes(emptyTrie()));
});

test.each([
  ['1234', false, Infinity, 1],
  ['[19]2[38]4', false, Infinity, 4],
  ['[19]2[38]4', true, Infinity, 4],
  ['12', false, Infinity, 100],
  ['[0-9][0-9][0-9]7', true, 3, 3],
])('a search for %s (whole %s, limit %s) skips the rest', (source, whole, limit, results) => {
  const pattern = new Pattern(source, readSettings({ whole }));
  const [reads, branches] = [vi.spyOn(pattern, 'matches'), vi.spyOn(pattern, 'advance')];
  expect(walk(serialTrie, pattern, new Lister<number>(limit)).items).toHaveLength(results);
  expect(reads.mock.calls.length).toBeLessThanOrEqual(whole ? 10 : 0);
  expect(branches.mock.calls.length).toBeLessThanOrEqual(2);
});

test.each([
  ['12*7', Infinity, 10, 100],
  ['*7', 2, 2, 18],
])(
  'a search for %s (limit %s) tests only the keys that it must',
  (source, limit, results, keys) => {
    const pattern = new Pattern(source, readSettings({ syntax: 'glob', whole: true }));
    const reads = vi.spyOn(pattern, 'endOfMatch');
    const { items } = walk(serialTrie, pattern, new FilteringLister<number>(pattern, limit));
    expect(items.size).toBe(results);
    expect(reads.mock.calls.length).toBeLessThanOrEqual(keys);
  },
);

const scattered = (item: number) => (item * 7919) % 10_000;

test.each<[string, string[], (item: number) => number]>([
  ['scattered ranks', serials, scattered],
  ['ranks that rise with the key', serials, (item) => item],
  ['equal ranks', serials, () => 1],
  ['one key', serials.map(() => '0'), scattered],
  ['one key and equal ranks', serials.map(() => '0'), () => 1],
])('the best ten take little work with %s, also after the best are deleted', (_, keys, rank) => {
  const root = trieOf(keys, rank);
  const best = [...keys.keys()].sort((a, b) => rank(b) - rank(a));
  for (const item of best.splice(0, 1000)) remove(root, keys[item]!, item);

  for (const source of ['', '[0-9]']) {
    const pattern = new Pattern(source, readSettings(undefined));
    const reads = vi.spyOn(pattern, 'matchesAfterStars');
    const queued = vi.spyOn(Heap.prototype, 'push');
    expect(searchByRank(root, pattern, 10)).toEqual(best.slice(0, 10));
    const work = reads.mock.calls.length + queued.mock.calls.length;
    queued.mockRestore();
    expect(work).toBeLessThan(best.length / 5);
  }
});

test('deleted items of high rank add no work to later searches', () => {
  const pattern = new Pattern('', readSettings(undefined));
  const nodesQueued = (root: Branch<number>) => {
    const queued = vi.spyOn(Heap.prototype, 'push');
    searchByRank(root, pattern, 1);
    const count = queued.mock.calls.length;
    queued.mockRestore();
    return count;
  };
  const root = trieOf(serials, () => 0);
  const before = nodesQueued(root);
  for (const digit of '0123456789') {
    insert(root, `${digit}5`, -1, 1);
    remove(root, `${digit}5`, -1);
  }
  expect(nodesQueued(root)).toBeLessThanOrEqual(before);
});
