import type { Tile } from './tile.js';

export const GHOST_POINTS = 100;
export const POWER_UP_POINTS = 50;
/** The turns of power that one power-up gives. */
export const POWER_UP_TURNS = 10;

export function pointsFor(tile: Tile): number {
  switch (tile) {
    case 'dot':
      return 10;
    case 'apple':
    case 'banana':
      return 20;
    case 'power-up':
      return POWER_UP_POINTS;
    default:
      return 0;
  }
}
