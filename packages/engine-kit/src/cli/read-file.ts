import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../decode.js';
import { LIMITS, describeLimit } from '../limits.js';
import { attempt } from './failure.js';

const BLOCK_BYTES = 65_536;

function readBytes(path: string, limit: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const blocks: Uint8Array[] = [];
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    const { size } = fstatSync(file);
    // A pipe or a device reports no size, so count while reading too.
    for (let total = 0; Math.max(size, total) <= limit;) {
      const length = readSync(file, block);
      if (length === 0) return Buffer.concat(blocks);
      blocks.push(Buffer.from(block.subarray(0, length)));
      total += length;
    }
    throw new Error(`the file is over the limit of ${describeLimit(limit, 'bytes')}`);
  } finally {
    closeSync(file);
  }
}

function toText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Error('the file is neither UTF-8 nor UTF-16 text');
  return text;
}

/** Parses a file of up to 64 MiB. Any failure's message starts with the path. */
export function readImportFile<T>(path: string, parse: (bytes: Uint8Array) => T): T {
  return attempt(`read ${path}`, () => parse(readBytes(path, LIMITS.importBytes)));
}

/** {@link readImportFile}, for UTF-8 or UTF-16 text. */
export function readImportText<T>(path: string, parse: (text: string) => T): T {
  return readImportFile(path, (bytes) => parse(toText(bytes)));
}

export function readSave(path: string): unknown {
  return attempt(`load ${path}`, () => {
    const text = toText(readBytes(path, LIMITS.saveBytes));
    try {
      return JSON.parse(text) as unknown;
    } catch (error) {
      const detail = (error as SyntaxError).message;
      throw new Error(`the file is cut short or is not JSON (${detail})`, { cause: error });
    }
  });
}
