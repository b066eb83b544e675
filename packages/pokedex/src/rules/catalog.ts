import { LIMITS } from '@linkworks/engine-kit';
import { KeyedList, type Cursor } from '@linkworks/list';
import { Links } from './links.js';
import type { PokemonType } from './pokemon-type.js';
import { overLimit, type Entry } from './species.js';

/** An entry as it is stored. Callers of the Pokedex only ever see copies. */
export interface Card {
  readonly id: number;
  readonly name: string;
  readonly height: number | undefined;
  readonly weight: number | undefined;
  readonly types: readonly PokemonType[];
  /** Grows along the list, so that a few cards can be put in list order without walking it. */
  readonly rank: number;
  found: boolean;
}

/** JSON cannot hold -0, and a saved Pokedex must equal the one that was saved. */
const withoutNegativeZero = (value: number | undefined): number | undefined =>
  value === 0 ? 0 : value;

/** A Pokedex's state, with its counts and indexes kept in step. It trusts its arguments. */
export class Catalog {
  readonly cards = new KeyedList<number, Card>((card) => card.id);
  readonly selection: Cursor<Card> = this.cards.cursor();
  readonly #evolutions = new Links();
  /** The evolutions backwards. Built when first asked for, and kept up from then on. */
  #origins: Links | undefined;
  #foundCount = 0;
  #nextRank = 0;

  get current(): Card | undefined {
    return this.selection.node?.value;
  }

  get foundCount(): number {
    return this.#foundCount;
  }

  get roomForLinks(): number {
    return LIMITS.items - this.#evolutions.size;
  }

  /** Appends an entry whose id is new. */
  add({ id, name, height, weight, types, evolvesTo, found }: Entry): Card {
    if (this.cards.size === LIMITS.items) throw overLimit('entries');
    if (evolvesTo.length > this.roomForLinks) throw overLimit('evolution links');
    const card = {
      id,
      name,
      height: withoutNegativeZero(height),
      weight: withoutNegativeZero(weight),
      types,
      rank: this.#nextRank++,
      found,
    };
    this.cards.push(card);
    if (found) this.#foundCount++;
    for (const target of evolvesTo) this.link(id, target);
    return card;
  }

  /** Links to the card stay: they are ids, and work again if the id comes back. */
  remove({ id, found }: Card): void {
    for (const target of this.#evolutions.from(id)) this.unlink(id, target);
    if (found) this.#foundCount--;
    this.cards.delete(id);
  }

  /** Returns whether the id is present. */
  select(id: number): boolean {
    const node = this.cards.nodeOf(id);
    if (node) this.selection.moveTo(node);
    return node !== undefined;
  }

  toggleFound(card: Card): void {
    card.found = !card.found;
    this.#foundCount += card.found ? 1 : -1;
  }

  hasLink(from: number, to: number): boolean {
    return this.#evolutions.has(from, to);
  }

  link(from: number, to: number): void {
    if (this.roomForLinks === 0) throw overLimit('evolution links');
    this.#evolutions.add(from, to);
    this.#origins?.add(to, from);
  }

  unlink(from: number, to: number): void {
    this.#evolutions.delete(from, to);
    this.#origins?.delete(to, from);
  }

  /** The cards that evolve directly into this id, in list order. */
  originsOf(id: number): Card[] {
    this.#origins ??= this.#evolutions.reversed();
    const origins = this.#origins.from(id).map((origin) => this.cards.get(origin)!);
    return origins.sort((a, b) => a.rank - b.rank);
  }

  entryOf({ id, name, height, weight, types, found }: Card): Entry {
    const evolvesTo = this.#evolutions.from(id);
    return {
      id,
      name,
      ...(height !== undefined && { height }),
      ...(weight !== undefined && { weight }),
      types: [...types],
      evolvesTo,
      found,
    };
  }

  /** An independent catalog of these cards, with the first selected. */
  copyOf(cards: Iterable<Card>): Catalog {
    const copy = new Catalog();
    for (const card of cards) copy.add(this.entryOf(card));
    return copy;
  }
}
