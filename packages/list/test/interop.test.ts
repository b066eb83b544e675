import { deepStrictEqual, notDeepStrictEqual } from 'node:assert';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { KINDS } from './helpers.js';

describe.each(KINDS)('%s', (name, create) => {
  test.each([1, 10_000])('deep equality compares all %i values, and not the history', (size) => {
    const values = Array.from({ length: size }, (_, index) => index);
    const [list, same, different] = [create(values), create(values), create(values)];
    same.cursor().insertBefore(-1);
    same.shift();
    different.tail.value = -1;
    deepStrictEqual(list, same);
    notDeepStrictEqual(list, different);
    expect(list).toEqual(same);
    expect(list).not.toEqual(different);
  });

  test('console.log shows the values, to the depth asked for', () => {
    expect(inspect(create([1, 'a']))).toBe(`${name}(2) [ 1, 'a' ]`);
    expect(inspect([create([[1]])], { depth: 1 })).toBe(`[ ${name}(1) [ [Array] ] ]`);
  });

  test('console.log marks a value that leads back to its list, but shows a mere repeat', () => {
    const list = create();
    list.push({ list });
    const shown = `${name}(1) [ { list: [Circular] } ]`;
    expect(inspect([list, list], { depth: null, breakLength: 99 })).toBe(`[ ${shown}, ${shown} ]`);
  });

  test('its only own property is `items`', () => {
    expect({ ...create([1, 2]) }).toStrictEqual({ items: [1, 2] });
  });

  test('JSON holds an array', () => {
    expect(JSON.stringify({ list: create([1, 2]) })).toBe('{"list":[1,2]}');
  });

  test('lists, nodes and cursors have the tags that keep Vue from wrapping them', () => {
    const list = create([1]);
    expect([list, list.head, list.cursor()].map(String)).toEqual(
      [name, 'ListNode', 'Cursor'].map((tag) => `[object ${tag}]`),
    );
  });

  test('a frozen list, as some stores make it, still works', () => {
    const list = Object.freeze(create([1]));
    Object.freeze(list.head);
    list.push(2);
    expect([...list]).toEqual([1, 2]);
  });
});
