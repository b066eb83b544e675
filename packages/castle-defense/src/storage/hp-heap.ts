import type { StoredEnemy } from './enemy-group.js';

/**
 * A binary max-heap on HP. The HP of its items may change only if all change by the same amount.
 */
export class HpHeap {
  readonly #items: StoredEnemy[] = [];

  constructor(items: Iterable<StoredEnemy>) {
    for (const item of items) this.add(item);
  }

  add(item: StoredEnemy): void {
    this.#put(item, this.#items.length);
    this.#siftUp(item);
  }

  delete(item: StoredEnemy): void {
    const last = this.#items.pop()!;
    if (last === item) return;
    this.#put(last, item.heapIndex);
    this.#siftUp(last);
    this.#siftDown(last);
  }

  /** The items with at least this HP. O(found), however many are weaker. */
  atLeast(hp: number): StoredEnemy[] {
    const found: StoredEnemy[] = [];
    const visit = (index: number): void => {
      const item = this.#items[index];
      if (item && item.hp >= hp) found.push(item);
    };
    // A breadth-first search, with `found` as its queue.
    visit(0);
    for (const { heapIndex } of found) {
      visit(2 * heapIndex + 1);
      visit(2 * heapIndex + 2);
    }
    return found;
  }

  #siftUp(item: StoredEnemy): void {
    while (item.heapIndex > 0) {
      const parent = this.#items[(item.heapIndex - 1) >> 1]!;
      if (parent.hp >= item.hp) return;
      this.#swap(item, parent);
    }
  }

  #siftDown(item: StoredEnemy): void {
    while (true) {
      const left = this.#items[2 * item.heapIndex + 1];
      const right = this.#items[2 * item.heapIndex + 2];
      const child = right && right.hp > left!.hp ? right : left;
      if (!child || child.hp <= item.hp) return;
      this.#swap(item, child);
    }
  }

  #swap(a: StoredEnemy, b: StoredEnemy): void {
    const index = a.heapIndex;
    this.#put(a, b.heapIndex);
    this.#put(b, index);
  }

  #put(item: StoredEnemy, index: number): void {
    this.#items[index] = item;
    item.heapIndex = index;
  }
}
