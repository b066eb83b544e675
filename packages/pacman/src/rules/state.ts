import { WAYS, type Direction } from './direction.js';
import type { Ghosts } from './ghosts.js';
import type { Cell, Grid } from './grid.js';
import type { PackedTiles } from './packed-tiles.js';
import type { Tile } from './tile.js';

/** Whether a game goes on, and if not, how it ended. */
export type GameStatus = 'playing' | 'won' | 'lost';

/**
 * Everything about a game at one moment. A turn changes its own copy, and nothing changes a state
 * after that. So clones share one, and a refused move has nothing to undo.
 */
export class State {
  /**
   * Whether there are ghosts and no turn has changed the game yet. On that turn, random ghosts that
   * otherwise never turn back may take any step. A copy is made to play a turn, so it has `false`.
   */
  isOpening = false;

  constructor(
    readonly grid: Grid,
    /** The up staircase of each floor but the top one. */
    readonly staircases: readonly Cell[],
    public tiles: PackedTiles,
    public dotsLeft: number,
    public pacman: Cell,
    readonly ghosts: Ghosts,
    public score: number,
    public power: number,
    public status: GameStatus,
  ) {}

  copy(): State {
    const { grid, staircases, tiles, dotsLeft, pacman, score, power, status } = this;
    const ghosts = this.ghosts.copy();
    return new State(grid, staircases, tiles, dotsLeft, pacman, ghosts, score, power, status);
  }

  isWall(cell: Cell): boolean {
    return this.tiles.at(cell) === 'wall';
  }

  /** Where a step onto this cell ends: a staircase's other end, or else the cell itself. */
  landing(cell: Cell): Cell {
    if (this.staircases.length === 0) return cell;
    const tile = this.tiles.at(cell);
    if (tile === 'stairs-up') return cell + this.grid.area;
    return tile === 'stairs-down' ? cell - this.grid.area : cell;
  }

  /** The steps from a cell that are not into a wall. */
  openWays(cell: Cell): Direction[] {
    return WAYS.filter((way) => !this.isWall(this.grid.neighbor(cell, way)));
  }

  /** O(tiles). */
  cellsWith(tile: Tile): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.grid.size; cell++) {
      if (this.tiles.at(cell) === tile) cells.push(cell);
    }
    return cells;
  }

  /** Whether another state of the same game has the same future. */
  playsLike(other: State): boolean {
    return this.isOpening === other.isOpening && this.hasSameBoard(other);
  }

  /** Whether another state of the same game differs in nothing but score and `isOpening`. */
  hasSameBoard(other: State): boolean {
    return (
      this.pacman === other.pacman &&
      this.power === other.power &&
      this.status === other.status &&
      this.ghosts.equals(other.ghosts) &&
      this.tiles.equals(other.tiles)
    );
  }

  key(): string {
    const { grid, status, isOpening, pacman, power, ghosts, tiles } = this;
    const size = [grid.floors, grid.rows, grid.cols];
    return [size, isOpening ? 'opening' : status, pacman, power, ghosts.key(), tiles.key()].join(
      ';',
    );
  }
}
