// Adding to a realm. Checks run in this order: location, stat, name, repeated name, placement, limit.
import { LIMITS, describeLimit, quote } from '@linkworks/engine-kit';
import type { Road, StoredLocation } from '../storage/index.js';
import { RealmError } from './errors.js';
import { faultOfName } from './names.js';
import type { Events, State } from './state.js';
import { requirePositive } from './stats.js';
import type { TowerOptions } from './types.js';

export function addLand({ road }: State, name: string, events: Events): void {
  requireNewName(name, road.locations.has(name), 'location');
  requireRoom(road.locations.size, 'locations');

  const after = road.lair.towardCastle;
  road.insertLand(after, name);
  events?.push({ type: 'land-added', land: name, after: after.name });
}

export function addTower({ road }: State, tower: TowerOptions, events: Events): void {
  const { after, name, power, uses } = tower;
  const neighbor = requireLocation(road, after);
  requirePositive(power, 'power');
  requirePositive(uses, 'uses');
  requireNewName(name, road.locations.has(name), 'location');
  if (neighbor === road.lair) {
    const message = `The tower ${quote(name)} cannot go after the Lair, where the realm ends`;
    throw new RealmError('INVALID_PLACEMENT', message);
  }
  requireRoom(road.locations.size, 'locations');

  road.placeTower(road.insertLand(neighbor, name), { power, uses, effect: 'none' });
  events?.push({ type: 'tower-added', tower: name, after, power, uses });
}

export function buildTower(
  { road }: State,
  { land, power, uses }: { land: string; power: number; uses: number },
  events: Events,
): void {
  const location = requireLocation(road, land);
  requirePositive(power, 'power');
  requirePositive(uses, 'uses');
  if (location.tower || location === road.castle || location === road.lair) {
    const found = location.tower ? `${quote(land)} is a tower already` : `the ${land} is not one`;
    throw new RealmError('INVALID_PLACEMENT', `A tower can be built only on a land, and ${found}`);
  }

  road.placeTower(location, { power, uses, effect: 'none' });
  events?.push({ type: 'tower-built', tower: land, power, uses });
}

export function addEnemy(
  { road, enemies }: State,
  { location, name, hp }: { location: string; name: string; hp: number },
  events: Events,
): void {
  const place = requireLocation(road, location);
  requirePositive(hp, 'hp');
  requireNewName(name, enemies.byName.has(name), 'enemy');
  requireRoom(enemies.byName.size, 'enemies');

  enemies.add(place, { name, hp, maxHp: hp });
  events?.push({ type: 'enemy-added', enemy: name, location, hp });
}

function requireLocation(road: Road, name: string): StoredLocation {
  const location = road.locations.get(name);
  if (location) return location;
  throw new RealmError('NO_LOCATION', `The realm has no location named ${quote(name)}`);
}

function requireNewName(name: string, isTaken: boolean, owner: 'location' | 'enemy'): void {
  const fault = faultOfName(name);
  if (fault) throw new RealmError(fault.code, `The ${owner}'s name ${fault.problem}`);
  if (isTaken) {
    throw new RealmError('DUPLICATE_NAME', `Another ${owner} is already named ${quote(name)}`);
  }
}

function requireRoom(count: number, unit: 'locations' | 'enemies'): void {
  if (count < LIMITS.items) return;
  const limit = describeLimit(LIMITS.items, unit);
  throw new RealmError('LIMIT_EXCEEDED', `The realm is at its limit of ${limit}`);
}
