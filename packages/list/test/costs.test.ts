// The promised costs, counted in steps rather than timed.
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { Bookmarks } from '../src/bookmarks.js';
import { KeyedList, LinkedList } from '../src/index.js';
import { Node, createOwner } from '../src/node.js';
import { join, rootOf } from '../src/union-find.js';
import { identity } from './helpers.js';

const upTo = (length) => Array.from({ length }, (_, index) => index);

function countCalls(spies, action) {
  for (const spy of spies) spy.mockClear();
  action();
  return spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
}

afterEach(() => vi.restoreAllMocks());

test('nodeAt walks from the nearer end', () => {
  const list = new LinkedList(upTo(100));
  const links = ['next', 'previous'].map((link) => vi.spyOn(Node.prototype, link, 'get'));
  const steps = [3, 49, 50, 96].map((index) => countCalls(links, () => list.nodeAt(index)));
  expect(steps).toEqual([3, 49, 49, 3]);
});

test.each([2, 96])('splitAfter at %i of 100 gives a new owner to the shorter side', (index) => {
  const list = new LinkedList(upTo(100));
  const setOwner = vi.spyOn(Node, 'setOwner');
  expect(countCalls([setOwner], () => list.splitAfter(list.nodeAt(index)))).toBe(3);
});

test.each([
  ['each to the next', (owners) => owners.reduce((all, owner) => join(owner, all))],
  ['each to the first', (owners) => owners.reduce((all, owner) => join(all, owner))],
  ['in pairs', joinInPairs],
])('64 owners joined %s stay within log2 steps of their root', (_, joinAll) => {
  const owners = upTo(64).map(createOwner);
  const root = joinAll(owners);
  const depthOf = ({ parent }) => (parent ? 1 + depthOf(parent) : 0);
  expect(owners.every((owner) => rootOf(owner) === root)).toBe(true);
  expect(Math.max(...owners.map(depthOf))).toBeLessThanOrEqual(6);
});

function joinInPairs(owners) {
  const half = owners.length / 2;
  if (half < 1) return owners[0];
  return join(joinInPairs(owners.slice(0, half)), joinInPairs(owners.slice(half)));
}

test('bookmarks leave no record on the nodes that they have passed, or once dropped', () => {
  const bookmarks = new Bookmarks();
  function recordedNodes() {
    const nodes = [];
    bookmarks.moveAll(undefined, (node) => nodes.push(node));
    return nodes;
  }
  const walkers = upTo(3).map(() => ({ node: 0, group: undefined }));
  for (let step = 0; step < 5; step++) for (const each of walkers) bookmarks.use(each).node++;
  expect(new Set(recordedNodes())).toEqual(new Set([5]));
  for (const each of walkers) bookmarks.drop(each);
  expect(recordedNodes()).toEqual([]);
});

test('a KeyedList does not keep a deleted object key alive', async () => {
  const list = new KeyedList(identity, upTo(100));
  const deleted = new WeakRef(list.push({}).value);
  list.pop();
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect([deleted.deref(), list.size]).toEqual([undefined, 100]);
});
