import { inspect, isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { PrefixIndex } from '../src/index.js';

test('an index prints its items as they were added', () => {
  const index = new PrefixIndex(['b', 'a']);
  expect(inspect(index)).toBe("PrefixIndex(2) [ 'b', 'a' ]");
  expect(JSON.stringify(index)).toBe('["b","a"]');
  expect(Object.prototype.toString.call(index)).toBe('[object PrefixIndex]');
});

test('an item that names its index prints as a cycle, every time', () => {
  const index = new PrefixIndex<object>([], { key: () => '' });
  index.add({ index });
  const shown = 'PrefixIndex(1) [ { index: [Circular] } ]';
  expect([inspect(index, { depth: null }), inspect(index)]).toEqual([shown, shown]);
});

test('indexes are deeply equal when their items are', () => {
  const index = new PrefixIndex(['a']);
  expect(isDeepStrictEqual(index, new PrefixIndex(['a']))).toBe(true);
  expect(isDeepStrictEqual(index.add('b'), new PrefixIndex(['a']))).toBe(false);
  expect(index).toEqual(new PrefixIndex(['a', 'b']));
  expect(index).not.toEqual(new PrefixIndex(['a', 'c']));
});

test('equal indexes differ in no own property, as Jest compares the hidden ones too', () => {
  const ownValues = (index) => Reflect.ownKeys(index).map((key) => [key, index[key]]);
  expect(ownValues(new PrefixIndex(['a']))).toEqual(ownValues(new PrefixIndex(['a'])));
});

test('a subclass or an instance may have its own printer', () => {
  class Quiet extends PrefixIndex {
    [inspect.custom]() {
      return 'quiet';
    }
  }
  const assigned = Object.assign(new PrefixIndex(), { [inspect.custom]: () => 'assigned' });
  expect([new Quiet(), assigned, new PrefixIndex()].map((index) => inspect(index))).toEqual([
    'quiet',
    'assigned',
    'PrefixIndex(0) []',
  ]);
});

test('a subclass may have its own items', () => {
  class Declared extends PrefixIndex {
    items = 1;
  }
  class Inherited extends PrefixIndex {
    items() {
      return 2;
    }
  }
  const assigned = Object.assign(new PrefixIndex(), { items: 3 });
  expect([new Declared().items, new Inherited().items(), assigned.items]).toEqual([1, 2, 3]);
});

test('a subclass with its own `items` still compares by what it holds', () => {
  class Shelf extends PrefixIndex {
    items = [];
  }
  expect(isDeepStrictEqual(new Shelf(['a']), new Shelf(['a']))).toBe(true);
  expect(isDeepStrictEqual(new Shelf(['a']), new Shelf(['b']))).toBe(false);
});

test('an index behind a Proxy prints its items', () => {
  expect(inspect(new Proxy(new PrefixIndex(['a']), {}))).toBe("PrefixIndex(1) [ 'a' ]");
});
