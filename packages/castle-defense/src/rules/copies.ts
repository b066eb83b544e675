// Copying the stored state: into the plain objects that queries return, and into a new state.
import type { StoredEnemy, Road, StoredLocation, TowerStats } from '../storage/index.js';
import { State } from './state.js';
import type { LocatedEnemy, RealmLocation } from './types.js';

export function copyLocation(road: Road, location: StoredLocation): RealmLocation {
  const { name, tower, group } = location;
  const enemies = group?.inNameOrder().map(({ name, hp, maxHp }) => ({ name, hp, maxHp })) ?? [];

  if (tower) {
    const { power, uses, effect } = tower;
    return { kind: 'tower', name, power, uses, effect, enemies };
  }
  if (location === road.castle) return { kind: 'castle', name, enemies };
  return { kind: location === road.lair ? 'lair' : 'land', name, enemies };
}

export function copyEnemy({ name, hp, maxHp, group }: StoredEnemy): LocatedEnemy {
  return { name, hp, maxHp, location: group.location.name };
}

/**
 * Adds a location before the Lair, with no checks. `Castle` and `Lair` return the existing ones.
 */
export function appendLocation(
  road: Road,
  name: string,
  tower: TowerStats | undefined,
): StoredLocation {
  const location = road.locations.get(name) ?? road.insertLand(road.lair.towardCastle, name);
  if (tower) road.placeTower(location, tower);
  return location;
}

export function cloneState({ defense, road }: State): State {
  const clone = new State(defense);
  for (const { name, tower, group } of road.locations) {
    const location = appendLocation(clone.road, name, tower);
    for (const enemy of group?.inAnyOrder() ?? []) clone.enemies.add(location, enemy);
  }
  return clone;
}
