import type { MakeError } from './errors.js';
import { quote } from './quote.js';

type Decoder = InstanceType<typeof TextDecoder>;

const SNIFFED_BYTES = 512;

/**
 * The encoding that the BOM names, or else `label`. With neither, it is UTF-16 if most byte pairs
 * have the zero byte of an ASCII character, and otherwise UTF-8.
 */
export function sniffEncoding(bytes: Uint8Array, label?: string): string {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (label !== undefined) return label;

  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let littleEndianLead = 0;
  for (let pair = 0; pair < pairs; pair++) {
    littleEndianLead += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  }
  if (Math.abs(littleEndianLead) * 2 <= pairs) return 'utf-8';
  return littleEndianLead > 0 ? 'utf-16le' : 'utf-16be';
}

function decoderOf(encoding: string, fatal: boolean, makeError?: MakeError): Decoder {
  try {
    // A whole file (`fatal`) has its BOM removed here. A stream keeps it, for the scanner to
    // remove.
    return new TextDecoder(encoding, { fatal, ignoreBOM: !fatal });
  } catch (error) {
    const message =
      typeof TextDecoder === 'undefined'
        ? 'There is no TextDecoder here to read bytes with; define that global, or pass a string and no encoding'
        : `encoding must be a known label, such as "windows-1252" or "gbk", got ${quote(encoding)}`;
    throw makeError?.('INVALID_ARGUMENT', message) ?? error;
  }
}

/**
 * A whole file as text, or `undefined` if its bytes are not valid in the encoding.
 *
 * @param makeError - Turns an unknown label, or the lack of a `TextDecoder`, into `INVALID_ARGUMENT`.
 */
export function decodeText(
  bytes: Uint8Array,
  makeError?: MakeError,
  label?: string,
): string | undefined {
  const decoder = decoderOf(sniffEncoding(bytes, label), true, makeError);
  try {
    // Some Node releases decode windows-1252 as Latin-1, except in streaming mode.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    return undefined;
  }
}

/** Decodes UTF-8 or UTF-16 as it arrives. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let bytes: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    bytes = decoder || bytes.length === 0 ? chunk : Uint8Array.from([...bytes, ...chunk]);
    // Detecting the encoding needs two bytes. A lone line feed cannot wait for a second one, as it
    // may come from a person who pressed Enter and expects an answer.
    if (!decoder && bytes.length < 2 && bytes[0] !== 0x0a) continue;
    decoder ??= decoderOf(sniffEncoding(bytes), false);
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : decoderOf('utf-8', false).decode(bytes);
}
