import type { Entry, Pokedex } from '@linkworks/pokedex';
import {
  parseChecklist,
  type ImportWarning,
  type ParseChecklistOptions,
} from '@linkworks/pokedex/import';
import { useMemo, useState, type ReactNode } from 'react';
import { literal } from '../shared/code.js';
import { refusal, StatusLine, type Message, type Report } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { counted, numeral } from '../shared/words.js';
import { ChecklistOptions, NO_SETTINGS, nameControls, toOptions } from './checklist-options.js';
import { columnsOf, countTicks, decode, type Sheet } from './sheet.js';
import { history } from './state.js';

const MAX_WARNINGS = 100;
/** The code is stored with the history, which a longer sheet would crowd out. */
const MAX_SHEET_IN_CODE = 100_000;

/** What a checklist would do to the Pokedex. */
interface Changes {
  /** Every species that it ticks. */
  ticked: Entry[];
  /** Those that are not found yet. */
  added: Entry[];
  /** How many found species it lists as not caught. They stay found. */
  kept: number;
  warnings: ImportWarning[];
}

function readChanges(sheet: Sheet, dex: Pokedex, options: ParseChecklistOptions): Changes {
  const { marks, warnings } = parseChecklist(sheet, dex, options);
  const ticked = marks.filter(({ found }) => found).map(({ id }) => dex.get(id)!);
  const kept = marks.filter(({ id, found }) => !found && dex.get(id)!.found).length;
  return { ticked, added: ticked.filter(({ found }) => !found), kept, warnings };
}

function summarise({ ticked, added, kept, warnings }: Changes): Message {
  const sentences = [
    `${numeral(ticked.length)} ticked, ${numeral(added.length)} of them new.`,
    kept > 0 && `${numeral(kept)} not ticked here will stay found.`,
    warnings.length > 0 &&
      `${counted(warnings.length, 'warning')}: not every row was read in full.`,
  ];
  const text = sentences.filter(Boolean).join(' ');
  return warnings.length > 0 ? { text, tone: 'caution' } : { text };
}

function preview(
  sheet: Sheet,
  dex: Pokedex,
  options: ParseChecklistOptions,
): { changes?: Changes; summary: Message } {
  try {
    const changes = readChanges(sheet, dex, options);
    return { changes, summary: summarise(changes) };
  } catch (error) {
    return { summary: { text: nameControls(refusal(error).text), tone: 'error' } };
  }
}

function apply(sheet: Sheet, optionsCode: string, changes: Changes): Message {
  const ids = changes.ticked.map(({ id }) => id);
  history.change('the checklist', (dex, write) => {
    write(
      typeof sheet === 'string' && sheet.length <= MAX_SHEET_IN_CODE
        ? `for (const { id, found } of parseChecklist(${literal(sheet)}, dex, ${optionsCode}).marks) {\n  if (found) dex.markFound(id);\n}`
        : `for (const id of ${literal(ids)}) dex.markFound(id);`,
    );
    for (const id of ids) dex.markFound(id);
  });
  const summary = summarise(changes);
  return { ...summary, text: `Applied. ${summary.text}` };
}

/** One line for each cause, so that a thousand empty rows do not hide a misspelt name. */
function describeWarnings(warnings: ImportWarning[]): string[] {
  const causes = new Map<string, { message: string; others: number }>();
  for (const { message } of warnings) {
    const cause = message.replace(/^Row \d+/, '');
    const seen = causes.get(cause);
    if (seen) seen.others++;
    else causes.set(cause, { message, others: 0 });
  }
  const lines = Array.from(causes.values(), ({ message, others }) =>
    others > 0 ? `${message} (and ${counted(others, 'more row')})` : message,
  );
  const hidden = lines.length - MAX_WARNINGS;
  return hidden > 0 ? [...lines.slice(0, MAX_WARNINGS), `and ${numeral(hidden)} more`] : lines;
}

interface ChecklistPreviewProps {
  /** What the heading calls the sheet. */
  title: string;
  source: Sheet;
  /** Replaces a file with its text in the paste box. */
  edit: (text: string) => void;
  /** Closes the preview, and reports what the action did. */
  finish: Report;
}

/** Shows what a checklist would change, and reads it again whenever an option changes. */
export function ChecklistPreview({
  title,
  source,
  edit,
  finish,
}: ChecklistPreviewProps): ReactNode {
  const dex = useStored(() => history.state);
  const [chosen, setChosen] = useState({ source, settings: NO_SETTINGS });
  // Settings belong to one sheet, and edited text may be quite another.
  if (chosen.source !== source) setChosen({ source, settings: NO_SETTINGS });
  const { settings } = chosen;

  const encoding = settings.encoding.trim();
  const sheet = useMemo(() => decode(source, encoding), [source, encoding]);
  const columns = useMemo(() => columnsOf(sheet, dex), [sheet, dex]);
  const ticks = useMemo(
    () => countTicks(sheet, dex, { columns: settings.columns }),
    [sheet, dex, settings.columns],
  );
  const [options, optionsCode] = useMemo(() => toOptions(settings), [settings]);
  const { changes, summary } = useMemo(
    () => preview(sheet, dex, { ...options, encoding: encoding || undefined }),
    [sheet, dex, options, encoding],
  );
  const isFile = typeof source !== 'string';

  return (
    <section className="preview" aria-label="Preview" tabIndex={-1} ref={focusOnMount}>
      <h3>Preview of {title}</h3>
      <ChecklistOptions
        settings={settings}
        setSettings={(settings) => setChosen({ source, settings })}
        columns={columns}
        ticks={ticks}
        isFile={isFile}
      />
      <StatusLine message={summary} />
      {changes && changes.added.length > 0 && (
        <ul className="added" aria-label="New species" tabIndex={0}>
          {changes.added.map(({ id, name }) => (
            <li key={id}>{name}</li>
          ))}
        </ul>
      )}
      {changes && changes.warnings.length > 0 && (
        <ul className="caution" aria-label="Warnings" tabIndex={0}>
          {describeWarnings(changes.warnings).map((line) => (
            <li key={line}>{nameControls(line)}</li>
          ))}
        </ul>
      )}
      <div className="row">
        {changes && (
          <button
            className="primary"
            onClick={() => finish(() => apply(sheet, optionsCode, changes))}
          >
            Apply
          </button>
        )}
        {isFile && typeof sheet === 'string' && (
          <button onClick={() => edit(sheet)}>Edit in the paste box</button>
        )}
        <button onClick={() => finish(() => 'Nothing was changed.')}>Cancel</button>
      </div>
    </section>
  );
}

function focusOnMount(section: HTMLElement | null): void {
  section?.focus();
}
