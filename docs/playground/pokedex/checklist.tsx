import {
  formatCsv,
  parseChecklist,
  type ImportWarning,
  type ParseChecklistOptions,
} from '@linkworks/pokedex/import';
import { useState, type ReactNode } from 'react';
import { literal } from '../shared/code.js';
import { Command } from '../shared/command.js';
import { Field, Lines } from '../shared/fields.js';
import { useMessage } from '../shared/message.js';
import { counted, numeral } from '../shared/words.js';
import { history } from './state.js';

const SAMPLE = 'Name,Caught\nPikachu,x\nMr Mime,x\nMew,';
const CSV_NAME = 'pokedex.csv';
const MAX_WARNINGS = 3;

function describe(warnings: ImportWarning[]): string[] {
  const told = warnings.slice(0, MAX_WARNINGS).map(({ message }) => `${message}.`);
  const untold = warnings.length - told.length;
  return untold > 0 ? [...told, `${counted(untold, 'more warning')}.`] : told;
}

/** Marks what the sheet has ticked, and un-marks nothing. */
function tick(sheet: string | Uint8Array, options: ParseChecklistOptions): string {
  return history.change('the checklist', (dex, write) => {
    const { marks, warnings } = parseChecklist(sheet, dex, options);
    const ids = marks.filter(({ found }) => found).map(({ id }) => id);
    // The program cannot reach the visitor's file, so it is given what the file said.
    write(
      typeof sheet === 'string'
        ? `for (const { id, found } of parseChecklist(${literal(sheet)}, dex, ${literal(options)}).marks) {\n  if (found) dex.markFound(id);\n}`
        : `for (const id of ${literal(ids)}) dex.markFound(id);`,
    );
    const before = dex.foundCount;
    for (const id of ids) dex.markFound(id);
    const news = `${numeral(ids.length)} ticked, ${numeral(dex.foundCount - before)} of them new.`;
    return [news, ...describe(warnings)].join(' ');
  });
}

function download(): string {
  const dex = history.state;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatCsv(dex)], { type: 'text/csv' }));
  link.download = CSV_NAME;
  link.click();
  URL.revokeObjectURL(link.href);
  return `${CSV_NAME} has all ${numeral(dex.size)} species, ${numeral(dex.foundCount)} of them found.`;
}

/** A sheet of names and ticks in, and the whole Pokedex out. */
export function Checklist(): ReactNode {
  const [column, setColumn] = useState('');
  const [encoding, setEncoding] = useState('');
  const options = column.trim() === '' ? {} : { columns: { found: column.trim() } };
  const [message, report] = useMessage();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = '';
    report(() => {
      if (!bytes) throw new Error(`${file.name} could not be read.`);
      return tick(new Uint8Array(bytes), { ...options, encoding: encoding.trim() || undefined });
    });
  }

  return (
    <section className="card tight">
      <h2>Your collection</h2>
      <Command action="Tick these" run={(field) => tick(field('sheet'), options)}>
        <Lines label="Paste a checklist" name="sheet" rows={4} defaultValue={SAMPLE} />
      </Command>
      <div>
        <div className="fields">
          <Field
            label="Or open a checklist"
            type="file"
            onChange={(event) => void open(event.target)}
          />
          <button onClick={() => report(download)}>Download CSV</button>
        </div>
        {message}
      </div>
      <details>
        <summary>If a checklist is refused</summary>
        <div className="fields">
          <Field
            label="Tick column"
            placeholder="its header"
            value={column}
            onChange={(event) => setColumn(event.target.value)}
          />
          <Field
            label="File encoding"
            placeholder="windows-1252"
            value={encoding}
            onChange={(event) => setEncoding(event.target.value)}
          />
        </div>
      </details>
    </section>
  );
}
