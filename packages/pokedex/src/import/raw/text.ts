import { LIMITS, decodeText, quote, sniffEncoding } from '@linkworks/engine-kit';
import { PokedexError, makeError } from '../../rules/errors.js';
import { tooLarge } from './limits.js';

const UNREADABLE_FORMATS: [signature: number[], name: string][] = [
  [[0x50, 0x4b, 0x03, 0x04], 'a workbook or a zip archive'],
  [[0xd0, 0xcf, 0x11, 0xe0], 'an Excel workbook'],
  [[0x1f, 0x8b], 'a gzip archive'],
  [[0xff, 0xfe, 0x00, 0x00], 'UTF-32'],
  [[0x00, 0x00, 0xfe, 0xff], 'UTF-32'],
];

/** A Markdown code fence, which comes along when a table is copied from a chat or a README. */
const CODE_FENCE = /^```\w*$/gm;

function decode(bytes: Uint8Array, encoding: string | undefined): string {
  const startsWith = (start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);
  const [, format] = UNREADABLE_FORMATS.find(([signature]) => startsWith(signature)) ?? [];
  if (format !== undefined) {
    throw new PokedexError('INVALID_FILE', `The file is ${format}; save the table as CSV in UTF-8`);
  }
  const text = decodeText(bytes, makeError, encoding);
  if (text !== undefined) return text;
  throw new PokedexError(
    'INVALID_ENCODING',
    `The file is not valid ${quote(sniffEncoding(bytes, encoding))} text. Set ` +
      'the encoding option (--encoding) to the one it was saved in, such as windows-1252, gbk or shift_jis',
  );
}

/** A file's text, with no BOM and with `\n` for every line end. */
export function readText(input: string | Uint8Array, encoding: string | undefined): string {
  // Not `instanceof`, which fails for bytes from another realm, such as a test runner's.
  const isBytes = ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1;
  if (typeof input !== 'string' && !isBytes) {
    const message = `input must be a string or a Uint8Array, got ${quote(input)}`;
    throw new PokedexError('INVALID_ARGUMENT', message);
  }
  if (input.length > LIMITS.importBytes) throw tooLarge(LIMITS.importBytes, 'bytes');
  return (typeof input === 'string' ? input : decode(input, encoding))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
}
