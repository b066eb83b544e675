import { KeyedList } from '@linkworks/list';
import type { Effect } from '../vocabulary.js';
import { nameOf, type Named } from './named.js';
import type { EnemyGroup } from './enemy-group.js';
import { NameIndex } from './name-index.js';
import { assignOrderLabel } from './order-labels.js';

export interface TowerStats {
  power: number;
  uses: number;
  effect: Effect;
}

export type Tower = Named & TowerStats;

/** A location as the realm stores it. Users get copies, as `RealmLocation`. */
export class StoredLocation {
  tower: Tower | undefined;
  /** The enemies here, if there are any. */
  group: EnemyGroup | undefined;
  /** The previous location on the road, cached for speed. Only the Castle has none. */
  towardCastle!: StoredLocation;

  constructor(
    readonly name: string,
    /** Greater than the label of every location nearer the Castle. */
    public orderLabel = 0,
  ) {}
}

/** The row of locations, and the towers that stand on them. */
export class Road {
  readonly castle = new StoredLocation('Castle');
  readonly lair = new StoredLocation('Lair', Infinity);
  /** From the Castle to the Lair. */
  readonly locations = new KeyedList<string, StoredLocation>(nameOf, [this.castle, this.lair]);
  readonly towers = new NameIndex<Tower>();

  constructor() {
    this.lair.towardCastle = this.castle;
  }

  insertLand(after: StoredLocation, name: string): StoredLocation {
    const land = new StoredLocation(name);
    const node = this.locations.insertAfter(after.name, land);
    land.towardCastle = after;
    node.next!.value.towardCastle = land;
    assignOrderLabel(node);
    return land;
  }

  placeTower(land: StoredLocation, { power, uses, effect }: TowerStats): void {
    land.tower = { name: land.name, power, uses, effect };
    this.towers.add(land.tower);
  }

  /** Leaves a plain land, with the tower's name, place and enemies. */
  removeTower(tower: Tower): void {
    this.locations.get(tower.name)!.tower = undefined;
    this.towers.delete(tower);
  }
}
