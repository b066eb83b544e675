import type { Direction } from '../rules/direction.js';
import type { Cell } from '../rules/grid.js';
import type { PackedTiles } from '../rules/packed-tiles.js';
import type { State } from '../rules/state.js';
import type { Tile } from '../rules/tile.js';

/**
 * One layer of an observation. It holds 1 on each tile that has the thing named, and 0 elsewhere.
 * A ghost shows in the plane of its heading. The `power` plane holds the turns of power that are
 * left, up to 255, on Pacman's tile.
 */
export type Plane = Exclude<Tile, 'empty'> | 'pacman' | 'power' | `ghost-${Direction}`;

// Trained models depend on this order, so a new tile's plane goes last.
export const PLANES = [
  'wall',
  'dot',
  'apple',
  'banana',
  'power-up',
  'stairs-up',
  'stairs-down',
  'pacman',
  'power',
  'ghost-up',
  'ghost-down',
  'ghost-left',
  'ghost-right',
] as const;

/** Encodes states of one level as observations. It caches the tile planes, and updates only changes. */
export class Observer {
  readonly #size: number;
  readonly #planes: Uint8Array;
  #tiles: PackedTiles;

  constructor({ grid, tiles }: State) {
    this.#size = grid.size;
    this.#planes = new Uint8Array(PLANES.length * grid.size);
    this.#tiles = tiles;
    for (let cell = 0; cell < grid.size; cell++) this.#markTile(tiles.at(cell), cell, 1);
  }

  observe({ tiles, pacman, power, ghosts }: State): Uint8Array {
    for (const cell of tiles.differences(this.#tiles)) {
      this.#markTile(this.#tiles.at(cell), cell, 0);
      this.#markTile(tiles.at(cell), cell, 1);
    }
    this.#tiles = tiles;

    const observation = this.#planes.slice();
    observation[this.#indexOf('pacman', pacman)] = 1;
    observation[this.#indexOf('power', pacman)] = Math.min(power, 255);
    for (let slot = 0; slot < ghosts.count; slot++) {
      observation[this.#indexOf(`ghost-${ghosts.patrolOf(slot).heading}`, ghosts.cellOf(slot))] = 1;
    }
    return observation;
  }

  #markTile(tile: Tile, cell: Cell, value: 0 | 1): void {
    if (tile !== 'empty') this.#planes[this.#indexOf(tile, cell)] = value;
  }

  #indexOf(plane: (typeof PLANES)[number], cell: Cell): number {
    return PLANES.indexOf(plane) * this.#size + cell;
  }
}
