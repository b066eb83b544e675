import { createChecks, quote } from '@linkworks/engine-kit';
import { UsageError, type FlagValues, type Flags } from '@linkworks/engine-kit/cli';
import {
  CHECKLIST_FIELDS,
  FIELDS,
  checkChecklistOptions,
  checkOptions,
} from '../import/table/options.js';
import type {
  ColumnRef,
  Columns,
  Field,
  ParseChecklistOptions,
  ParseSpeciesOptions,
} from '../import/table/options.js';
import { fold } from '../rules/fold.js';

const IMPORT_FLAGS = {
  encoding: { value: 'NAME', help: 'the imported file is in NAME, such as windows-1252' },
  column: {
    value: 'FIELD=HEADER',
    help: 'read FIELD from that column, or from none; repeatable',
    repeatable: true,
  },
  decimal: { value: 'MARK', help: 'the decimal mark: . or ,' },
  'height-unit': { value: 'UNIT', help: 'for bare heights: m, dm, cm, mm, ft or in' },
  'weight-unit': { value: 'UNIT', help: 'for bare weights: kg, hg, g, lb or oz' },
  'json-key': { value: 'KEY', help: 'where the species are in a JSON file' },
};

/** How a Pokedex starts when there is no save to resume. */
export const START_FLAGS = {
  national: { help: 'start with all 1,025 species', conflicts: ['load', 'import'] },
  import: {
    value: 'FILE',
    help: 'start with the species in a CSV, TSV or JSON file',
    conflicts: ['load'],
  },
  ...Object.fromEntries(
    Object.entries(IMPORT_FLAGS).map(([name, flag]) => [
      name,
      { ...flag, conflicts: ['load'], needs: 'import' },
    ]),
  ),
} satisfies Flags;

export const CONSOLE_FLAGS: Flags = {
  dialect: { value: 'NAME', help: 'how details are printed: spec (default) or reference' },
  ...START_FLAGS,
};

const usage = createChecks((_, message) => new UsageError(message));

/** Reads `--column`: `id=No` by header, `name=2` by position, `height=` for none. `types` may repeat. */
function columnsOf(flags: FlagValues, fields: readonly Field[]): Columns {
  const columns = new Map<string, ColumnRef[]>();
  for (const assignment of flags.getAll('column')) {
    const [, key, header = ''] = /^([^=]*)=(.*)$/s.exec(assignment) ?? [];
    if (key === undefined)
      throw new UsageError(`--column must be FIELD=HEADER, got ${quote(assignment)}`);
    const field = usage.oneOf(key, 'the field of --column', fields);
    if (field !== 'types' && columns.has(field))
      throw new UsageError(`--column ${field} was given twice`);
    const refs = header === '' ? [] : [/^\d+$/.test(header) ? Number(header) : header];
    columns.set(field, [...(columns.get(field) ?? []), ...refs]);
  }
  return Object.fromEntries(
    [...columns].map(([field, refs]) => [field, refs.length > 1 ? refs : (refs[0] ?? null)]),
  );
}

/** A bad option is a mistake on the command line, and is reported before any file is read. */
function checked<Options>(options: Options, check: (options: Options) => unknown): Options {
  try {
    check(options);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  return options;
}

/** Reads `--caught` or `--not-caught`. */
function isFoundOf(flags: FlagValues): ParseChecklistOptions['isFound'] {
  const isCaught = flags.has('caught');
  const given = flags.getAll(isCaught ? 'caught' : 'not-caught');
  const values = new Set(given.map((value) => fold(value.trim())));
  return values.size > 0 ? (cell) => values.has(fold(cell)) === isCaught : undefined;
}

export function checklistOptionsOf(flags: FlagValues): ParseChecklistOptions {
  const options = {
    encoding: flags.get('encoding'),
    columns: columnsOf(flags, CHECKLIST_FIELDS),
    isFound: isFoundOf(flags),
  };
  return checked(options, checkChecklistOptions);
}

export function importOptionsOf(flags: FlagValues): ParseSpeciesOptions {
  const options = {
    encoding: flags.get('encoding'),
    columns: columnsOf(flags, FIELDS),
    decimal: flags.get('decimal'),
    heightUnit: flags.get('height-unit'),
    weightUnit: flags.get('weight-unit'),
    jsonKey: flags.get('json-key'),
  } as ParseSpeciesOptions;
  return checked(options, checkOptions);
}
