import { Pokedex } from '@linkworks/pokedex';
import { nationalDex } from '@linkworks/pokedex/data';
import { recordCalls, type WriteCode } from '../shared/code.js';
import { History } from '../shared/history.js';
import { Store } from '../shared/store.js';

export function initialState(write: WriteCode): Pokedex {
  write('import { Pokedex } from "@linkworks/pokedex";');
  write('import { nationalDex } from "@linkworks/pokedex/data";');
  write('import { formatCsv, parseChecklist } from "@linkworks/pokedex/import";\n');
  write('const dex = new Pokedex(nationalDex());');
  return new Pokedex(nationalDex());
}

// The snapshot takes about 260 kB and the code holds whole checklists, so the budget is larger.
export const history = new History(
  'Pokedex',
  initialState,
  (saved) => Pokedex.fromSnapshot(saved),
  { maxBytes: 2_000_000 },
);

/** The text in the checklist box. */
export const typedChecklist = new Store(
  'typed checklist',
  'Name,Caught\nPikachu,x\nMr Mime,x\nMew,',
);

/** Makes one undoable change, and adds each call on `dex` to the generated code. */
export function change<R>(label: string, edit: (dex: Pokedex) => R): R {
  return history.change(label, (dex, write) => edit(recordCalls(dex, 'dex', write)));
}
