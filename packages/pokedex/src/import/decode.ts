import { LIMITS, decodeText, describeLimit, quote, sniffEncoding } from '@linkworks/engine-kit';
import { PokedexError } from '../rules/errors.js';
import { theOption } from './options.js';

const BYTE_ORDER_MARKS = [
  [0xef, 0xbb, 0xbf],
  [0xff, 0xfe],
  [0xfe, 0xff],
];

const UNREADABLE_FORMATS: [signature: number[], name: string][] = [
  [[0x50, 0x4b, 0x03, 0x04], 'a workbook or a zip archive'],
  [[0xd0, 0xcf, 0x11, 0xe0], 'an Excel workbook'],
  [[0x1f, 0x8b], 'a gzip archive'],
  [[0xff, 0xfe, 0x00, 0x00], 'UTF-32'],
  [[0x00, 0x00, 0xfe, 0xff], 'UTF-32'],
];

/** What a copy from a chat or a README brings along. */
const CODE_FENCE = /^```\w*$/gm;

function decodeBytes(bytes: Uint8Array, chosen: string | undefined): string {
  const startsWith = (start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);
  const [, format] = UNREADABLE_FORMATS.find(([signature]) => startsWith(signature)) ?? [];
  if (format !== undefined) {
    throw new PokedexError('INVALID_FILE', `The file is ${format}; save the table as CSV in UTF-8`);
  }
  const encoding =
    chosen === undefined || BYTE_ORDER_MARKS.some(startsWith) ? sniffEncoding(bytes) : chosen;
  const text = decodeText(bytes, encoding);
  if (text !== undefined) return text;
  throw new PokedexError(
    'INVALID_ENCODING',
    `The file is not valid ${quote(encoding)} text. Set ${theOption('encoding')} to the one it ` +
      'was saved in, such as windows-1252, gbk or shift_jis',
  );
}

/** The file as text with no BOM, in which `\n` ends a line. */
export function toText(input: string | Uint8Array, encoding: string | undefined): string {
  // Not `instanceof`, which fails for bytes from another realm, such as a test runner's.
  const isBytes = ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1;
  if (typeof input !== 'string' && !isBytes) {
    const message = `input must be a string or a Uint8Array, got ${quote(input)}`;
    throw new PokedexError('INVALID_ARGUMENT', message);
  }
  if (input.length > LIMITS.importBytes) {
    const limit = describeLimit(LIMITS.importBytes, 'bytes');
    throw new PokedexError('LIMIT_EXCEEDED', `The file is over the limit of ${limit}`);
  }
  const text = typeof input === 'string' ? input : decodeBytes(input, encoding);
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
}
