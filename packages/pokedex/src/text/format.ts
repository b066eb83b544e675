import { countCodePoints, quote } from '@linkworks/engine-kit';
import { PokedexError, check } from '../rules/errors.js';
import type { Pokedex } from '../rules/pokedex.js';
import type { PokemonType } from '../rules/pokemon-type.js';
import type { Entry } from '../rules/species.js';

/**
 * How details are printed. `spec` follows the assignment's text: `—` for a blank, and one decimal of
 * weight. `reference` follows the course's own program: `--`, and two decimals.
 */
export type Dialect = 'spec' | 'reference';

/** Options of {@link formatCurrent}. */
export interface FormatOptions {
  /** `spec` by default. */
  dialect?: Dialect | undefined;
}

export const DIALECTS: readonly Dialect[] = ['spec', 'reference'];

const STYLES: Record<Dialect, { blank: string; weightPlaces: number }> = {
  spec: { blank: '—', weightPlaces: 1 },
  reference: { blank: '--', weightPlaces: 2 },
};
const HEIGHT_PLACES = 2;
const EMPTY = 'No Pokemon in list.\n';

/** From here up, `toFixed` writes an exponent. Every such double is an integer. */
const EXPONENT_THRESHOLD = 1e21;

/** C's `%.Nf` for a finite number from 0 up: the exact value, with a tie going to the even digit. */
function toDecimals(value: number, places: number): string {
  if (value >= EXPONENT_THRESHOLD) return `${BigInt(value)}.${'0'.repeat(places)}`;
  // `toFixed` is exact too, but rounds ties up. The only ties that a double can hold are the odd
  // multiples of 2^-(places + 1), and one more place writes those out in full.
  const isTie = (value * 2 ** (places + 1)) % 2 === 1;
  const roundedDown = value.toFixed(places + 1).slice(0, -1);
  return isTie && Number(roundedDown.at(-1)) % 2 === 0 ? roundedDown : value.toFixed(places);
}

const idOf = (id: number): string => String(id).padStart(3, '0');

/** The id and the real name, found or not. */
export const titleOf = ({ id, name }: Entry): string => `#${idOf(id)} ${name}`;

const nameOf = ({ name, found }: Entry): string =>
  found ? name : '*'.repeat(countCodePoints(name.normalize('NFC')));

export const typeName = (type: PokemonType): string => type.charAt(0).toUpperCase() + type.slice(1);

/** Types are numbered alphabetically, so sorting their names puts the lower number first. */
const typesOf = (types: readonly PokemonType[]): string => types.map(typeName).sort().join('/');

/** Checks the shape, because a Pokedex from the CommonJS build fails the ESM build's `instanceof`. */
function checkPokedex(dex: Pokedex): Pokedex {
  if (typeof (dex as Partial<Pokedex> | undefined)?.evolutionChain === 'function') return dex;
  throw new PokedexError('INVALID_ARGUMENT', `dex must be a Pokedex, got ${quote(dex)}`);
}

function join(pieces: Iterable<string>): string {
  let text = '';
  try {
    for (const piece of pieces) text += piece;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const advice = 'format a sub-list, or use the executable, which streams';
    throw new PokedexError('LIMIT_EXCEEDED', `The text is longer than a string can be; ${advice}`);
  }
  return text;
}

export function checkDialect(dialect: Dialect = 'spec'): Dialect {
  return check.oneOf(dialect, 'dialect', DIALECTS);
}

export function* listLines(dex: Pokedex): Generator<string> {
  const { current } = dex;
  if (!current) yield EMPTY;
  for (const entry of dex) {
    yield `${entry.id === current?.id ? '-->' : '   '} #${idOf(entry.id)}: ${nameOf(entry)}\n`;
  }
}

export function* evolutionPieces(dex: Pokedex): Generator<string> {
  const chain = dex.evolutionChain();
  if (chain.length === 0) return;
  for (const entry of chain) {
    yield `${entry === chain[0] ? '' : ' --> '}#${idOf(entry.id)} ${nameOf(entry)}`;
  }
  const [next] = chain.at(-1)!.evolvesTo;
  yield next === undefined || dex.has(next) ? '\n' : ` --> #${idOf(next)} ?????\n`;
}

/**
 * One line per entry, with an arrow at the selected one. An unfound name is masked. O(n).
 *
 * @throws `INVALID_ARGUMENT` if `dex` is no Pokedex, and `LIMIT_EXCEEDED` for more text than a string
 * can hold.
 *
 * @example
 * ```ts
 * import { Pokedex } from '@linkworks/pokedex';
 * import { formatList } from '@linkworks/pokedex/text';
 *
 * const dex = new Pokedex([{ id: 151, name: 'Mew', types: ['psychic'] }]);
 * process.stdout.write(formatList(dex)); // => --> #151: ***
 * ```
 */
export function formatList(dex: Pokedex): string {
  return join(listLines(checkPokedex(dex)));
}

/**
 * Five lines about the selected entry, with blanks for what is unfound or unknown. Numbers are
 * rounded as C's `printf` rounds them. O(1).
 *
 * @throws `INVALID_ARGUMENT` if `dex` is no Pokedex, or for an unknown dialect.
 *
 * @example
 * ```ts
 * import { Pokedex } from '@linkworks/pokedex';
 * import { formatCurrent } from '@linkworks/pokedex/text';
 *
 * const dex = new Pokedex([{ id: 7, name: 'Squirtle', weight: 9, types: ['water'], found: true }]);
 * process.stdout.write(formatCurrent(dex, { dialect: 'reference' }));
 * // => Id: 007
 * // => Name: Squirtle
 * // => Height: --
 * // => Weight: 9.00kg
 * // => Type: Water
 * ```
 */
export function formatCurrent(dex: Pokedex, options: FormatOptions = {}): string {
  const entry = checkPokedex(dex).current;
  const { blank, weightPlaces } = STYLES[checkDialect(check.object(options, 'options').dialect)];
  if (!entry) return EMPTY;
  const measure = (value: number | undefined, places: number, unit: string): string =>
    entry.found && value !== undefined ? toDecimals(value, places) + unit : blank;
  return (
    `Id: ${idOf(entry.id)}\n` +
    `Name: ${nameOf(entry)}\n` +
    `Height: ${measure(entry.height, HEIGHT_PLACES, 'm')}\n` +
    `Weight: ${measure(entry.weight, weightPlaces, 'kg')}\n` +
    `Type: ${entry.found ? typesOf(entry.types) : blank}\n`
  );
}

/**
 * The selected entry's evolution chain on one line, with `?????` for an absent target. An empty
 * Pokedex gives the empty string. Costs the length of the chain.
 *
 * @throws `INVALID_ARGUMENT` if `dex` is no Pokedex, and `LIMIT_EXCEEDED` for more text than a string
 * can hold.
 *
 * @example
 * ```ts
 * import { Pokedex } from '@linkworks/pokedex';
 * import { formatEvolutions } from '@linkworks/pokedex/text';
 *
 * const dex = new Pokedex([{ id: 63, name: 'Abra', types: ['psychic'], evolvesTo: [64] }]);
 * process.stdout.write(formatEvolutions(dex)); // => #063 **** --> #064 ?????
 * ```
 */
export function formatEvolutions(dex: Pokedex): string {
  return join(evolutionPieces(checkPokedex(dex)));
}
