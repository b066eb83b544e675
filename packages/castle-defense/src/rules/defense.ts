// The rules that change the Castle's defense, which may be any safe integer.
import type { EnemyGroup } from '../storage/index.js';
import type { Events, State } from './state.js';
import { requirePositive, unsafeResult } from './stats.js';

/** The Castle loses the summed HP of the enemies at it, who stay unhurt. */
export function strikeCastle(state: State, { totalHp }: EnemyGroup, events: Events): void {
  addToDefense(state, -totalHp);
  events?.push({ type: 'castle-damaged', damage: Number(totalHp), defense: state.defense });
}

export function repairCastle(state: State, amount: number, events: Events): void {
  requirePositive(amount, 'amount');
  addToDefense(state, BigInt(amount));
  events?.push({ type: 'castle-repaired', amount, defense: state.defense });
}

function addToDefense(state: State, amount: bigint): void {
  const exact = BigInt(state.defense) + amount;
  const defense = Number(exact);
  if (!Number.isSafeInteger(defense)) throw unsafeResult("The Castle's defense", exact);
  state.defense = defense;
}
