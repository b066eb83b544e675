// Each operation calls the list, adds that call to the generated code, and returns a message.
import { literal, type WriteCode } from '../shared/code.js';
import { counted } from '../shared/words.js';
import type { ListPair, Handle, ListName } from './list-pair.js';
import { history, push } from './state.js';

interface OperationContext extends Handle {
  pair: ListPair;
  write: WriteCode;
  /** The handle's list, and the other one. */
  own: ListName;
  other: ListName;
}

/** Runs one undoable operation on a handle. If that displaces the cursor, the message says so. */
function operate(verb: string, name: string, run: (context: OperationContext) => string): string {
  return history.change(`${verb} ${name}`, (pair, write) => {
    const handle = pair.handle(name)!;
    const own = pair.listOf(handle);
    const { node: cursorNode } = pair.cursor;
    const message = run({ ...handle, pair, write, own, other: own === 'a' ? 'b' : 'a' });
    if (!cursorNode || pair.lists.a.owns(cursorNode)) return message;
    const { node } = pair.cursor;
    return `${message} The cursor ${node ? `moved to ${node.value}` : 'waits for a node'}.`;
  });
}

export const append = (list: ListName, value: string): string =>
  history.change(`pushing ${value}`, (pair, write) => {
    return `${value} is the tail of ${list}, with the handle ${push(pair, write, list, value)}.`;
  });

export const insert = (
  name: string,
  method: 'insertBefore' | 'insertAfter',
  value: string,
): string =>
  operate('inserting beside', name, ({ pair, write, own, node }) => {
    const added = pair.addHandle(own, pair.lists[own][method](node, value));
    write(`const ${added} = ${own}.${method}(${name}, ${literal(value)});`);
    return `${value} is beside ${node.value}, with the handle ${added}.`;
  });

export const move = (name: string, method: 'moveToFront' | 'moveToBack'): string =>
  operate('moving', name, ({ pair, write, own, node }) => {
    pair.lists[own][method](node);
    write(`${own}.${method}(${name});`);
    return `${node.value} is the ${method === 'moveToFront' ? 'head' : 'tail'} of ${own}.`;
  });

export const take = (name: string): string =>
  operate('taking', name, ({ pair: { lists }, write, own, other, node }) => {
    lists[other].take(lists[own], node);
    write(`${other}.take(${own}, ${name});`);
    return `List ${other} took ${node.value}, and ${name} is still its handle.`;
  });

export const split = (name: string): string =>
  operate('the split at', name, ({ pair: { lists }, write, own, other, node }) => {
    const rest = lists[own].splitBefore(node);
    const nodes = counted(rest.size, 'node');
    lists[other].takeAll(rest);
    write(`${other}.takeAll(${own}.splitBefore(${name}));`);
    return `Split ${own} before ${node.value}, and gave ${nodes} to ${other}.`;
  });

export const remove = (name: string): string =>
  operate('removing', name, ({ pair, write, own, node }) => {
    pair.lists[own].remove(node);
    write(`${own}.remove(${name});`);
    return `Removed ${node.value}, so ${name} is stale: try to use it.`;
  });

export const pointCursor = (name: string): string =>
  operate('the cursor to', name, ({ pair, write, node }) => {
    // The list's own error is the one for a stale handle, which would mislead here.
    if (pair.lists.b.owns(node)) {
      throw new Error(
        `The cursor belongs to list a, and ${node.value} is in list b. Take it across first.`,
      );
    }
    pair.cursor.moveTo(node);
    write(`cursor.moveTo(${name});`);
    return `The cursor is on ${node.value}.`;
  });

export const stepCursor = (method: 'movePrevious' | 'moveNext'): string =>
  history.change("the cursor's step", ({ cursor }, write) => {
    const moved = cursor[method]();
    write(`cursor.${method}();`);
    if (!cursor.node) return 'List a is empty, so the cursor waits for a node.';
    return `The cursor ${moved ? 'is on' : 'stays at the end, on'} ${cursor.node.value}.`;
  });
