import { LinkedList } from '@linkworks/list';
import { EnemyGroup, StoredEnemy } from './enemy-group.js';
import { NameIndex } from './name-index.js';
import type { StoredLocation } from './road.js';

const byRoadOrder = (a: EnemyGroup, b: EnemyGroup): number =>
  a.location.orderLabel - b.location.orderLabel;

/**
 * Every enemy in the realm, by name and in one group for each occupied location. The rules loop
 * over the groups and not the road, so empty locations cost nothing.
 */
export class EnemyStore {
  readonly byName = new NameIndex<StoredEnemy>();
  readonly #groups = new LinkedList<EnemyGroup>();
  /** Whether `#groups` is in road order. A step toward the Castle does not disturb that order. */
  #isSorted = true;
  /** `#groups` as an array, cached until the list changes. */
  #groupArray: readonly EnemyGroup[] | undefined;

  /** The groups from the Castle to the Lair. Later changes do not alter the returned array. */
  groups(): readonly EnemyGroup[] {
    if (!this.#isSorted) this.#groupArray = this.#groups.sort(byRoadOrder).toArray();
    this.#isSorted = true;
    return (this.#groupArray ??= this.#groups.toArray());
  }

  add(
    location: StoredLocation,
    { name, hp, maxHp }: Pick<StoredEnemy, 'name' | 'hp' | 'maxHp'>,
  ): void {
    const enemy = new StoredEnemy(name, hp, maxHp);
    location.group ??= this.#createGroup(location);
    location.group.add(enemy);
    this.byName.add(enemy);
  }

  remove(enemy: StoredEnemy): void {
    const { group } = enemy;
    group.remove(enemy);
    this.byName.delete(enemy);
    if (group.size > 0) return;
    group.location.group = undefined;
    this.#deleteGroup(group);
  }

  /**
   * Separates the enemies with at least this HP from the weaker ones, which stay where they are.
   * Returns their group, which the caller must then `move`, or `undefined` if there are none.
   */
  splitOffAtLeast(group: EnemyGroup, hp: number): EnemyGroup | undefined {
    if (group.hpLowerBound >= hp) return group;
    const strong = group.withHpAtLeast(hp);
    if (strong.length === group.size) return group;

    let splitOff: EnemyGroup | undefined;
    for (const enemy of strong) {
      group.remove(enemy);
      (splitOff ??= this.#createGroup(group.location)).add(enemy);
    }
    group.indexByHp();
    return splitOff;
  }

  /**
   * Moves a group, and merges it with any that is there. Use `to.group` afterwards, not `group`.
   */
  move(group: EnemyGroup, to: StoredLocation): void {
    if (to !== group.location.towardCastle) this.#isSorted = false;
    if (group.location.group === group) group.location.group = undefined;
    group.location = to;
    to.group = to.group ? this.#merge(group, to.group) : group;
  }

  #createGroup(location: StoredLocation): EnemyGroup {
    const group = new EnemyGroup(location);
    group.node = this.#groups.push(group);
    this.#isSorted = false;
    return group;
  }

  #deleteGroup(group: EnemyGroup): void {
    this.#groups.remove(group.node);
    this.#groupArray = undefined;
  }

  #merge(a: EnemyGroup, b: EnemyGroup): EnemyGroup {
    const [larger, smaller] = a.size > b.size ? [a, b] : [b, a];
    for (const enemy of smaller.inAnyOrder()) larger.add(enemy);
    this.#deleteGroup(smaller);
    return larger;
  }
}
