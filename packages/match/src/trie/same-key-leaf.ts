import { ChurnMap } from '../churn-map.js';
import { Heap } from './heap.js';

export interface RankedItem<T> {
  readonly item: T;
  readonly rank: number;
}

interface Link<T> {
  readonly item: T;
  previous: Link<T> | undefined;
  next: Link<T> | undefined;
}

interface RankedLink<T> extends Link<T>, RankedItem<T> {
  /** Counts up as items are added, to order those of equal rank. */
  readonly serial: number;
  heapIndex: number;
}

/**
 * A leaf for items that all have the same key, when they are too many for a bucket. They form a
 * linked list in the order of their adding. A `Set` would not do: it steps over its deleted entries
 * to find its first, so "take the first, delete it" would take quadratic time. In a ranked index
 * the links are in a heap as well.
 */
export class SameKeyLeaf<T> {
  readonly kind = 'same-key';
  readonly key: string;
  first: Link<T> | undefined;
  #last: Link<T> | undefined;
  readonly #links = new ChurnMap<T, Link<T>>();
  #heap: Heap<RankedLink<T>> | undefined;
  #additions = 0;

  constructor(key: string, items: readonly T[], ranks: readonly number[] | undefined) {
    this.key = key;
    items.forEach((item, index) => this.add(item, ranks?.[index]));
  }

  get size(): number {
    return this.#links.size;
  }

  get maxRank(): number {
    return this.#heap?.elements[0]?.rank ?? -Infinity;
  }

  add(item: T, rank: number | undefined): void {
    const previous = this.#last;
    const link: Link<T> | RankedLink<T> =
      rank === undefined
        ? { item, previous, next: undefined }
        : { item, previous, next: undefined, rank, serial: this.#additions++, heapIndex: 0 };
    this.#links.set(item, link);
    if (previous) previous.next = link;
    else this.first = link;
    this.#last = link;
    if ('rank' in link) (this.#heap ??= new Heap<RankedLink<T>>(outranks, noteIndex)).push(link);
  }

  delete(item: T): void {
    const link = this.#links.take(item)!;
    const { previous, next } = link;
    if (previous) previous.next = next;
    else this.first = next;
    if (next) next.previous = previous;
    else this.#last = previous;
    this.#heap?.removeAt((link as RankedLink<T>).heapIndex);
  }

  /** Yields a ranked leaf's items, highest rank first, without changing its heap. */
  *byRank(): Generator<RankedItem<T>, undefined> {
    const { elements } = this.#heap!;
    // The next best is always a child of one that has been yielded.
    const frontier = new Heap<RankedLink<T>>(outranks);
    frontier.push(elements[0]!);
    for (let link; (link = frontier.elements[0]);) {
      yield link;
      frontier.removeAt(0);
      const left = 2 * link.heapIndex + 1;
      for (const child of elements.slice(left, left + 2)) frontier.push(child);
    }
  }
}

function outranks<T>(a: RankedLink<T>, b: RankedLink<T>): boolean {
  return a.rank === b.rank ? a.serial < b.serial : a.rank > b.rank;
}

function noteIndex<T>(link: RankedLink<T>, index: number): void {
  link.heapIndex = index;
}
