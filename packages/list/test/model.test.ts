import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { Random } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { KeyedList, LinkedList } from '../src/index.js';
import { codeOf, walk } from './helpers.js';
import { ArrayModel } from './model.js';

const byRank = (a, b) => a.rank - b.rank;
const sortedNodes = (nodes) => nodes.toSorted((a, b) => byRank(a.value, b.value));
const sameNodes = (a, b) => a.length === b.length && a.every((node, index) => node === b[index]);
const valuesOf = (nodes) => nodes.map((node) => node.value);

/** Finds the nodes that a call added but did not return, and checks that they hold `values`. */
function added(list, index, values) {
  const nodes = walk(list, 'next').slice(index, index + values.length);
  deepStrictEqual(valuesOf(nodes), values);
  return nodes;
}

/** Each takes a list, its model and some random choices, and does one thing to both. */
const SHARED = {
  push: ({ list, model, value }) => model.append([list.push(value)]),
  pushAll({ list, model, values }) {
    list.pushAll(values.values());
    model.append(added(list, model.nodes.length, values));
  },
  clone({ list, model, value }) {
    const copy = list.clone();
    copy.push(value);
    deepStrictEqual(copy.toArray(), [...valuesOf(model.nodes), value]);
    ok(!model.nodes.some((node) => copy.owns(node)));
  },
  unshift: ({ list, model, value }) => model.insert(0, list.unshift(value)),
  pop: ({ list, model, node }) =>
    strictEqual(list.pop(), node && model.remove(model.nodes.at(-1)).value),
  shift: ({ list, model, node }) =>
    strictEqual(list.shift(), node && model.remove(model.nodes[0]).value),
  insertBefore: ({ list, model, node, index, value, ref }) =>
    node && model.insert(index, list.insertBefore(ref(node), value)),
  insertAfter: ({ list, model, node, index, value, ref }) =>
    node && model.insert(index + 1, list.insertAfter(ref(node), value)),
  remove: ({ list, model, node }) =>
    node && strictEqual(list.remove(node), model.remove(node).value),
  removeWhere({ list, model, value }) {
    const chosen = model.nodes.filter((node) => node.value.rank === value.rank);
    strictEqual(
      list.removeWhere(({ rank }) => rank === value.rank),
      chosen.length,
    );
    for (const node of chosen) model.remove(node);
  },
  clear({ list, model }) {
    list.clear();
    model.removeFrom(0);
  },
  move({ list, model, node, ref, random }) {
    if (!node) return;
    const anchor = random.pick(model.nodes);
    const [method, place] = random.pick([
      ['moveToFront', () => 0],
      ['moveToBack', (others) => others.length],
      ['moveBefore', (others) => others.indexOf(anchor)],
      ['moveAfter', (others) => others.indexOf(anchor) + 1],
    ]);
    list[method](ref(node), ref(anchor));
    if (anchor === node && !method.startsWith('moveTo')) model.reorder();
    else model.move(node, place);
  },
  reverse({ list, model }) {
    strictEqual(list.reverse(), list);
    model.reorder(model.nodes.toReversed());
  },
  sort({ list, model }) {
    strictEqual(list.sort(byRank), list);
    model.reorder(sortedNodes(model.nodes));
  },
  insertSorted({ list, model, value }) {
    const index = model.nodes.findLastIndex((node) => node.value.rank <= value.rank) + 1;
    model.insert(index, list.insertSorted(value, byRank));
  },
  openLoop({ list, model, random }) {
    const backward = random.chance(0.3);
    const ofValues = random.chance(0.5);
    const real = list[(ofValues ? 'values' : 'nodes') + (backward ? 'Reversed' : '')]();
    model.loops.push({ real, backward, ofValues, gap: backward ? model.nodes.length : 0 });
  },
  stepLoop({ model, random }) {
    if (model.loops.length === 0) return;
    const loop = random.pick(model.loops);
    if (!loop.reordered) {
      const node = model.step(loop);
      return strictEqual(loop.real.next().value, loop.ofValues ? node?.value : node);
    }
    strictEqual(
      codeOf(() => loop.real.next()),
      'REORDERED',
    );
    model.loops = model.loops.filter((other) => other !== loop);
  },
  closeLoop: ({ model }) => model.loops.pop()?.real.return(),
  openCursor({ list, model, node, ref }) {
    model.cursors.push({ real: list.cursor(node && ref(node)), node });
    if (model.cursors.length > 5) model.cursors.shift();
  },
  useCursor({ model, node, value, random }) {
    if (model.cursors.length === 0) return;
    const cursor = random.pick(model.cursors);
    const { real } = cursor;
    const at = Math.max(model.nodes.indexOf(cursor.node), 0);
    const stepTo = (target, moved) => {
      strictEqual(moved, target !== undefined);
      cursor.node = target ?? cursor.node;
    };
    random.pick([
      () => stepTo(model.nodes[at + 1], real.moveNext()),
      () => stepTo(model.nodes[at - 1], real.movePrevious()),
      () => node && real.moveTo((cursor.node = node)),
      () => model.insert(at, real.insertBefore(value)),
      () => model.insert(node ? at + 1 : 0, real.insertAfter(value)),
      () => strictEqual(real.remove(), node && model.remove(cursor.node).value),
    ])();
  },
};

