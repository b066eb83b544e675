/**
 * Doubly linked lists with checked handles, O(1) concatenation, editing cursors and keyed look-up.
 *
 * @packageDocumentation
 */
export type { Cursor } from './cursor.js';
export { ListError, type ListErrorCode } from './errors.js';
export { KeyedList } from './keyed-list.js';
export { LinkedList } from './linked-list.js';
export type { ListNode } from './node.js';
export type { Comparator } from './ordering.js';
export type { ReadonlyList, Reducer, Visitor } from './readonly-list.js';
