import { sniffEncoding } from '../decode.js';

/** The fewest bytes that show a BOM, or UTF-16's zero beside the first character. */
const BYTES_TO_SNIFF = 2;

/** Decodes UTF-8 or UTF-16 as it arrives. A BOM is left for the console to drop. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let first: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    first = Buffer.concat([first, chunk]);
    // A lone line feed is someone pressing Enter, who is waiting for an answer.
    if (first.length < BYTES_TO_SNIFF && first[0] !== 0x0a) continue;
    decoder = new TextDecoder(sniffEncoding(first), { ignoreBOM: true });
    yield decoder.decode(first, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(first);
}
