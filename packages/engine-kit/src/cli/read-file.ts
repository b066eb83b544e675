import fs from 'node:fs';
import { decodeText } from '../decode.js';
import { LIMITS, describeLimit } from '../limits.js';
import { attempt } from './failure.js';

const BLOCK_BYTES = 65_536;

/** Reads a file or a pipe, and stops as soon as it is known to be over `limit` bytes. */
export function readBytes(path: string, limit: number): Buffer {
  const file = fs.openSync(path, 'r');
  try {
    const stats = fs.fstatSync(file);
    if (stats.isDirectory()) throw new Error('it is a folder, not a file');
    const blocks: Uint8Array[] = [];
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    // A pipe or a device reports no size, so count while reading too.
    for (let total = 0; Math.max(stats.size, total) <= limit;) {
      const length = fs.readSync(file, block);
      if (length === 0) return Buffer.concat(blocks);
      blocks.push(Buffer.from(block.subarray(0, length)));
      total += length;
    }
    throw new Error(`the file is over the limit of ${describeLimit(limit, 'bytes')}`);
  } finally {
    fs.closeSync(file);
  }
}

export function toText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Error('the file is neither UTF-8 nor UTF-16 text');
  return text;
}

/** Parses a file of up to 64 MiB. Any failure's message starts with the path. */
export function readImportFile<T>(path: string, parse: (bytes: Uint8Array) => T): T {
  return attempt(`read ${path}`, () => parse(readBytes(path, LIMITS.importBytes)));
}
