// Killing enemies and destroying towers, shared by damage, buffs and `razeTower`.
import type { StoredEnemy, Tower } from '../storage/index.js';
import type { Events, State } from './state.js';

/** Removes a dead enemy, which frees its name. */
export function kill({ enemies }: State, enemy: StoredEnemy, events: Events): void {
  events?.push({ type: 'enemy-died', enemy: enemy.name, location: enemy.group.location.name });
  enemies.remove(enemy);
}

/** The tower becomes a land, and loses its effect. */
export function destroy({ road }: State, tower: Tower, events: Events): void {
  road.removeTower(tower);
  events?.push({ type: 'tower-destroyed', tower: tower.name });
}

export function destroyIfSpent(state: State, tower: Tower, events: Events): void {
  if (tower.uses < 1 || tower.power < 1) destroy(state, tower, events);
}
