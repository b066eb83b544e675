import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, parse } from 'node:path';
import { LIMITS, describeLimit } from '../limits.js';
import { codeOf } from './failure.js';
import { readBytes, toText } from './read-file.js';
import { lockFile } from './replace-file.js';
import { shortHash } from './short-hash.js';

export function encodeSave(snapshot: unknown): Buffer {
  try {
    const bytes = Buffer.from(`${JSON.stringify(snapshot)}\n`);
    if (bytes.length <= LIMITS.saveBytes) return bytes;
  } catch (error) {
    // The text would be longer than any string can be.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Error(`the game is over the limit of ${describeLimit(LIMITS.saveBytes, 'bytes')}`);
}

export function decodeSave(bytes: Uint8Array): unknown {
  const text = toText(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = (error as SyntaxError).message;
    throw new Error(`the file is cut short or is not JSON (${detail})`, { cause: error });
  }
}

/** A save's bytes. If it is `optional`, an absent or empty file gives `undefined`. */
export function readSave(path: string, optional: boolean): Buffer | undefined {
  try {
    const bytes = readBytes(path, LIMITS.saveBytes);
    return optional && bytes.length === 0 ? undefined : bytes;
  } catch (error) {
    if (optional && codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A text that changes whenever the file does, or `undefined` for an absent or empty file. */
export function versionOf(path: string): string | undefined {
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!stats?.size) return undefined;
  // Where every inode number is 0, two saves in one second can differ only in their contents.
  const identity = stats.ino || shortHash(readBytes(path, LIMITS.saveBytes));
  return [identity, stats.size, stats.mtimeNs, stats.ctimeNs].join();
}

export function holds(path: string, bytes: Buffer | undefined): boolean {
  return bytes?.length === fs.statSync(path).size && bytes.equals(fs.readFileSync(path));
}

/** Copies `game.json` to the first free name of `game.kept-1.json`, `game.kept-2.json`... */
export function keepCopy(path: string): string {
  const { dir, name, ext } = parse(path);
  const visible = name.replace(/^\.+/, '') || 'save';
  for (let number = 1; ; number++) {
    const copy = join(dir, `${visible}.kept-${number}${ext}`);
    if (fs.lstatSync(copy, { throwIfNoEntry: false })) continue;
    // `fs.copyFile` fails where modes cannot be changed.
    lockFile(copy, undefined, path).replace(fs.readFileSync(path));
    return copy;
  }
}

/** Writes a save to the temp folder, for when `path` cannot be written. Returns where. */
export function saveToTempFolder(path: string, bytes: Buffer): string {
  const fallback = join(fs.mkdtempSync(join(tmpdir(), 'linkworks-')), basename(path));
  lockFile(fallback).replace(bytes);
  return fallback;
}