const LINKED = {
  take({ list, model, other, random }) {
    if (other.model.nodes.length === 0) return;
    const node = random.pick(other.model.nodes);
    const place = random.below(model.nodes.length + 1);
    list.take(other.list, node, { before: model.nodes[place] });
    model.insert(place, other.model.remove(node));
  },
  takeAll({ list, model, other, random }) {
    const place = random.below(model.nodes.length + 1);
    list.takeAll(other.list, { before: model.nodes[place] });
    model.insertAll(place, other.model.removeFrom(0));
    other.model.reorder();
  },
  splice({ list, model, values, other, random }) {
    const [start, count] = [random.below(model.nodes.length + 1), random.below(4)];
    other.list.takeAll(list.splice(start, count, ...values));
    other.model.append(model.nodes.slice(start, start + count).map((node) => model.remove(node)));
    model.insertAll(start, added(list, start, values));
  },
  splitBefore({ list, model, node, index, other }) {
    if (!node) return;
    other.list.takeAll(list.splitBefore(node));
    other.model.append(model.removeFrom(index));
    model.reorder();
  },
  splitAfter({ list, model, node, index, other }) {
    if (!node) return;
    other.list.takeAll(list.splitAfter(node));
    other.model.append(model.removeFrom(index + 1));
    model.reorder();
  },
  merge({ list, model, other, random }) {
    SHARED.sort({ list, model });
    SHARED.sort(other);
    let patience = random.below(8);
    const compare = (a, b) => (patience-- > 0 ? byRank(a, b) : list.remove(undefined));
    if (codeOf(() => list.merge(other.list, compare))) return;
    model.append(other.model.removeFrom(0));
    model.reorder(sortedNodes(model.nodes));
  },
  useForeignNode({ list, model, seen, random }) {
    const node = seen.length > 0 && random.pick(seen);
    if (!node || model.nodes.includes(node)) return;
    const method = random.pick([
      'remove',
      'insertAfter',
      'moveToFront',
      'splitBefore',
      'splitAfter',
      'cursor',
    ]);
    strictEqual(
      codeOf(() => list[method](node)),
      'FOREIGN_NODE',
    );
  },
};

const KEYED = {
  delete: ({ list, model, node }) => node && ok(list.delete(model.remove(node).value.id)),
  set({ list, model, node, value, random }) {
    if (!node || random.chance(0.5)) return model.append([list.set(value)]);
    const replacement = { ...value, id: node.value.id };
    strictEqual(list.set(replacement), node);
    strictEqual(node.value, replacement);
  },
  touch({ list, model, seen, random }) {
    if (seen.length === 0) return;
    const node = random.pick(seen.slice(-5));
    const isHere = model.nodes.includes(node);
    strictEqual(list.touch(node.value.id), isHere ? node.value : undefined);
    if (isHere) model.move(node, (others) => others.length);
  },
  pushAllWithDuplicate({ list, node, value, values }) {
    strictEqual(
      codeOf(() => list.pushAll([...values, value, node?.value ?? value])),
      'DUPLICATE_KEY',
    );
    ok(![...values, value].some(({ id }) => list.has(id)));
  },
  lookUp({ list, model, seen }) {
    for (const node of seen.slice(-20)) {
      strictEqual(list.nodeOf(node.value.id), model.nodes.includes(node) ? node : undefined);
    }
  },
};

function check({ list, model }, random) {
  strictEqual(list.size, model.nodes.length);
  ok(sameNodes(walk(list, 'next'), model.nodes) && sameNodes(walk(list, 'previous'), model.nodes));
  // Reading a cursor or a handle updates its internal state, so each step reads only a few.
  for (const { real, node } of model.cursors) if (random.chance(0.1)) strictEqual(real.node, node);
  for (const node of model.nodes) if (random.chance(0.1)) ok(list.owns(node));
}

function play(seed, create, ref, own) {
  const random = new Random(seed);
  const pairs = Array.from({ length: 3 }, () => ({ list: create(), model: new ArrayModel() }));
  // Each run has its own mix of operations, so that some lists grow long and some loops stay open.
  const all = Object.values({ ...SHARED, ...own });
  const { push, openLoop, stepLoop } = SHARED;
  const mix = [...all.filter(() => random.chance(0.5)), push, push, openLoop, stepLoop, stepLoop];
  const seen = [];
  for (let id = 0; id < 300; id++) {
    const pair = random.pick(pairs);
    const other = random.pick(pairs.filter((each) => each !== pair));
    const index = random.below(pair.model.nodes.length);
    const node = pair.model.nodes[index];
    if (node) seen.push(node);
    const value = { id, rank: random.below(5) };
    const values = Array.from({ length: random.below(3) }, (_, n) => ({
      ...value,
      id: `${id}.${n}`,
    }));
    random.pick(mix)({ ...pair, other, index, node, value, values, ref, seen, random });
    check(pair, random);
    check(other, random);
  }
}

test.each([
  ['LinkedList', () => new LinkedList(), (node) => node, LINKED],
  ['KeyedList', () => new KeyedList(({ id }) => id), (node) => node.value.id, KEYED],
])('%s agrees with an array under random edits, loops and cursors', (_, create, ref, own) => {
  for (let seed = 0; seed < 40; seed++) {
    expect(() => play(seed, create, ref, own), `seed ${seed}`).not.toThrow();
  }
});
