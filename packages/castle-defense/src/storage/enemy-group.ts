import type { ListNode } from '@linkworks/list';
import { compareNames } from './named.js';
import { HpHeap } from './hp-heap.js';
import type { StoredLocation } from './road.js';

/** An enemy as the realm stores it. Users get copies, as `Enemy`. Only its group may change it. */
export class StoredEnemy {
  group!: EnemyGroup;
  /** Its index in the group's array. */
  groupIndex = 0;
  /** Its index in the group's heap, if the group has one. */
  heapIndex = 0;

  constructor(
    readonly name: string,
    public hp: number,
    readonly maxHp: number,
  ) {}
}

/**
 * The enemies at one location, which move as a unit. Their name order, their total HP (for the
 * Castle) and a heap on HP (for ice) are each computed when first needed, and then cached.
 */
export class EnemyGroup {
  /** Its node in the store's list of groups. */
  node!: ListNode<EnemyGroup>;
  /** An array, because a second list node for each enemy would slow `addEnemy` by a third. */
  readonly #enemies: StoredEnemy[] = [];
  #hpLowerBound = 0;
  #isSorted = true;
  #totalHp: bigint | undefined;
  #heap: HpHeap | undefined;

  constructor(public location: StoredLocation) {}

  get size(): number {
    return this.#enemies.length;
  }

  /** No enemy has less HP than this. The weakest may have more, after a heal or a removal. */
  get hpLowerBound(): number {
    return this.#hpLowerBound;
  }

  /** A bigint, because a sum of safe integers may not be one. */
  get totalHp(): bigint {
    return (this.#totalHp ??= this.#enemies.reduce((sum, { hp }) => sum + BigInt(hp), 0n));
  }

  inAnyOrder(): StoredEnemy[] {
    return this.#enemies.slice();
  }

  inNameOrder(): StoredEnemy[] {
    if (!this.#isSorted) {
      this.#enemies.sort(compareNames).forEach((enemy, index) => (enemy.groupIndex = index));
      this.#isSorted = true;
    }
    return this.#enemies.slice();
  }

  /** The enemies with at least this HP. O(found) after `indexByHp`, and O(size) before. */
  withHpAtLeast(hp: number): StoredEnemy[] {
    return this.#heap?.atLeast(hp) ?? this.#enemies.filter((enemy) => enemy.hp >= hp);
  }

  /** Builds the heap, which pays off for a group that is searched by HP at every advance. */
  indexByHp(): void {
    this.#heap ??= new HpHeap(this.#enemies);
  }

  add(enemy: StoredEnemy): void {
    const isFirst = this.size === 0;
    if (isFirst) this.#hpLowerBound = enemy.hp;
    this.#isSorted = isFirst;
    enemy.group = this;
    enemy.groupIndex = this.#enemies.push(enemy) - 1;
    this.#addToCaches(enemy);
  }

  /** O(1), because the last enemy in the array fills the gap. */
  remove(enemy: StoredEnemy): void {
    const last = this.#enemies.pop()!;
    if (last !== enemy) {
      last.groupIndex = enemy.groupIndex;
      this.#enemies[last.groupIndex] = last;
      this.#isSorted = false;
    }
    this.#removeFromCaches(enemy);
  }

  setHp(enemy: StoredEnemy, hp: number): void {
    this.#removeFromCaches(enemy);
    enemy.hp = hp;
    this.#addToCaches(enemy);
  }

  /** Takes `damage` off every enemy. Returns those at 0 HP or less, for the caller to remove. */
  damageAll(damage: number): StoredEnemy[] {
    const dead: StoredEnemy[] = [];
    let lowest = 0;
    for (const enemy of this.#enemies) {
      // Every HP falls by the same amount, so the heap stays in order.
      const hp = (enemy.hp -= damage);
      if (hp <= 0) dead.push(enemy);
      else if (lowest === 0 || hp < lowest) lowest = hp;
    }
    this.#hpLowerBound = lowest;
    this.#totalHp = undefined;
    return dead;
  }

  #addToCaches(enemy: StoredEnemy): void {
    this.#hpLowerBound = Math.min(this.#hpLowerBound, enemy.hp);
    if (this.#totalHp !== undefined) this.#totalHp += BigInt(enemy.hp);
    this.#heap?.add(enemy);
  }

  #removeFromCaches(enemy: StoredEnemy): void {
    if (this.#totalHp !== undefined) this.#totalHp -= BigInt(enemy.hp);
    this.#heap?.delete(enemy);
  }
}
