export type UnicodeEncoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const SNIFFED_BYTES = 512;

/**
 * The encoding that a file's first bytes show: by its BOM, or else by the zero bytes that UTF-16
 * puts beside every ASCII character.
 */
export function sniffEncoding(bytes: Uint8Array): UnicodeEncoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let littleEndianLead = 0;
  for (let pair = 0; pair < pairs; pair++) {
    littleEndianLead += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  }
  if (Math.abs(littleEndianLead) * 2 <= pairs) return 'utf-8';
  return littleEndianLead > 0 ? 'utf-16le' : 'utf-16be';
}

/**
 * A whole file as text, without its BOM, or `undefined` if its bytes are not valid in the encoding.
 * An unknown `encoding` throws TextDecoder's RangeError.
 */
export function decodeText(
  bytes: Uint8Array,
  encoding: string = sniffEncoding(bytes),
): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Some Node releases read windows-1252 as Latin-1, unless they stream.
    if (decoder.encoding !== 'windows-1252') return decoder.decode(bytes);
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
