// Buffs and effects. Each rule counts all its matches, including any left unchanged or destroyed.
import { quote } from '@linkworks/engine-kit';
import type { Named } from '../storage/index.js';
import type { Buff, Effect } from '../vocabulary.js';
import { destroyIfSpent, kill } from './casualties.js';
import type { Events, Outcome, State } from './state.js';
import { unsafeResult } from './stats.js';
import { findTarget } from './targets.js';
import type { Target } from './types.js';

/** Adds to the current HP of each matching enemy. The result may exceed its maximum HP. */
export function buffEnemies(state: State, target: Target, amount: number, events: Events): Outcome {
  const matches = findTarget(state.enemies.byName, target);
  if (amount === 0) return { count: matches.length, changed: false };
  requireSafeSums(matches, 'hp', amount);

  for (const enemy of matches) {
    const { name, group } = enemy;
    const hp = enemy.hp + amount;
    events?.push({ type: 'enemy-buffed', enemy: name, location: group.location.name, amount, hp });
    if (hp > 0) group.setHp(enemy, hp);
    else kill(state, enemy, events);
  }
  return { count: matches.length, changed: matches.length > 0 };
}

/** Adds to a stat of each matching tower. A destroyed tower is a land, and never matches. */
export function buffTowers(
  state: State,
  target: Target,
  buff: 'power' | 'uses',
  amount: number,
  events: Events,
): Outcome {
  const towers = findTarget(state.road.towers, target);
  if (amount === 0) return { count: towers.length, changed: false };
  requireSafeSums(towers, buff, amount);

  for (const tower of towers) {
    tower[buff] += amount;
    const { name, power, uses } = tower;
    events?.push({ type: 'tower-buffed', tower: name, buff, amount, power, uses });
    destroyIfSpent(state, tower, events);
  }
  return { count: towers.length, changed: towers.length > 0 };
}

/** Overwrites the effect of each tower. Nobody moves until the next advance. */
export function applyEffect(state: State, target: Target, effect: Effect, events: Events): Outcome {
  const towers = findTarget(state.road.towers, target);
  const differing = towers.filter((tower) => tower.effect !== effect);
  for (const tower of differing) {
    tower.effect = effect;
    events?.push({ type: 'effect-changed', tower: tower.name, effect });
  }
  return { count: towers.length, changed: differing.length > 0 };
}

function requireSafeSums<Stat extends Buff>(
  matches: readonly (Named & Record<Stat, number>)[],
  stat: Stat,
  amount: number,
): void {
  const overflowing = matches.find((match) => !Number.isSafeInteger(match[stat] + amount));
  if (!overflowing) return;
  throw unsafeResult(
    `The ${stat} of ${quote(overflowing.name)}`,
    BigInt(overflowing[stat]) + BigInt(amount),
  );
}
