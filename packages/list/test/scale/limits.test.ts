import { runCapped } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

const PRELUDE = `
  import { KeyedList, LinkedList } from '@linkworks/list';
  const N = 10_000_000;
  function* upTo(count) { for (let value = 0; value < count; value++) yield value; }
  const heapMiB = () => (gc(), process.memoryUsage().heapUsed / 2 ** 20);
  const report = (...answers) => console.log(JSON.stringify(answers));`;

const run = (code, heapMiB) => JSON.parse(runCapped(PRELUDE + code, { heapMiB }));

test('a LinkedList of 10 million items is read, reordered and emptied', () => {
  const answers = run(
    `const list = new LinkedList(upTo(N));
    const cursor = list.cursor(list.tail);
    const read = [list.at(N / 2), list.indexOf(N - 1), list.reduceRight((a, b) => a + b)];
    list.reverse().sort((a, b) => a - b);
    const rest = list.splitAfter(list.nodeAt(N / 2));
    rest.merge(list, (a, b) => a - b);
    list.takeAll(rest);
    const inOrder = list.toArray().every((value, index) => value === index);
    const removed = list.removeWhere((value) => value % 2);
    list.clear();
    report(...read, inOrder, removed, list.size, cursor.node === undefined);`,
    2048,
  );
  expect(answers).toEqual([5e6, 9_999_999, 49_999_995e6, true, 5e6, 0, true]);
});

test('a KeyedList holds 10 million items', () => {
  const answers = run(
    `const list = new KeyedList((value) => value, upTo(N));
    list.moveToFront(N - 1);
    report(list.size, list.shift(), list.has(N - 1), list.cursor(N / 2).node.next.value);`,
    2048,
  );
  expect(answers).toEqual([1e7, 9_999_999, false, 5_000_001]);
});

test.each([
  ['a handle popped before all the others', 'kept = list.tail; while (list.size) list.pop();'],
  [
    'a handle removed in a loop',
    'kept = list.tail; for (const _ of list) list.pop(); list.clear();',
  ],
  ['a handle of a cleared list', 'kept = list.head; list.clear();'],
  ['a loop left open', 'kept = list.nodesReversed(); kept.next(); while (list.size) list.pop();'],
  [
    'a cursor on every node',
    'for (const node of list.nodes()) kept = list.cursor(node); list.clear();',
  ],
  [
    'abandoned cursors',
    'list.clear(); for (const _ of upTo(5e5)) { list.push(0); list.cursor(); list.pop(); }',
  ],
  [
    'abandoned loops',
    'list.clear(); list.push(0); for (const _ of upTo(5e5)) list.values().next();',
  ],
  [
    'deleted keys',
    'list.clear(); kept = new KeyedList(String); for (const key of upTo(5e5)) { kept.push(key); kept.pop(); }',
  ],
  [
    'keys deleted soon after they were added',
    'list.clear(); kept = new KeyedList(String, upTo(100)); for (const key of upTo(5e5)) { kept.push(-1 - key); kept.pop(); }',
  ],
])('no memory is held by %s', (_, code) => {
  const [grownMiB] = run(
    `const before = heapMiB();
    const list = new LinkedList(upTo(5e5));
    let kept;
    (() => { ${code} })();
    report(heapMiB() - before, list.size, typeof kept);`,
    256,
  );
  expect(grownMiB).toBeLessThan(2);
});

test('abandoned cursors do not multiply the work of an edit', () => {
  const answers = run(
    `const list = new LinkedList(upTo(2e5));
    const cursors = Array.from(list.nodes(), (node) => list.cursor(node));
    while (list.size > 1e5) list.splitAfter(list.tail.previous);
    while (list.size > 1) list.shift();
    report(cursors.every(({ node }) => node === list.head));`,
    256,
  );
  expect(answers).toEqual([true]);
});
