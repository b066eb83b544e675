import { literal, type WriteCode } from '../shared/code.js';
import { History } from '../shared/history.js';
import { Store } from '../shared/store.js';
import { ListPair, type ListName, type SavedListPair } from './list-pair.js';

/** Returns the new handle's name. */
export function push(pair: ListPair, write: WriteCode, list: ListName, value: string): string {
  const name = pair.addHandle(list, pair.lists[list].push(value));
  write(`const ${name} = ${list}.push(${literal(value)});`);
  return name;
}

export function initialState(write: WriteCode): ListPair {
  const pair = new ListPair();
  write('import { LinkedList } from "@linkworks/list";\n');
  write('const a = new LinkedList();\nconst b = new LinkedList();\nconst cursor = a.cursor();');
  for (const value of ['Oslo', 'Bern', 'Graz', 'Rome']) push(pair, write, 'a', value);
  for (const value of ['Lima', 'Quito']) push(pair, write, 'b', value);
  return pair;
}

export const history = new History('pair of lists', initialState, (saved: SavedListPair) =>
  ListPair.fromJSON(saved),
);

/** The name of the handle that the buttons act on. Selecting one is not an undo step. */
export const selectedHandle = new Store('choice of handle', 'n2');

export const PRINT_CODE = `
console.log(a.toArray(), b.toArray());
console.log(cursor.node?.value);`;
