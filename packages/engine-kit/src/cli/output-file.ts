import { fstatSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { resolve } from 'node:path';
import { sniffEncoding } from '../decode.js';
import type { CommandContext } from './command.js';
import { UsageError, attempt, ignoreErrors } from './failure.js';
import { lockFile } from './replace-file.js';
import { keepCopy, readSave } from './save-file.js';

/** A path, or the descriptor of an open stream. */
type File = string | number;

const STREAMS = ['input', 'output', 'error'];

function statOf(file: File): BigIntStats | undefined {
  const options = { bigint: true } as const;
  return ignoreErrors(() =>
    typeof file === 'number' ? fstatSync(file, options) : statSync(file, options),
  );
}

export function isSameFile(path: string, other: File): boolean {
  if (typeof other === 'string' && resolve(path) === resolve(other)) return true;
  const [a, b] = [statOf(path), statOf(other)];
  if (a === undefined || a.dev !== b?.dev || a.ino !== b.ino) return false;
  if (a.ino !== 0n) return true;
  // Some network disks give every file the inode number 0, and ignore letter case.
  if (a.size !== b.size || a.mtimeNs !== b.mtimeNs || a.mode !== b.mode) return false;
  const nameOf = (file: string): string => realpathSync(file).toLowerCase();
  return typeof other === 'number' || nameOf(path) === nameOf(other);
}

/** Refuses to write `what` over a standard stream, a file that a flag names, or one of `reads`. */
export function refuseToReplaceInput(
  what: string,
  path: string,
  { flags, knownFlags }: CommandContext,
  reads: readonly string[] = [],
): void {
  const refuse = (file: File, use: string): void => {
    if (isSameFile(path, file)) throw new UsageError(`${what} would replace ${path}, which ${use}`);
  };
  STREAMS.forEach((name, descriptor) => refuse(descriptor, `is the standard ${name}`));
  for (const file of reads) refuse(file, 'this command reads');
  for (const name of flags.names) {
    if (knownFlags[name]?.value === 'FILE') refuse(flags.get(name)!, `--${name} reads`);
  }
}

const headerOf = (text: string): string => /^\uFEFF?(.*)/.exec(text)![1]!;

/**
 * Writes the file that `--output` names. It replaces no input, and no game's save. A file with
 * another first line than `text` is no earlier output, so a copy of it is kept.
 */
export function writeOutput(context: CommandContext, path: string, text: string): void {
  refuseToReplaceInput('--output', path, { ...context, flags: context.flags.without(['output']) });
  attempt(`write ${path}`, () => {
    const lock = lockFile(path, context.warn);
    const bytes = readSave(path, true);
    const old = bytes && new TextDecoder(sniffEncoding(bytes)).decode(bytes);
    if (old?.includes('"@linkworks/')) throw new Error('it is a save; give --output another name');
    lock.replace(Buffer.from(text), () => {
      if (old === undefined || headerOf(old) === headerOf(text)) return;
      context.warn(`${path} held other work, which is kept as ${keepCopy(path)}`);
    });
  });
}
