import {
  LIMITS,
  boundedArray,
  describeLimit,
  integer,
  quote,
  readSnapshot,
  snapshotError,
} from '@linkworks/engine-kit';
import * as v from 'valibot';
import { compareNames, type EnemyStore, type Road, type StoredLocation } from '../storage/index.js';
import { EFFECTS } from '../vocabulary.js';
import { appendLocation } from './copies.js';
import { makeError } from './errors.js';
import { faultOfName } from './names.js';
import { State } from './state.js';
import type { Enemy, RealmLocation, RealmSnapshot } from './types.js';

export const FORMAT = '@linkworks/castle-defense';
export const VERSION = 1;

/** Checks a snapshot and builds a new state from it, so a refusal leaves the current one intact. */
export function loadState(snapshot: unknown): State {
  requireFewEnoughEnemies(snapshot);
  const { defense, locations } = readShape(snapshot);
  if (locations.length < 2) throw invalid('locations', 'must hold the Castle and the Lair');

  const state = new State(defense);
  const { road, enemies } = state;
  locations.forEach((location, index) => {
    const path = `locations[${index}]`;
    if (index === 0) requireEnd(location, 'castle', road.castle.name, path);
    else if (index === locations.length - 1) requireEnd(location, 'lair', road.lair.name, path);
    else requireInner(location, road, path);

    const tower = location.kind === 'tower' ? location : undefined;
    loadEnemies(enemies, appendLocation(road, location.name, tower), location.enemies, path);
  });
  return state;
}

function invalid(path: string, problem: string): Error {
  return snapshotError(makeError, path, problem);
}

/** Runs on the unchecked input, so that too many enemies are refused before any is copied. */
function requireFewEnoughEnemies(snapshot: unknown): void {
  let count = 0;
  for (const location of arrayIn(snapshot, 'locations').slice(0, LIMITS.items)) {
    count += arrayIn(location, 'enemies').length;
  }
  if (count <= LIMITS.items) return;
  const problem = `is over the limit of ${describeLimit(LIMITS.items, 'enemies')}`;
  throw snapshotError(makeError, 'locations', problem, 'LIMIT_EXCEEDED');
}

function arrayIn(parent: unknown, field: string): readonly unknown[] {
  const value = (parent as Record<string, unknown> | null | undefined)?.[field];
  return Array.isArray(value) ? value : [];
}

function readShape(snapshot: unknown): Pick<RealmSnapshot, 'defense' | 'locations'> {
  const name = v.string();
  const stat = integer(1);
  const enemies = v.array(v.strictObject({ name, hp: stat, maxHp: stat }));
  const location = v.variant('kind', [
    ...(['castle', 'land', 'lair'] as const).map((kind) =>
      v.strictObject({ kind: v.literal(kind), name, enemies }),
    ),
    v.strictObject({
      kind: v.literal('tower'),
      name,
      power: stat,
      uses: stat,
      effect: v.picklist(EFFECTS),
      enemies,
    }),
  ]);
  const fields = {
    defense: integer(),
    locations: boundedArray(location, LIMITS.items, 'locations'),
  };
  return readSnapshot(snapshot, { format: FORMAT, version: VERSION, fields }, makeError);
}

function requireEnd(location: RealmLocation, kind: string, name: string, path: string): void {
  for (const [field, expected] of [
    ['kind', kind],
    ['name', name],
  ] as const) {
    if (location[field] === expected) continue;
    throw invalid(`${path}.${field}`, `must be ${quote(expected)}, got ${quote(location[field])}`);
  }
}

/** A destroyed tower is a land, so lands and towers may come in any order. */
function requireInner({ kind, name }: RealmLocation, road: Road, path: string): void {
  if (kind !== 'land' && kind !== 'tower') {
    throw invalid(`${path}.kind`, `must be "land" or "tower" between the ends, got ${quote(kind)}`);
  }
  requireNewName(name, road.locations.has(name), path);
}

function loadEnemies(
  store: EnemyStore,
  location: StoredLocation,
  enemies: Enemy[],
  locationPath: string,
): void {
  enemies.forEach((enemy, index) => {
    const path = `${locationPath}.enemies[${index}]`;
    requireNewName(enemy.name, store.byName.has(enemy.name), path);
    const previous = enemies[index - 1];
    if (previous && compareNames(previous, enemy) > 0) {
      throw invalid(
        `${path}.name`,
        `must sort after ${quote(previous.name)}, got ${quote(enemy.name)}`,
      );
    }
    store.add(location, enemy);
  });
}

function requireNewName(name: string, isTaken: boolean, path: string): void {
  const fault = faultOfName(name);
  if (fault) {
    const code = fault.code === 'LIMIT_EXCEEDED' ? fault.code : 'INVALID_SNAPSHOT';
    throw snapshotError(makeError, `${path}.name`, fault.problem, code);
  }
  if (isTaken) throw invalid(`${path}.name`, `must be unique, but ${quote(name)} is taken`);
}
