import { describeLimit } from '@linkworks/engine-kit';
import type { EntryRecord, Catalog } from './catalog.js';
import { PokedexError, check } from './errors.js';
import { Random } from './random.js';

/** One exploration. All three are signed 32-bit integers. */
export interface ExploreOptions {
  /** Restarts the random sequence, as C's `srand` does. The same seed gives the same draws. */
  seed: number;
  /** Each draw is `rand() % factor`, read as an id, so only ids below it can be found. */
  factor: number;
  /** How many draws must match an entry. A match counts even if that entry was found before. */
  count: number;
}

const MAX_DRAWS = 20_000_000;
const INT32_MIN = -2_147_483_648;
const INT32_MAX = 2_147_483_647;

function checkExploreOptions(options: ExploreOptions): ExploreOptions {
  const { seed, factor, count } = check.object(options, 'options');
  return {
    seed: check.integer(seed, 'seed', INT32_MIN, INT32_MAX),
    factor: check.integer(factor, 'factor', INT32_MIN, INT32_MAX),
    count: check.integer(count, 'count', INT32_MIN, INT32_MAX),
  };
}

/** The records with an id below the factor, in O(min(factor, size)). */
function* recordsInReach({ records }: Catalog, factor: number): Generator<EntryRecord> {
  if (factor < records.size) {
    for (let id = 0; id < factor; id++) if (records.has(id)) yield records.get(id)!;
  } else {
    for (const record of records) if (record.id < factor) yield record;
  }
}

function countUnfoundInReach(catalog: Catalog, factor: number): number {
  let anyInReach = false;
  let unfound = 0;
  for (const record of recordsInReach(catalog, factor)) {
    anyInReach = true;
    if (!record.found) unfound++;
  }
  if (anyInReach) return unfound;
  throw new PokedexError(
    'NOTHING_IN_REACH',
    `No id is below the factor ${factor}, so no draw could match; use a factor above some id`,
  );
}

/**
 * The unfound records that an exploration meets, in the order drawn. It marks nothing, so a refusal
 * has nothing to undo.
 *
 * Stopping early, or refusing a factor that no id is below, needs a count of the entries in reach.
 * Counting takes min(factor, size) steps, so it is put off until that many draws have been made. A
 * short exploration of a large Pokedex then never counts, and no sorted index has to be kept. The
 * extra draws are harmless: once everything in reach is found, they find nothing.
 */
export function drawFinds(catalog: Catalog, options: ExploreOptions): EntryRecord[] {
  const { seed, factor, count } = checkExploreOptions(options);
  const { records } = catalog;
  if (count <= 0 || records.size === 0) return [];
  check.integer(factor, 'factor', 1, INT32_MAX);

  const random = new Random(seed);
  const finds = new Set<EntryRecord>();
  const drawsBeforeCounting = Math.min(factor, records.size);
  let findable = Infinity;
  for (let draws = 0, matches = 0; matches < count && finds.size < findable;) {
    if (draws++ === MAX_DRAWS) throw tooManyDraws(factor, count);
    const record = records.get(random.next() % factor);
    if (record) {
      matches++;
      if (!record.found) finds.add(record);
    }
    if (draws === drawsBeforeCounting) findable = countUnfoundInReach(catalog, factor);
  }
  return [...finds];
}

function tooManyDraws(factor: number, count: number): PokedexError {
  return new PokedexError(
    'LIMIT_EXCEEDED',
    `Exploring with factor ${factor} and count ${count} is over the limit of ` +
      `${describeLimit(MAX_DRAWS, 'draws')}; lower one of them`,
  );
}
