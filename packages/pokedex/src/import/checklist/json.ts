// Finds the checklist in a JSON document.
import { isObject, quote } from '@linkworks/engine-kit';
import { checkCount } from '../raw/limits.js';
import { fillFromJson, findRecords, fromGrid, isUsualKey, listsIn } from '../table/from-json.js';
import type { JsonList } from '../table/from-json.js';
import type { Table } from '../table/table.js';
import { meansCaught } from '../words/headers.js';
import type { Context } from './columns.js';
import { refusal } from './doubts.js';
import { isNaming } from './layout.js';
import { newTable, tableOfLines } from './text.js';

/** The key and the items of a document's one list, where no records have two known fields. */
function findList(document: unknown, { settings, index }: Context): [string, unknown[]] {
  if (Array.isArray(document)) return ['', document];
  const object = isObject(document) ? document : {};
  const lists = listsIn(object);
  if (lists.length === 0) {
    // Such as `{ "Pikachu": true, "Eevee": false }`.
    const entries = Object.entries(object);
    return ['', entries.some(([key]) => index.byEither(key)) ? entries : [document]];
  }
  const filled = lists.filter(([, items]) => items.length > 0);
  const caught = lists.filter(([key]) => meansCaught(key));
  const usual = lists.filter(
    ([key]) => isUsualKey(key) || isNaming(key.replace(/s$/, ''), settings),
  );
  const [list, second] = [caught, usual, filled, lists].find(({ length }) => length > 0)!;
  const isClear =
    caught.length + usual.length > 0 || list![1].every(isObject) || settings.columns.has('found');
  if (isClear && !second) return list!;
  throw refusal(
    `It is unclear whether the list ${quote(list![0])} holds what is caught`,
    'Put the caught species in one list under the key "caught"',
  );
}

function tableOfJson(list: JsonList, { settings, index }: Context): Table {
  if ('rows' in list) {
    const first = list.rows[0] as unknown[];
    const hasHeader = !first.some((cell) => index.byEither(cell) ?? typeof cell !== 'string');
    return fillFromJson(newTable('json', settings), fromGrid(list, { hasHeader }));
  }
  if (list.values.some((item) => typeof item === 'object')) {
    const values = list.values.map((item) =>
      typeof item === 'object' || item === undefined ? item : { name: item },
    );
    return fillFromJson(newTable('json', settings), { ...list, values });
  }
  const rows = list.values.map((cell, at) => ({
    number: at + 1,
    cells: [typeof cell === 'string' ? cell.trim() : cell],
  }));
  return tableOfLines(rows, settings);
}

export function readJson(document: unknown, context: Context): Table {
  let list = findRecords(document, context.settings);
  if (!list) {
    const [key, items] = findList(document, context);
    checkCount(items.length);
    list = Array.isArray(items[0]) ? { key, rows: items } : { key, values: items };
  }
  const table = tableOfJson(list, context);
  table.titles.push({ number: 0, cells: [list.key] });
  return table;
}
