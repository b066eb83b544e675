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
const WAIT_NOTICE_MS = 2000;
const MAX_BACK_OFF_MS = 4000;
const RENAME_RETRY_MS = 2000;

/**
 * Sleeps for a random time, so that runs do not retry in step. It grows with the time already
 * waited, as many runs that retry quickly keep seeing each other's locks, and none gets through.
 */
function backOff(waitedMs = 0): void {
  const longest = Math.min(50 + Math.round(waitedMs / 4), MAX_BACK_OFF_MS);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(5, longest));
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

function isAbandoned(lock: string, now: number): boolean {
  const [, , host, pid] = basename(lock).split('-');
  try {
    if (Math.abs(now - fs.lstatSync(lock).mtimeMs) > LOCK_EXPIRY_MS) return true;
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
  // A network disk has its own clock, so take the time from `own`. If that was removed, retry.
  const now = fs.lstatSync(own, { throwIfNoEntry: false })?.mtimeMs;
  if (now === undefined) return true;
  const others = (ignoreErrors(() => fs.readdirSync(folder)) ?? [])
    .filter((name) => name.startsWith(prefix) && name !== basename(own))
    .map((name) => join(folder, name));
  const abandoned = others.filter((lock) => isAbandoned(lock, now));
  for (const lock of abandoned) ignoreErrors(() => fs.unlinkSync(lock));
  return abandoned.length < others.length;
}

function copyOwnerAndMode(from: string, to: number): void {
  const stats = fs.statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  // Only root may give a file away, and some disks, such as FAT32, have no modes.
  ignoreErrors(() => fs.fchownSync(to, stats.uid, stats.gid));
  ignoreErrors(() => fs.fchmodSync(to, stats.mode));
}

/** Windows and shared folders cannot replace a file that a program, such as an antivirus, has open. */
function renameWithRetries(from: string, to: string): void {
  const deadline = Date.now() + RENAME_RETRY_MS;
  while (true) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      const isBusy = /^(EPERM|EACCES|EBUSY|ETXTBSY)$/.test(codeOf(error));
      if (!isBusy || Date.now() > deadline) throw error;
    }
    backOff();
  }
}

/** The right to replace one file. It is released when the process exits, if not before. */
export interface FileLock {
  /**
   * Replaces the file in one step: after a kill or a full disk, the old one is whole.
   *
   * @param keepOld - Called once the new contents are on the disk, just before that step.
   */
  replace(bytes: Uint8Array, keepOld?: () => void): void;
  /** Writes one byte, which is enough to find a full disk, and releases the lock. */
  probe(): void;
  release(): void;
}

/**
 * Waits for an exclusive lock on a file. Throws if the file could not be written.
 *
 * The lock is a temporary file beside the target. A run creates its own, and holds the lock if it
 * then sees no other; otherwise it deletes its own and retries. The new contents are written to
 * that same file, so one rename both replaces the target and releases the lock.
 *
 * @param model - The file whose owner and mode the new contents get.
 */
export function lockFile(path: string, warn?: (message: string) => void, model = path): FileLock {
  const target = targetOf(path);
  const mode = fs.statSync(model, { throwIfNoEntry: false })?.mode;
  if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
  // A hash keeps the name short. Some file systems ignore letter case.
  const prefix = `.linkworks-${shortHash(basename(target).toLowerCase())}-`;
  const started = performance.now();
  let hasWarned = false;
  while (true) {
    const name = `${prefix}${shortHash(hostname())}-${process.pid}-${randomInt(2 ** 32)}.tmp`;
    const temporary = join(dirname(target), name);
    const file = fs.openSync(temporary, 'wx', mode);
    let isOpen = true;
    // A temporary file that cannot be removed is no failure: the next run ignores it.
    const release = (): void => {
      process.off('exit', release);
      if (isOpen) ignoreErrors(() => fs.closeSync(file));
      isOpen = false;
      ignoreErrors(() => fs.unlinkSync(temporary));
    };
    process.on('exit', release);
    if (hasOtherLock(temporary, prefix)) {
      release();
      const waitedMs = performance.now() - started;
      if (waitedMs >= WAIT_NOTICE_MS && !hasWarned) {
        warn?.(`waiting for another run's lock on ${path}; a lock expires after a minute`);
        hasWarned = true;
      }
      backOff(waitedMs);
      continue;
    }
    const probe = (): void => {
      fs.writeSync(file, '\n');
      release();
    };
    const replace: FileLock['replace'] = (bytes, keepOld) => {
      try {
        copyOwnerAndMode(model, file);
        fs.writeFileSync(file, bytes);
        fs.fsyncSync(file);
        // A folder that is shared with a virtual machine cannot rename an open file.
        isOpen = false;
        fs.closeSync(file);
        // If another run has removed the lock, stop before a needless copy is kept.
        fs.accessSync(temporary);
        keepOld?.();
        renameWithRetries(temporary, target);
      } catch (error) {
        if (fs.existsSync(temporary) || !fs.existsSync(dirname(target))) throw error;
        throw new Error("this run's lock has expired or was removed; try again", { cause: error });
      } finally {
        release();
      }
    };
    return { replace, probe, release };
  }
}
