/** An error or a leak that a program has reported because it was built with dcc, UNSW's compiler. */
export interface DccFinding {
  readonly kind: 'dcc';
  readonly isLeak: boolean;
  /** dcc's first line, and then the place and the source line at which it stopped, if it gave them. */
  readonly lines: readonly string[];
}

/** dcc's first line: for a runtime error, for one in an older dcc, and for a signal or an assert. */
const ERROR =
  /^(?:Runtime error: |\S+ runtime error - |Execution (?:stopped|terminated) (?:by|because) ).*/m;
const LEAK = /^Error: (?:free not called|memory allocated not de-allocated).*/m;
const PLACE = /^(Execution stopped (?:here )?in .*)(?:[^]*?^(-->.*))?/m;
/** A function's arguments, if they could push the file and line out of a report. */
const LONG_ARGUMENTS = /\(.{60,}\)/;

export function readDccFinding(stderr: string, succeeded: boolean): DccFinding | undefined {
  const [error] = ERROR.exec(stderr) ?? [];
  const [, stop, source] = PLACE.exec(stderr) ?? [];
  // A sound program may word a message of its own like dcc's first line.
  if (error && (!succeeded || stop || error.includes('uninitialized'))) {
    const lines = [error, stop?.replace(LONG_ARGUMENTS, '(…)'), source?.replace(/\s+/, ' ')];
    return { kind: 'dcc', isLeak: false, lines: lines.filter((line) => line !== undefined) };
  }
  const [leak] = LEAK.exec(stderr) ?? [];
  return leak ? { kind: 'dcc', isLeak: true, lines: [leak] } : undefined;
}
