import { appleSquare } from '../rules/collect.js';
import { WAYS } from '../rules/direction.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';

/**
 * Whether some dot is out of reach even with no ghosts about and every apple within reach eaten.
 * A banana needs no thought: its lines stop at walls, so Pacman could walk wherever they go.
 */
export function hasSealedDot(state: State): boolean {
  const { grid, tiles } = state;
  const isReached = new Uint8Array(grid.size);
  const queue = new Int32Array(grid.size);
  let reached = 0;
  const reach = (cell: Cell): void => {
    if (isReached[cell]) return;
    isReached[cell] = 1;
    queue[reached++] = cell;
  };

  reach(state.pacman);
  let dots = 0;
  for (let next = 0; next < reached && dots < state.dotsLeft; next++) {
    const cell = queue[next]!;
    const tile = tiles.at(cell);
    if (tile === 'dot') dots++;
    if (tile === 'apple') appleSquare(grid, cell).forEach(reach);
    reach(state.landing(cell));
    for (const way of WAYS) {
      const to = grid.neighbor(cell, way);
      if (!state.isWall(to)) reach(to);
    }
  }
  return dots < state.dotsLeft;
}
