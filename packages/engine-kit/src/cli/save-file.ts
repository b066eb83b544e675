import fs from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { LIMITS, describeLimit } from '../limits.js';
import { attempt } from './failure.js';

/** Follows symbolic links, dangling ones too, so that a save replaces the file and not the link. */
function targetOf(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync(path);
  // A loop of links makes this throw.
  fs.statSync(path, { throwIfNoEntry: false });
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Runs `use` on a new file beside the target: a rename is only atomic within one file system. */
function withScratchFile(target: string, use: (file: number) => void, then?: 'replace'): void {
  const existing = fs.statSync(target, { throwIfNoEntry: false });
  if (target.endsWith(sep) || existing?.isFile() === false) throw new Error('it is not a file');
  if (existing) fs.accessSync(target, fs.constants.W_OK);

  const scratch = join(dirname(target), `.linkworks-${process.pid}-${Date.now()}.tmp`);
  const file = fs.openSync(scratch, 'wx');
  try {
    try {
      if (existing) fs.fchmodSync(file, existing.mode);
      use(file);
    } finally {
      fs.closeSync(file);
    }
    if (then === 'replace') fs.renameSync(scratch, target);
  } finally {
    fs.rmSync(scratch, { force: true });
  }
}

function toJson(snapshot: unknown): string {
  try {
    const json = `${JSON.stringify(snapshot)}\n`;
    if (Buffer.byteLength(json) <= LIMITS.saveBytes) return json;
  } catch (error) {
    // The text would be longer than any string can be.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Error(`the game is over the limit of ${describeLimit(LIMITS.saveBytes, 'bytes')}`);
}

/** Finds out before play whether a save could be written. The file itself is not touched. */
export function checkSavePath(path: string): void {
  attempt(`save to ${path}`, () => {
    // One byte is enough to meet a full disk.
    withScratchFile(targetOf(path), (file) => fs.writeSync(file, '\n'));
  });
}

/** Replaces the file in one step. After a kill or a full disk, the old file is whole. */
export function writeSave(path: string, snapshot: unknown): void {
  attempt(`save to ${path}`, () => {
    const json = toJson(snapshot);
    const write = (file: number): void => {
      fs.writeFileSync(file, json);
      fs.fsyncSync(file);
    };
    withScratchFile(targetOf(path), write, 'replace');
  });
}
