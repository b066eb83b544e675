// The steps of an undo history. The last is held whole, and each earlier one as its differences
// from the step after it. So a step costs only what it changed, and old steps can be dropped.

export interface Step {
  /** What the step did, worded to follow "Undo". It is empty for the very first state. */
  label: string;
  /** The state after the step. An engine's `toJSON` gives its snapshot. */
  json: string;
  /** The code that produces this state from the start. */
  code: string;
}

/** A text that is split at a separator: how many parts it has, and those that differ, by index. */
type Patch = [length: number, changed: Record<number, string>];

export interface Steps {
  /** The oldest is first. */
  earlier: { label: string; json: Patch; code: Patch }[];
  last: Step;
}

function diff(from: string, to: string, separator: string): Patch {
  const [known, parts] = [from.split(separator), to.split(separator)];
  const changed = [...parts.entries()].filter(([at, part]) => part !== known[at]);
  return [parts.length, Object.fromEntries(changed)];
}

function patch(from: string, [length, changed]: Patch, separator: string): string {
  const known = from.split(separator);
  return Array.from({ length }, (_, at) => changed[at] ?? known[at]).join(separator);
}

export function withStep({ earlier, last }: Steps, next: Step): Steps {
  const json = diff(next.json, last.json, ',');
  const code = diff(next.code, last.code, '\n');
  return { earlier: [...earlier, { label: last.label, json, code }], last: next };
}

/** There must be an earlier step. */
export function withoutLastStep({ earlier, last }: Steps): Steps {
  const { label, json, code } = earlier.at(-1)!;
  return {
    earlier: earlier.slice(0, -1),
    last: { label, json: patch(last.json, json, ','), code: patch(last.code, code, '\n') },
  };
}

/** Releases 1.1.0 and 1.2.0 stored a list of whole steps. */
export function migrate(stored: Steps | Step[]): Steps {
  if (!Array.isArray(stored)) return stored;
  return stored.slice(1).reduce(withStep, { earlier: [], last: stored[0]! });
}

/** Storage takes two bytes for each UTF-16 unit. */
const bytesOf = (value: unknown): number => 2 * (JSON.stringify(value).length + ','.length);

/**
 * What to try to store: the latest steps that fit in `maxBytes`, and then half as many each time.
 * In the first, the last step can be undone, however large it is.
 */
export function* latestSteps({ earlier, last }: Steps, maxBytes: number): Generator<Steps> {
  let bytes = bytesOf(last);
  const newestToDrop = earlier.findLastIndex((step) => (bytes += bytesOf(step)) > maxBytes);
  for (let count = Math.max(earlier.length - newestToDrop - 1, 1); count > 0; count >>= 1) {
    yield { earlier: earlier.slice(-count), last };
  }
  yield { earlier: [], last };
}
