import { formatCsv } from '@linkworks/pokedex/import';
import { useRef, useState, type ReactNode } from 'react';
import { Field, Lines } from '../shared/fields.js';
import { useMessage, type Report } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { numeral } from '../shared/words.js';
import { ChecklistPreview } from './checklist-preview.js';
import { history, typedChecklist } from './state.js';

const CSV_NAME = 'pokedex.csv';
const PASTED = { title: 'the pasted checklist' };

function download(): string {
  const dex = history.state;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatCsv(dex)], { type: 'text/csv' }));
  link.download = CSV_NAME;
  link.click();
  URL.revokeObjectURL(link.href);
  return `${CSV_NAME} has all ${numeral(dex.size)} species, ${numeral(dex.foundCount)} of them found.`;
}

/** Takes a pasted or opened checklist to its preview, and downloads the Pokedex as CSV. */
export function Checklist(): ReactNode {
  const text = useStored(() => typedChecklist.value);
  // The pasted text is previewed as it is edited, so only a file's bytes are held here.
  const [source, setSource] = useState<{ title: string; bytes?: Uint8Array }>();
  const [message, report] = useMessage();
  const box = useRef<HTMLTextAreaElement>(null);
  const previewButton = useRef<HTMLButtonElement>(null);

  function show(next: typeof source): void {
    setSource(next);
    report(() => undefined);
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const buffer = await file.arrayBuffer().catch(() => undefined);
    // Otherwise choosing the same file again, after correcting it, would fire no event.
    input.value = '';
    if (buffer) show({ title: file.name, bytes: new Uint8Array(buffer) });
    else finish(() => ({ text: `${file.name} could not be read.`, tone: 'error' }));
  }

  function edit(fileText: string): void {
    typedChecklist.set(fileText);
    show(PASTED);
    box.current?.focus();
  }

  const finish: Report = (action) => {
    report(action);
    setSource(undefined);
    // The button that had the focus is about to go.
    previewButton.current?.focus({ preventScroll: true });
  };

  return (
    <section className="card tight">
      <h2>Your collection</h2>
      <small>A browser may clear it, so the CSV is the copy to keep.</small>
      <div className="fields">
        <Lines
          ref={box}
          label="Paste a checklist"
          rows={4}
          value={text}
          onChange={(event) => typedChecklist.set(event.target.value)}
        />
        <button ref={previewButton} onClick={() => show(PASTED)}>
          Preview
        </button>
      </div>
      <div className="fields">
        <Field
          label="Or open a checklist"
          type="file"
          onChange={(event) => void open(event.target)}
        />
        <button onClick={() => report(download)}>Download CSV</button>
      </div>
      {source && (
        <ChecklistPreview
          title={source.title}
          source={source.bytes ?? text}
          edit={edit}
          finish={finish}
        />
      )}
      {message}
    </section>
  );
}
