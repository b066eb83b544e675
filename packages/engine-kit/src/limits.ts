const MIB = 2 ** 20;

/** The limits that engines share. Characters are counted in code points. */
export const LIMITS = {
  nameCharacters: 1024,
  /** A console's line, word or number. */
  tokenCharacters: 65_536,
  /** Locations, enemies, entries or evolution links. */
  items: 2_000_000,
  importBytes: 67_108_864,
  saveBytes: 268_435_456,
  /** What one `write` or `runConsole` returns, in UTF-16 units. */
  outputLength: 67_108_864,
} as const;

/** A limit as messages name it: `1,024 characters`, or `64 MiB` for bytes. */
export function describeLimit(limit: number, unit: string): string {
  if (unit === 'bytes') return `${limit / MIB} MiB`;
  // Not toLocaleString, whose first call loads locale data.
  return `${String(limit).replace(/\B(?=(\d{3})+$)/g, ',')} ${unit}`;
}
