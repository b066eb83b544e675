import { createHash } from 'node:crypto';

/** Eight hex digits that stand for a text in a file's name. */
export const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);
