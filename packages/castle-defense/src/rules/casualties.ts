// The two ends that volleys and buffs share.
import type { Foe } from './band.js';
import type { Tower } from './road.js';
import type { Events, State } from './state.js';

/** Gives an enemy its new HP. At 0 or less it dies. */
export function setHpOrKill({ horde }: State, foe: Foe, hp: number, events: Events): void {
  if (hp > 0) {
    foe.band.setHp(foe, hp);
    return;
  }
  events?.push({ type: 'enemy-died', enemy: foe.name, location: foe.band.site.name });
  horde.remove(foe);
}

/** A tower with no uses or no power left becomes a land, and loses its effect. */
export function destroyIfSpent({ road }: State, tower: Tower, events: Events): void {
  if (tower.uses > 0 && tower.power > 0) return;
  road.razeTower(tower);
  events?.push({ type: 'tower-destroyed', tower: tower.name });
}
