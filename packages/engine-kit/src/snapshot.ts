import * as v from 'valibot';
import { describeInteger, isObject } from './checks.js';
import type { MakeError } from './errors.js';
import { describeLimit } from './limits.js';
import { quote } from './quote.js';

/**
 * Converts one version's fields to the next version's. Its input is unchecked, and must not be
 * mutated.
 */
type Migration = (fields: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** What identifies a game's snapshots, and the shape of their other fields. */
export interface SnapshotFormat<Fields extends v.ObjectEntries> {
  readonly format: string;
  readonly version: number;
  /** One step for each earlier version, oldest first. The last one leads to `version`. */
  readonly migrations?: readonly Migration[];
  readonly fields: Fields;
}

const OVER_LIMIT = 'is over the limit of';

/** A safe integer within both bounds. */
export function integer(
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    describeInteger(min, max),
  );
}

/** An array whose length is checked before its items are, so that a huge one costs nothing. */
export function boundedArray<Item extends v.GenericSchema>(
  item: Item,
  limit: number,
  unit: string,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(
    v.unknown(),
    v.check(
      (value) => !Array.isArray(value) || value.length <= limit,
      `${OVER_LIMIT} ${describeLimit(limit, unit)}`,
    ),
    v.array(item),
  );
}

/** The error for a bad field, such as `enemies[2].hp`. `problem` is the rest of the sentence. */
export function snapshotError(
  makeError: MakeError,
  path: string,
  problem: string,
  code: 'INVALID_SNAPSHOT' | 'LIMIT_EXCEEDED' = 'INVALID_SNAPSHOT',
): Error {
  return makeError(code, `Invalid snapshot: ${path === '' ? 'it' : path} ${problem}`, { path });
}

function pathOf(issue: v.GenericIssue): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'string' && /^[a-z]\w{0,59}$/i.test(key) ? `.${key}` : `[${quote(key)}]`,
  );
  return steps.join('').replace(/^\./, '');
}

function problemOf(issue: v.GenericIssue): string {
  if (issue.expected === 'never') return 'is not a field of this format';
  if (issue.input === undefined) return 'is missing';
  const ownWords = issue.type === 'custom' || issue.type === 'check';
  const expected = ownWords ? issue.message : describeExpected(issue.expected);
  return `must be ${expected}, got ${quote(issue.input)}`;
}

function describeExpected(expected: string | null): string {
  if (expected === 'Array' || expected === 'Object') return `an ${expected.toLowerCase()}`;
  return /^[a-z]+$/.test(String(expected)) ? `a ${expected}` : String(expected);
}

function migrate(
  fields: Record<string, unknown>,
  from: unknown,
  { version, migrations = [] }: SnapshotFormat<v.ObjectEntries>,
  makeError: MakeError,
): Record<string, unknown> {
  const oldest = version - migrations.length;
  if (typeof from === 'number' && from > version) {
    const problem = `${from} is newer than this release reads (version ${version}); upgrade the package`;
    throw snapshotError(makeError, 'version', problem);
  }
  if (typeof from !== 'number' || !Number.isInteger(from) || from < oldest) {
    const known = oldest === version ? version : `from ${oldest} to ${version}`;
    throw snapshotError(makeError, 'version', `must be ${known}, got ${quote(from)}`);
  }
  try {
    return migrations.slice(from - oldest).reduce((older, step) => step(older), fields);
  } catch {
    throw snapshotError(makeError, '', `does not have the shape of version ${from}`);
  }
}

/**
 * Brings a snapshot up to date, checks its shape, and returns a copy of its fields. The engine
 * must check the invariants between fields itself, and report them with {@link snapshotError}.
 *
 * The message of a `v.check` or `v.custom` in `fields` says what is expected: "a name".
 */
export function readSnapshot<Fields extends v.ObjectEntries>(
  snapshot: unknown,
  format: SnapshotFormat<Fields>,
  makeError: MakeError,
): v.InferOutput<v.StrictObjectSchema<Fields, undefined>> {
  if (!isObject(snapshot)) {
    const hint = typeof snapshot === 'string' ? ' (pass it through JSON.parse first)' : '';
    throw snapshotError(makeError, '', `must be an object, got ${quote(snapshot)}${hint}`);
  }
  const { format: foundFormat, version: foundVersion, ...rest } = snapshot;
  if (foundFormat !== format.format) {
    const problem = `must be ${quote(format.format)}, got ${quote(foundFormat)}`;
    throw snapshotError(makeError, 'format', problem);
  }

  const current = migrate(rest, foundVersion, format, makeError);
  const result = v.safeParse(v.strictObject(format.fields), current, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw issue.message.startsWith(OVER_LIMIT)
    ? snapshotError(makeError, pathOf(issue), issue.message, 'LIMIT_EXCEEDED')
    : snapshotError(makeError, pathOf(issue), problemOf(issue));
}
