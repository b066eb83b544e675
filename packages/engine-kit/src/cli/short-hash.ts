import { createHash } from 'node:crypto';

/** Eight hex digits that stand for some data, as in a file's name. */
export const shortHash = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 8);
