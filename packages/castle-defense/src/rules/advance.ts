import type { EnemyGroup, StoredLocation } from '../storage/index.js';
import type { RealmEvent } from './events.js';
import type { Events, Outcome, State } from './state.js';

interface StepResult {
  anyStepped: boolean;
  readonly portalsReached: StoredLocation[];
}

/** Runs the three phases of an advance. The count is of the enemies that left the realm. */
export function advanceEnemies(state: State, events: Events): Outcome {
  const escaped = leaveCastle(state, events);
  const { anyStepped, portalsReached } = stepTowardCastle(state, events);
  for (const location of portalsReached) firePortal(state, location, events);
  return { count: escaped, changed: escaped > 0 || anyStepped };
}

/** Removes the enemies at the Castle, which does no damage, and returns how many there were. */
function leaveCastle({ road, enemies }: State, events: Events): number {
  const { group } = road.castle;
  if (!group) return 0;

  const leaving = events ? group.inNameOrder() : group.inAnyOrder();
  for (const enemy of leaving) {
    enemies.remove(enemy);
    events?.push({ type: 'enemy-escaped', enemy: enemy.name });
  }
  return leaving.length;
}

/**
 * Moves every enemy one step, except that ice holds those whose HP is below its power. Groups move
 * in order from the Castle, so one never merges into a group that has yet to move.
 */
function stepTowardCastle({ enemies }: State, events: Events): StepResult {
  const step: StepResult = { anyStepped: false, portalsReached: [] };
  for (const group of enemies.groups()) {
    const { tower, towardCastle } = group.location;
    const walkers = tower?.effect === 'ice' ? enemies.splitOffAtLeast(group, tower.power) : group;
    if (!walkers) continue;

    if (events) reportMoves('enemy-moved', walkers, towardCastle, events);
    enemies.move(walkers, towardCastle);
    step.anyStepped = true;
    if (towardCastle.tower?.effect === 'portal') step.portalsReached.push(towardCastle);
  }
  return step;
}

/** Sends the enemies that stepped onto a portal back to the Lair, and closes the portal. */
function firePortal({ road, enemies }: State, portal: StoredLocation, events: Events): void {
  const [group, tower] = [portal.group!, portal.tower!];
  if (events) reportMoves('enemy-teleported', group, road.lair, events);
  enemies.move(group, road.lair);
  tower.effect = 'none';
  events?.push({ type: 'effect-changed', tower: tower.name, effect: 'none' });
}

function reportMoves(
  type: 'enemy-moved' | 'enemy-teleported',
  group: EnemyGroup,
  to: StoredLocation,
  events: RealmEvent[],
): void {
  for (const { name } of group.inNameOrder()) {
    events.push({ type, enemy: name, from: group.location.name, to: to.name });
  }
}
