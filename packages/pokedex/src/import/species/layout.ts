// Finds the separator and the header of a species file, or its list of JSON records.
import { isObject, quote } from '@linkworks/engine-kit';
import { PokedexError } from '../../rules/errors.js';
import { emptyFile, openCsv, type Csv, type CsvRow } from '../raw/csv.js';
import { parseJson } from '../raw/json.js';
import { readText } from '../raw/text.js';
import {
  fieldsNamedBy,
  fillFromCsv,
  hasRowNames,
  sampleOf,
  type HeaderRow,
} from '../table/from-csv.js';
import {
  fillFromJson,
  findRecords,
  fromGrid,
  isUsualKey,
  listsIn,
  type Records,
} from '../table/from-json.js';
import { REQUIRED_FIELDS, ROW_COLUMN, theOption, type Settings } from '../table/options.js';
import { Table } from '../table/table.js';
import { meaningOf } from '../words/headers.js';
import { HEIGHT, WEIGHT, unitSpelled } from '../words/units.js';
import type { Role } from '../words/vocabulary.js';
import { wordsOf } from '../words/words.js';
import { countTypes, looksLikeSpecies } from './types.js';

/** Columns that are blank so often that a row typed by hand may simply stop before them. */
const OFTEN_BLANK: (Role | undefined)[] = ['secondType', 'found', 'evolvesTo', 'evolvesFrom'];

interface Guess {
  readonly separator: string;
  readonly header: CsvRow;
  readonly below: readonly CsvRow[];
  readonly fields: number;
}

/** The row and separator that name the most fields; of equals, the widest, and then the first. */
function guessHeader(
  text: string,
  separators: readonly string[],
  settings: Settings,
): Guess | undefined {
  let best: Guess | undefined;
  for (const separator of separators) {
    // Spaces also pad cells and fill titles, so they are tried last, and must give a whole header.
    const isLastResort = separator === ' ' && separators.length > 1;
    if (isLastResort && best && best.fields >= REQUIRED_FIELDS.length) break;
    const lines = sampleOf(text, separator);
    for (const [index, header] of lines.entries()) {
      const fields = fieldsNamedBy(header.cells, settings).size;
      if (isLastResort && fields < REQUIRED_FIELDS.length) continue;
      const lead = best && (fields - best.fields || header.cells.length - best.header.cells.length);
      // A title such as `Columns:,id,name,type` names the same fields as the header below it.
      const isBelowTitle =
        best?.below[0] === header &&
        fields >= Math.max(best.fields, REQUIRED_FIELDS.length) &&
        header.cells.length < best.header.cells.length;
      if (lead === undefined || lead > 0 || isBelowTitle) {
        best = { separator, header, below: lines.slice(index + 1), fields };
      } else if (best?.separator === separator && best.fields >= REQUIRED_FIELDS.length) {
        break; // The rows have begun.
      }
    }
  }
  return best;
}

function isUnit(cell: string): boolean {
  const spelling = wordsOf(cell).join('');
  return [HEIGHT, WEIGHT].some((quantity) => unitSpelled(quantity, spelling));
}

const isRowOfUnits = ({ cells }: CsvRow): boolean =>
  cells.some(isUnit) && !cells.some((cell) => /\d/.test(cell));

/** With columns given by position, the first row may be data, even if it has a header word like `No`. */
function hasNoHeader({ header, fields }: Guess, { columns }: Settings): boolean {
  const [id, name, type] = REQUIRED_FIELDS.map((field) => columns.get(field)?.[0]);
  if (typeof name !== 'number' || typeof type !== 'number') return false;
  if (typeof id !== 'number' && id !== ROW_COLUMN) return false;
  return fields === 0 || countTypes(header.cells[type - 1]) > 0;
}

function medianWidth(rows: readonly CsvRow[]): number {
  return rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}

function headersOf(guess: Guess, settings: Settings): Pick<HeaderRow, 'headers' | 'rowNumbers'> {
  const { header, below } = guess;
  if (hasNoHeader(guess, settings))
    return { headers: header.cells.map((_, at) => `column ${at + 1}`), rowNumbers: [] };
  const [next] = below;
  if (next && isRowOfUnits(next)) {
    const headers = header.cells.map((cell, at) =>
      isUnit(next.cells[at] ?? '') ? `${cell} ${next.cells[at]!}` : cell,
    );
    return { headers, rowNumbers: [header.number, next.number] };
  }
  const headers = hasRowNames(header, below) ? ['', ...header.cells] : header.cells;
  return { headers, rowNumbers: [header.number] };
}

const isNeeded = (header: string): boolean =>
  header !== '' && !OFTEN_BLANK.includes(meaningOf(header)?.role);

function findHeaderRow({ start, separators }: Csv, settings: Settings): HeaderRow {
  const guess = guessHeader(start, separators, settings);
  if (!guess) throw emptyFile();
  const { headers, rowNumbers } = headersOf(guess, settings);
  // Exports often end each row with a separator.
  const mostWidth = Math.max(headers.length, medianWidth(guess.below));
  const widths = [1 + headers.findLastIndex(isNeeded), mostWidth] as const;
  return { separator: guess.separator, headers, rowNumbers, widths, isRecord: looksLikeSpecies };
}

function valueAt(document: unknown, path: string): unknown {
  const child = (parent: unknown, key: string): unknown =>
    isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  const value = child(document, path) ?? path.split('.').reduce(child, document);
  if (value !== undefined) return value;
  throw new PokedexError(
    'INVALID_FILE',
    `The file has nothing at ${quote(path)}; check ${theOption('jsonKey')}`,
  );
}

/** When no field is recognised, the likeliest list is read so that the error can show its keys. */
function likeliestList(document: unknown): readonly unknown[] {
  const lists = listsIn(isObject(document) ? document : { '': document });
  const [, list = [document]] =
    lists.find(([key, { length }]) => isUsualKey(key) || length > 0) ?? lists[0] ?? [];
  if (list.length === 0 || list.some(isObject)) return list;
  throw new PokedexError(
    'INVALID_FILE',
    'No list of records was found in the JSON. Each species must be an object, such as ' +
      '{"id": 25, "name": "Pikachu", "type": "Electric"}',
  );
}

function speciesRecords(file: unknown, settings: Settings): Records {
  const document = settings.jsonKey === undefined ? file : valueAt(file, settings.jsonKey);
  const found = findRecords(document, settings) ?? { values: likeliestList(document) };
  if (!('rows' in found)) return found;
  return fromGrid(found, { hasHeader: !looksLikeSpecies(found.rows[0] as unknown[]) });
}

/** A species file of any format, as rows and columns. */
export function readTable(input: string | Uint8Array, settings: Settings): Table {
  const text = readText(input, settings.encoding);
  const document = parseJson(text);
  if (document !== undefined)
    return fillFromJson(new Table('json', settings), speciesRecords(document, settings));
  const csv = openCsv(text);
  const headerRow = findHeaderRow(csv, settings);
  return fillFromCsv(new Table(headerRow.separator, settings), csv.text, headerRow);
}
