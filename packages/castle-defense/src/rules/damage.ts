import { compareNames, type EnemyGroup, type Tower } from '../storage/index.js';
import { destroyIfSpent, kill } from './casualties.js';
import { strikeCastle } from './defense.js';
import type { RealmEvent } from './events.js';
import type { Events, Outcome, State } from './state.js';

/** Damages the Castle and fires the towers. The count is of the enemies hit, dead or alive. */
export function applyDamage(state: State, events: Events): Outcome {
  // The Castle comes first: only this step can throw, and a refused call must change nothing.
  const attackers = state.road.castle.group;
  if (attackers) strikeCastle(state, attackers, events);

  let hit = 0;
  for (const group of state.enemies.groups()) {
    const { tower } = group.location;
    if (!tower) continue;
    hit += group.size;
    fireVolley(state, tower, group, events);
  }
  return { count: hit, changed: hit > 0 || attackers !== undefined };
}

/** A tower takes its power off each enemy on it, and spends one use however many they are. */
function fireVolley(state: State, tower: Tower, group: EnemyGroup, events: Events): void {
  tower.uses -= 1;
  if (events) reportVolley(tower, group, events);
  const dead = group.damageAll(tower.power);
  for (const enemy of events ? dead.sort(compareNames) : dead) kill(state, enemy, events);
  destroyIfSpent(state, tower, events);
}

function reportVolley({ name, power, uses }: Tower, group: EnemyGroup, events: RealmEvent[]): void {
  events.push({ type: 'tower-fired', tower: name, uses });
  for (const enemy of group.inNameOrder()) {
    const hp = enemy.hp - power;
    events.push({ type: 'enemy-hit', enemy: enemy.name, location: name, damage: power, hp });
  }
}
