// The page's controls for the options of `parseChecklist`.
import type { ColumnRef, ParseChecklistOptions } from '@linkworks/pokedex/import';
import type { ReactNode } from 'react';
import { Field, Toggle } from '../shared/fields.js';

const COLUMNS = {
  found: { holds: 'ticks', field: 'Tick column', toggle: 'Every row is caught' },
  name: { holds: 'names', field: 'Name column', toggle: 'Ignore the names' },
  id: { holds: 'numbers', field: 'Number column', toggle: 'Ignore the numbers' },
};
const ENCODING_FIELD = 'File encoding';

type ColumnName = keyof typeof COLUMNS;
const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];

/** What is typed in each field. A column is `null` if its box is checked, to leave it unread. */
export type OptionFields = Record<ColumnName, string | null> & { encoding: string };

export const NO_OPTIONS: OptionFields = { found: '', name: '', id: '', encoding: '' };

/** Digits are a position, and anything else is a header. */
const toColumnRef = (text: string): ColumnRef =>
  /^[1-9]\d{0,5}$/.test(text) ? Number(text) : text;

export function toParseOptions(fields: OptionFields): ParseChecklistOptions {
  const columns: ParseChecklistOptions['columns'] = {};
  for (const name of COLUMN_NAMES) {
    const text = fields[name]?.trim();
    if (text !== '') columns[name] = text === undefined ? null : toColumnRef(text);
  }
  const encoding = fields.encoding.trim();
  return { strict: true, columns, ...(encoding !== '' && { encoding }) };
}

/** Rewords the library's advice, which names options and flags, to name the page's controls. */
export function nameControls(message: string): string {
  return message
    .replace(
      /( for the | could be the )(found|name|id)(?=[.,])/,
      (_, before: string, name: ColumnName) => before + COLUMNS[name].holds,
    )
    .replace(/the encoding option \(--encoding\)/g, `the "${ENCODING_FIELD}" field`)
    .replace(
      /the columns option \(--column (found|name|id)=(HEADER)?\)/g,
      (_, name: ColumnName, header?: string) =>
        header ? `the "${COLUMNS[name].field}" field` : `the "${COLUMNS[name].toggle}" box`,
    );
}

interface ChecklistOptionsProps {
  fields: OptionFields;
  setFields: (fields: OptionFields) => void;
  /** Only a file has an encoding. */
  isFile: boolean;
}

export function ChecklistOptions({ fields, setFields, isFile }: ChecklistOptionsProps): ReactNode {
  return (
    <div className="checklist-options" role="group" aria-label="How to read it">
      <small>Leave these settings empty unless the result below is a refusal or is wrong.</small>
      {COLUMN_NAMES.map((name) => (
        <div key={name}>
          <Field
            label={COLUMNS[name].field}
            placeholder="header or position"
            disabled={fields[name] === null}
            value={fields[name] ?? ''}
            onChange={(event) => setFields({ ...fields, [name]: event.target.value })}
          />
          <Toggle
            label={COLUMNS[name].toggle}
            on={fields[name] === null}
            set={(on) => setFields({ ...fields, [name]: on ? null : '' })}
          />
        </div>
      ))}
      {isFile && (
        <div>
          <Field
            label={ENCODING_FIELD}
            placeholder="windows-1252"
            value={fields.encoding}
            onChange={(event) => setFields({ ...fields, encoding: event.target.value })}
          />
        </div>
      )}
    </div>
  );
}
