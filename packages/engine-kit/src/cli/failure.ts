import { getSystemErrorMap } from 'node:util';

/** A mistake on the command line. The executable exits with status 2. */
export class UsageError extends Error {}

/** An error in a user's words: "no such file or directory", not "ENOENT: ..., open 'x.tmp'". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? error.message;
}

export function failure(doing: string, cause: unknown): Error {
  return new Error(`cannot ${doing}: ${causeOf(cause)}`, { cause });
}

/** Runs `work`, and starts the message of any failure with what was being done. */
export function attempt<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw failure(doing, error);
  }
}

/** The result of `work`, or `undefined` if it throws. */
export function ignoreErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A system error's code, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}
