/**
 * For each id, a set of other ids in the order added. Nearly every set has one member, which is
 * stored bare: a `Set` apiece would double the memory of a large Pokedex.
 */
export class Links {
  readonly #targets = new Map<number, number | Set<number> | undefined>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  has(from: number, to: number): boolean {
    const targets = this.#targets.get(from);
    return typeof targets === 'object' ? targets.has(to) : targets === to;
  }

  /** A fresh array. */
  from(id: number): number[] {
    const targets = this.#targets.get(id);
    if (targets === undefined) return [];
    return typeof targets === 'object' ? [...targets] : [targets];
  }

  /** The link must be new. */
  add(from: number, to: number): void {
    const targets = this.#targets.get(from);
    if (typeof targets === 'object') targets.add(to);
    else this.#targets.set(from, targets === undefined ? to : new Set([targets, to]));
    this.#size++;
  }

  /** The link must exist. */
  delete(from: number, to: number): void {
    const targets = this.#targets.get(from);
    if (typeof targets === 'object' && targets.size > 1) targets.delete(to);
    else this.#targets.set(from, undefined);
    this.#size--;
    if (this.#targets.size > 2 * this.#size) this.#dropEmptied();
  }

  /** The same links, each pointing the other way. */
  reversed(): Links {
    const reversed = new Links();
    for (const from of this.#targets.keys()) {
      for (const to of this.from(from)) reversed.add(to, from);
    }
    return reversed;
  }

  /** In batches, because V8 takes O(n) to delete and set one key of a large `Map` again and again. */
  #dropEmptied(): void {
    for (const [from, targets] of this.#targets) {
      if (targets === undefined) this.#targets.delete(from);
    }
  }
}
