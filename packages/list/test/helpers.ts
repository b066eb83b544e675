import { expect } from 'vitest';
import { KeyedList, LinkedList, ListError } from '../src/index.js';

export const ascending = (a, b) => a - b;
export const identity = (value) => value;

/** For the rules that both kinds of list share. */
export const KINDS = [
  ['LinkedList', (values = []) => new LinkedList(values)],
  ['KeyedList', (values = []) => new KeyedList(identity, values)],
];

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof ListError) return error;
    throw error;
  }
  return undefined;
}

export const codeOf = (action) => errorOf(action)?.code;

/** Follows the raw links, giving up on a cycle. */
export function walk(list, direction) {
  const nodes = [];
  let node = direction === 'next' ? list.head : list.tail;
  for (; node && nodes.length <= list.size; node = node[direction]) nodes.push(node);
  return direction === 'next' ? nodes : nodes.reverse();
}

export function expectValues(list, values) {
  expect({
    size: list.size,
    forward: walk(list, 'next').map((node) => node.value),
    backward: walk(list, 'previous').map((node) => node.value),
    owned: walk(list, 'next').every((node) => list.owns(node)),
  }).toEqual({ size: values.length, forward: values, backward: values, owned: true });
}
