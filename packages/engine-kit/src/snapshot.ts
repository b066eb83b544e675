import * as v from 'valibot';
import { describeInteger, isRecord } from './checks.js';
import type { MakeError } from './errors.js';
import { describeLimit } from './limits.js';
import { quote } from './quote.js';

/** What identifies a game's snapshots, and the shape of their other fields. */
export interface SnapshotFormat<Fields extends v.ObjectEntries> {
  readonly format: string;
  readonly version: number;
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

/** The error for a bad field, such as `enemies[2].hp`. `problem` continues a sentence about it. */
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

/**
 * Checks a snapshot's format, version and shape, and returns a copy of its fields. The invariants
 * between fields are the engine's to check, with {@link snapshotError}.
 *
 * The message of a `v.check` or `v.custom` in `fields` says what is expected: "a name".
 */
export function readSnapshot<Fields extends v.ObjectEntries>(
  snapshot: unknown,
  { format, version, fields }: SnapshotFormat<Fields>,
  makeError: MakeError,
): v.InferOutput<v.StrictObjectSchema<Fields, undefined>> {
  if (!isRecord(snapshot)) {
    const hint = typeof snapshot === 'string' ? ' (pass it through JSON.parse first)' : '';
    throw snapshotError(makeError, '', `must be an object, got ${quote(snapshot)}${hint}`);
  }
  const { format: foundFormat, version: foundVersion, ...rest } = snapshot;
  if (foundFormat !== format) {
    throw snapshotError(makeError, 'format', `must be ${quote(format)}, got ${quote(foundFormat)}`);
  }
  if (foundVersion !== version) {
    const problem =
      typeof foundVersion === 'number' && foundVersion > version
        ? `${foundVersion} is newer than this release reads (version ${version}); upgrade the package`
        : `must be ${version}, got ${quote(foundVersion)}`;
    throw snapshotError(makeError, 'version', problem);
  }

  const result = v.safeParse(v.strictObject(fields), rest, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw issue.message.startsWith(OVER_LIMIT)
    ? snapshotError(makeError, pathOf(issue), issue.message, 'LIMIT_EXCEEDED')
    : snapshotError(makeError, pathOf(issue), problemOf(issue));
}
