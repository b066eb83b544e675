import { LinkedList, type ListNode } from '@linkworks/list';
import { HpHeap } from './hp-heap.js';
import { byName } from './names.js';
import type { Site } from './road.js';

/** An enemy as the rules hold it. Users get copies, as `Enemy`. */
export class Foe {
  band!: Band;
  /** Its place in the band's list. */
  node!: ListNode<Foe>;
  /** Its place in the band's heap, while there is one. */
  slot = 0;

  constructor(
    readonly name: string,
    /** Changed only by `Band.setHp`, which keeps the band's sum and heap true. */
    public hp: number,
    readonly maxHp: number,
  ) {}
}

/**
 * The enemies at one location, who step on together in O(1).
 *
 * Three things that would make a crowd quadratic are put off until somebody asks, and then kept:
 * the order of names, the sum of HP (for the Castle) and a heap on HP (for ice).
 */
export class Band {
  /** Its place in the horde's list. */
  node!: ListNode<Band>;
  readonly #foes = new LinkedList<Foe>();
  #isSorted = true;
  #totalHp: bigint | undefined;
  #heap: HpHeap<Foe> | undefined;

  constructor(public site: Site) {}

  get size(): number {
    return this.#foes.size;
  }

  /** Exact, although the sum of safe integers need not be one. */
  get totalHp(): bigint {
    return (this.#totalHp ??= this.#foes.reduce((sum, foe) => sum + BigInt(foe.hp), 0n));
  }

  inAnyOrder(): Iterable<Foe> {
    return this.#foes;
  }

  inNameOrder(): Iterable<Foe> {
    if (!this.#isSorted) this.#foes.sort(byName);
    this.#isSorted = true;
    return this.#foes;
  }

  /** Those with at least this HP. While the band is held, the rest are not even looked at. */
  atLeast(hp: number): Foe[] {
    return this.#heap?.atLeast(hp) ?? this.#foes.toArray().filter((foe) => foe.hp >= hp);
  }

  /** Prepares for `atLeast` to be asked at every advance. */
  hold(): void {
    this.#heap ??= new HpHeap(this.#foes);
  }

  release(): void {
    this.#heap = undefined;
  }

  add(foe: Foe): void {
    foe.band = this;
    foe.node = this.#foes.push(foe);
    this.#isSorted = this.size === 1;
    this.#count(foe);
  }

  remove(foe: Foe): void {
    this.#foes.remove(foe.node);
    this.#discount(foe);
  }

  /** Takes in every enemy of `other`. Costs O(theirs), so call it on the larger band. */
  absorb(other: Band): void {
    for (const foe of other.#foes) {
      foe.band = this;
      this.#count(foe);
    }
    this.#foes.takeAll(other.#foes);
    this.#isSorted = false;
  }

  setHp(foe: Foe, hp: number): void {
    this.#discount(foe);
    foe.hp = hp;
    this.#count(foe);
  }

  #count(foe: Foe): void {
    if (this.#totalHp !== undefined) this.#totalHp += BigInt(foe.hp);
    this.#heap?.add(foe);
  }

  #discount(foe: Foe): void {
    if (this.#totalHp !== undefined) this.#totalHp -= BigInt(foe.hp);
    this.#heap?.delete(foe);
  }
}
