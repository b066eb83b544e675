import { describeLimit } from '@linkworks/engine-kit';
import type { Card, Catalog } from './catalog.js';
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

export function checkExploreOptions(options: ExploreOptions): ExploreOptions {
  const { seed, factor, count } = check.object(options, 'options');
  return {
    seed: check.integer(seed, 'seed', INT32_MIN, INT32_MAX),
    factor: check.integer(factor, 'factor', INT32_MIN, INT32_MAX),
    count: check.integer(count, 'count', INT32_MIN, INT32_MAX),
  };
}

/** The cards with an id below the factor, in O(min(factor, size)). */
function* cardsInReach({ cards }: Catalog, factor: number): Generator<Card> {
  if (factor < cards.size) {
    for (let id = 0; id < factor; id++) if (cards.has(id)) yield cards.get(id)!;
  } else {
    for (const card of cards) if (card.id < factor) yield card;
  }
}

function countUnfoundInReach(catalog: Catalog, factor: number): number {
  let anyInReach = false;
  let unfound = 0;
  for (const card of cardsInReach(catalog, factor)) {
    anyInReach = true;
    if (!card.found) unfound++;
  }
  if (anyInReach) return unfound;
  throw new PokedexError(
    'NOTHING_IN_REACH',
    `No id is below the factor ${factor}, so no draw could match; use a factor above some id`,
  );
}

/**
 * The unfound cards that an exploration meets, in the order drawn. It marks nothing, so a refusal
 * has nothing to undo.
 *
 * To stop early, or to refuse a hopeless factor, it must count the cards in reach. That count waits
 * until the draws have cost as much as it will. A short exploration thus never pays for a large
 * Pokedex, and adding and removing keep no ordered index. The draws made meanwhile are harmless:
 * once all in reach is found, more of them find nothing.
 */
export function drawFinds(catalog: Catalog, { seed, factor, count }: ExploreOptions): Card[] {
  const { cards } = catalog;
  if (count <= 0 || cards.size === 0) return [];
  check.integer(factor, 'factor', 1, INT32_MAX);

  const random = new Random(seed);
  const finds = new Set<Card>();
  const drawsBeforeCounting = Math.min(factor, cards.size);
  let findable = Infinity;
  for (let draws = 0, matches = 0; matches < count && finds.size < findable;) {
    if (draws++ === MAX_DRAWS) throw tooManyDraws(factor, count);
    const card = cards.get(random.next() % factor);
    if (card) {
      matches++;
      if (!card.found) finds.add(card);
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
