// The page's controls for the options of `parseChecklist`.
import type { ParseChecklistOptions } from '@linkworks/pokedex/import';
import type { ReactNode } from 'react';
import { literal } from '../shared/code.js';
import { Field, Toggle } from '../shared/fields.js';
import { numeral } from '../shared/words.js';
import type { Column } from './sheet.js';

const COLUMNS = {
  name: { holds: 'names', field: 'Name column', toggle: 'Ignore the names' },
  id: { holds: 'numbers', field: 'Number column', toggle: 'Ignore the numbers' },
  found: { holds: 'ticks', field: 'Tick column', toggle: 'Every row is caught' },
};
const ENCODING_FIELD = 'File encoding';
const TICKS_FIELD = 'Ticks that mean caught';

type ColumnName = keyof typeof COLUMNS;
const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];

export interface Settings {
  /** A column is `null` if its box is checked, to leave it unread. */
  columns: NonNullable<ParseChecklistOptions['columns']>;
  encoding: string;
  /** The ticks that mean caught. While there are none, the importer decides. */
  caught: string[];
}

export const NO_SETTINGS: Settings = { columns: {}, encoding: '', caught: [] };

/** The options for the settings, and the same options as source code. */
export function toOptions({ columns, caught }: Settings): [ParseChecklistOptions, code: string] {
  const options = { strict: true, columns };
  if (caught.length === 0) return [options, literal(options)];
  return [
    { ...options, isFound: (cell) => caught.includes(cell) },
    `{ strict: true, columns: ${literal(columns)}, isFound: (cell) => ${literal(caught)}.includes(cell) }`,
  ];
}

/** Rewords the library's advice, which names options and flags, to name the page's controls. */
export function nameControls(message: string): string {
  return message
    .replace(
      /( for the | could be the )(found|name|id)(?=[.,])/,
      (_, before: string, name: ColumnName) => before + COLUMNS[name].holds,
    )
    .replace(/the encoding option \(--encoding\)/g, `the "${ENCODING_FIELD}" field`)
    .replace(/the isFound option \([^)]*\)/g, `the "${TICKS_FIELD}" boxes`)
    .replace(
      /the columns option \(--column (found|name|id)=(HEADER)?\)/g,
      (_, name: ColumnName, header?: string) =>
        header ? `the "${COLUMNS[name].field}" menu` : `the "${COLUMNS[name].toggle}" box`,
    );
}

interface ChecklistOptionsProps {
  settings: Settings;
  setSettings: (settings: Settings) => void;
  columns: Column[];
  ticks: [value: string, count: number][];
  /** Only a file has an encoding. */
  isFile: boolean;
}

function ColumnChoice(props: ChecklistOptionsProps & { name: ColumnName }): ReactNode {
  const { name, settings, setSettings, columns } = props;
  const { [name]: chosen, ...others } = settings.columns;

  function choose(ref: typeof chosen): void {
    setSettings({
      ...settings,
      columns: ref === undefined ? others : { ...others, [name]: ref },
      // The same tick may mean something else in another column.
      caught: name === 'found' ? [] : settings.caught,
    });
  }

  return (
    <div>
      <label>
        <span>{COLUMNS[name].field}</span>
        <select
          disabled={chosen === null}
          value={columns.findIndex(({ ref }) => ref === chosen)}
          onChange={(event) => choose(columns[Number(event.target.value)]?.ref)}
        >
          <option value={-1}>Automatic</option>
          {columns.map(({ label }, at) => (
            <option key={at} value={at}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Toggle
        label={COLUMNS[name].toggle}
        on={chosen === null}
        set={(on) => choose(on ? null : undefined)}
      />
    </div>
  );
}

function TickChoice({ settings, setSettings, ticks }: ChecklistOptionsProps): ReactNode {
  const values = ticks.map(([value]) => value);
  const choose = (isCaught: (value: string) => boolean): void =>
    setSettings({ ...settings, caught: values.filter(isCaught) });
  const hint =
    settings.caught.length === 0
      ? 'Automatic, until you check one.'
      : 'The others mean not caught.';
  return (
    <fieldset>
      <legend>{TICKS_FIELD}</legend>
      <small>{ticks.length === 0 ? 'They are listed once the tick column is known.' : hint}</small>
      <div className="ticks">
        {ticks.map(([value, count]) => (
          <Toggle
            key={value}
            label={`${value === '' ? 'blank' : `"${value}"`} (${numeral(count)})`}
            on={settings.caught.includes(value)}
            set={(on) =>
              choose((other) => (other === value ? on : settings.caught.includes(other)))
            }
          />
        ))}
      </div>
      {values.some(Boolean) && <button onClick={() => choose(Boolean)}>Any filled cell</button>}
    </fieldset>
  );
}

export function ChecklistOptions(props: ChecklistOptionsProps): ReactNode {
  const { settings, setSettings, isFile } = props;
  return (
    <div className="checklist-options" role="group" aria-label="How to read it">
      <small>Leave these settings alone unless the result below is a refusal or is wrong.</small>
      {isFile && (
        <div>
          <Field
            label={ENCODING_FIELD}
            placeholder="windows-1252"
            value={settings.encoding}
            onChange={(event) => setSettings({ ...NO_SETTINGS, encoding: event.target.value })}
          />
        </div>
      )}
      {COLUMN_NAMES.map((name) => (
        <ColumnChoice key={name} name={name} {...props} />
      ))}
      {settings.columns.found !== null && <TickChoice {...props} />}
    </div>
  );
}
