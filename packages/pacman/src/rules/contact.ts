import type { Events } from './events.js';
import type { State } from './state.js';

export const GHOST_POINTS = 100;

/** Pacman eats the ghost on his tile if he has power, or else loses. The caller removes the ghost. */
export function meetGhost(state: State, id: number, events: Events): 'eaten' | 'caught' {
  if (state.power === 0) {
    state.status = 'lost';
    events?.push({ type: 'game-lost', id, score: state.score });
    return 'caught';
  }
  state.score += GHOST_POINTS;
  events?.push({
    type: 'ghost-eaten',
    id,
    position: state.grid.positionOf(state.pacman),
    points: GHOST_POINTS,
  });
  return 'eaten';
}
