// No library does this well enough. write-file-atomic and atomically take a short write for a whole
// one, so a disk that fills midway leaves half a save. proper-lockfile waits out a killed run's
// lock, and cannot get past one that it may not delete.
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { codeOf, ignoreErrors } from './failure.js';
import { shortHash } from './short-hash.js';

/** A lock this old is abandoned, as its process id may have been reused or be another machine's. */
const LOCK_EXPIRY_MS = 60_000;
const RENAME_RETRY_MS = 2000;

/** Sleeps for a random moment, so that two runs do not keep retrying in step. */
function backOff(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(5, 50));
}

/** Follows symbolic links, dangling ones too, so that the file is replaced and not the link. */
export function targetOf(path: string): string {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (path.endsWith('/') || path.endsWith(sep) || stats?.isFile() === false) {
    throw new Error('it is not a file');
  }
  if (stats) return fs.realpathSync(path);
  const folder = fs.realpathSync(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

function isAbandoned(lock: string): boolean {
  const [, , host, pid] = basename(lock).split('-');
  try {
    if (Math.abs(Date.now() - fs.lstatSync(lock).mtimeMs) > LOCK_EXPIRY_MS) return true;
    if (host !== shortHash(hostname())) return false;
    // Signal 0 only asks whether the process exists.
    process.kill(Number(pid), 0);
    return Number(pid) === process.pid;
  } catch (error) {
    // EPERM means that it is running, as another user.
    return codeOf(error) !== 'EPERM';
  }
}

/** Whether a live run has a lock besides `own`. Abandoned locks are removed where allowed. */
function hasOtherLock(own: string, prefix: string): boolean {
  const folder = dirname(own);
  const others = (ignoreErrors(() => fs.readdirSync(folder)) ?? [])
    .filter((name) => name.startsWith(prefix) && name !== basename(own))
    .map((name) => join(folder, name));
  const abandoned = others.filter(isAbandoned);
  for (const lock of abandoned) ignoreErrors(() => fs.unlinkSync(lock));
  return abandoned.length < others.length;
}

function copyOwnerAndMode(from: string, to: number): void {
  const stats = fs.statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  // Only root may give a file away.
  ignoreErrors(() => fs.fchownSync(to, stats.uid, stats.gid));
  fs.fchmodSync(to, stats.mode);
}

/** Windows refuses to replace a file while another process, such as a virus scanner, has it open. */
function renameWithRetries(from: string, to: string): void {
  const deadline = Date.now() + RENAME_RETRY_MS;
  while (true) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!/^(EPERM|EACCES|EBUSY)$/.test(codeOf(error)) || Date.now() > deadline) throw error;
    }
    backOff();
  }
}

/** The right to replace one file. It is released when the process exits, if not before. */
export interface FileLock {
  /** Replaces the file in one step: after a kill or a full disk, the old one is whole. */
  replace(bytes: Uint8Array): void;
  release(): void;
}

/**
 * Waits for an exclusive lock on a file. Throws if the file could not be written.
 *
 * The lock is a temporary file beside the target. A run creates its own, and holds the lock if it
 * then sees no other; otherwise it deletes its own and retries. The new contents are written to
 * that same file, so one rename both replaces the target and releases the lock.
 */
export function lockFile(path: string): FileLock {
  const target = targetOf(path);
  if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
  // A hash keeps the name short. Some file systems ignore letter case.
  const prefix = `.linkworks-${shortHash(basename(target).toLowerCase())}-`;
  while (true) {
    const name = `${prefix}${shortHash(hostname())}-${process.pid}-${randomInt(2 ** 32)}.tmp`;
    const temporary = join(dirname(target), name);
    const file = fs.openSync(temporary, 'wx');
    // A temporary file that cannot be removed is no failure: the next run ignores it.
    const release = (): void => {
      process.off('exit', release);
      ignoreErrors(() => fs.closeSync(file));
      ignoreErrors(() => fs.unlinkSync(temporary));
    };
    process.on('exit', release);
    if (hasOtherLock(temporary, prefix)) {
      release();
      backOff();
      continue;
    }
    // One byte, which the contents overwrite, is enough to find a full disk.
    fs.writeSync(file, '\n', 0);
    const replace = (bytes: Uint8Array): void => {
      copyOwnerAndMode(target, file);
      fs.writeFileSync(file, bytes);
      fs.fsyncSync(file);
      renameWithRetries(temporary, target);
      release();
    };
    return { replace, release };
  }
}
