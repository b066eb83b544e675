import { chasingGhosts, randomGhosts, type GhostPolicy } from '@linkworks/pacman/ai';
import { hash } from '../shared/hash.js';

export const GHOST_KINDS = ['patrolling', 'chasing', 'random'] as const;
export type GhostKind = (typeof GHOST_KINDS)[number];

/** How the ghosts will move, as data that can be sent to the solver. */
export interface Ghosts {
  kind: GhostKind;
  /** Determines every choice that random ghosts make. */
  seed: number;
}

export const withRandomSeed = (kind: GhostKind): Ghosts => ({ kind, seed: Math.random() });

/**
 * The solver needs the ghosts to answer the same position in the same way each time, so random
 * ghosts are reseeded from the positions on every turn.
 */
export function policyOf({ kind, seed }: Ghosts): GhostPolicy | undefined {
  if (kind === 'patrolling') return undefined;
  if (kind === 'chasing') return chasingGhosts;
  return (game, direction) => {
    const turnSeed = hash(JSON.stringify([seed, game.pacman, game.ghosts()]));
    return randomGhosts(turnSeed)(game, direction);
  };
}
