import { checkDirection, type Direction } from './direction.js';
import { PacmanError, check } from './errors.js';
import { writeFloors } from './floor-plan.js';
import { Grid, describePosition, type Cell } from './grid.js';
import { readLevel, type Level } from './level.js';
import { checkLimits } from './limits.js';
import { TILES, isStaircase, symbolOf, type Tile } from './tile.js';

/**
 * Builds a {@link Level} with chained calls. Rows and columns are those of the floor being built.
 * A later wall or item replaces an earlier one, and never moves Pacman or a ghost.
 *
 * @example
 * ```ts
 * import { LevelBuilder } from '@linkworks/pacman';
 *
 * const level = new LevelBuilder({ rows: 2, cols: 5 })
 *   .pacman(0, 0)
 *   .wall(1, 1, 1, 3)
 *   .apple(0, 4)
 *   .ghost(1, 4, 'up')
 *   .build();
 * console.log(level.floors); // => [ [ '....a', '.%%%.' ] ]
 * ```
 */
export class LevelBuilder {
  #grid: Grid;
  /** For each floor, each tile's index in `TILES`. */
  #floors: Uint8Array[];
  #floor = 0;
  #pacman: Cell = 0;
  #headings = new Map<Cell, Direction>();
  #fillsDots = true;

  /**
   * Starts with one empty floor, of 8 rows by 10 columns by default, and Pacman at its top left.
   * O(tiles).
   *
   * @throws `LIMIT_EXCEEDED` above 1,024 rows or columns. `INVALID_ARGUMENT` for a bad size.
   */
  constructor(
    size: {
      /** The height of every floor. */
      rows: number;
      /** The width of every floor. */
      cols: number;
    } = { rows: 8, cols: 10 },
  ) {
    const rows = check.integer(check.object(size, 'size').rows, 'size.rows', 1);
    const cols = check.integer(size.cols, 'size.cols', 1);
    checkLimits('The level', { rows, columns: cols });
    this.#grid = new Grid(1, rows, cols);
    this.#floors = [new Uint8Array(this.#grid.area)];
  }

  /**
   * Starts from a copy of a level, on floor 0. Its `build` fills in no dots unless asked to.
   * O(tiles + ghosts).
   *
   * @throws `INVALID_LEVEL`, `LIMIT_EXCEEDED` or `INVALID_ARGUMENT`, as `new Game` does.
   */
  static from(level: Level): LevelBuilder {
    const { grid, tiles, pacman, ghosts } = readLevel(level);
    const builder = new LevelBuilder(grid);
    builder.#grid = grid;
    builder.#floors = Array.from({ length: grid.floors }, (_, floor) =>
      new Uint8Array(grid.area).map((_, at) => TILES.indexOf(tiles.at(floor * grid.area + at))),
    );
    builder.#pacman = pacman;
    builder.#headings = ghosts.headings();
    builder.#fillsDots = false;
    return builder;
  }

  /**
   * Moves Pacman's start to this tile of the floor being built. O(1).
   *
   * @throws `OFF_MAP` or `INVALID_ARGUMENT`, for a bad place.
   */
  pacman(row: number, col: number): this {
    this.#pacman = this.#locate(row, col);
    return this;
  }

  /**
   * Places walls from one end to the other, both included. Tiles off the map and staircases are
   * skipped, and a wall that runs backwards places nothing. Costs the tiles placed.
   *
   * @throws `DIAGONAL_WALL` if both the rows and the columns differ. `INVALID_ARGUMENT` for a non-integer.
   */
  wall(row1: number, col1: number, row2: number, col2: number): this {
    for (const [name, value] of Object.entries({ row1, col1, row2, col2 })) {
      check.integer(value, name);
    }
    if (row1 !== row2 && col1 !== col2) {
      throw new PacmanError(
        'DIAGONAL_WALL',
        `A wall must be horizontal or vertical, got (${row1}, ${col1}) to (${row2}, ${col2})`,
      );
    }
    const grid = this.#grid;
    for (let row = Math.max(row1, 0); row <= Math.min(row2, grid.rows - 1); row++) {
      for (let col = Math.max(col1, 0); col <= Math.min(col2, grid.cols - 1); col++) {
        const cell = grid.cellOf({ floor: this.#floor, row, col });
        if (!isStaircase(this.#tileAt(cell))) this.#setTile(cell, 'wall');
      }
    }
    return this;
  }

  /**
   * Places a dot, worth 10 points. The game is won when none is left. O(1).
   *
   * @throws `OFF_MAP`, `ON_STAIRCASE` or `INVALID_ARGUMENT`, for a bad place.
   */
  dot(row: number, col: number): this {
    return this.#place(row, col, 'dot');
  }

  /**
   * Places an apple, worth 20 points. It clears the 5 by 5 square around it, walls too. O(1).
   *
   * @throws `OFF_MAP`, `ON_STAIRCASE` or `INVALID_ARGUMENT`, for a bad place.
   */
  apple(row: number, col: number): this {
    return this.#place(row, col, 'apple');
  }

  /**
   * Places a banana, worth 20 points. It clears its row and column as far as the nearest walls.
   * O(1).
   *
   * @throws `OFF_MAP`, `ON_STAIRCASE` or `INVALID_ARGUMENT`, for a bad place.
   */
  banana(row: number, col: number): this {
    return this.#place(row, col, 'banana');
  }

  /**
   * Places a power-up, worth 50 points and ten turns of eating ghosts. O(1).
   *
   * @throws `OFF_MAP`, `ON_STAIRCASE` or `INVALID_ARGUMENT`, for a bad place.
   */
  powerUp(row: number, col: number): this {
    return this.#place(row, col, 'power-up');
  }

  /**
   * Adds a ghost, whatever the tile holds. Ids follow the order of these calls, and a second ghost
   * on a tile takes the place of the first. O(1).
   *
   * @throws `OFF_MAP`, `INVALID_ARGUMENT`, or `LIMIT_EXCEEDED` above 65,536 ghosts.
   */
  ghost(row: number, col: number, heading: Direction): this {
    const cell = this.#locate(row, col);
    checkDirection(heading, 'heading');
    if (!this.#headings.has(cell)) checkLimits('The level', { ghosts: this.#headings.size + 1 });
    this.#headings.set(cell, heading);
    return this;
  }

  /**
   * Adds a floor on top, joined to this one by a staircase at this tile. Later calls build the new
   * floor. O(tiles on a floor).
   *
   * @throws `INVALID_LEVEL` if the floor being built is not the top one: it has its staircase.
   * `LIMIT_EXCEEDED` above 64 floors or 4,194,304 tiles. `OFF_MAP`, `ON_STAIRCASE` or
   * `INVALID_ARGUMENT` for a bad place.
   */
  staircase(row: number, col: number): this {
    const foot = this.#locateReplaceable(row, col);
    const { floors, rows, cols } = this.#grid;
    if (this.#floor < floors - 1) {
      throw new PacmanError(
        'INVALID_LEVEL',
        `Floor ${this.#floor} has its up staircase already; only floor ${floors - 1} can take one`,
      );
    }
    const grid = new Grid(floors + 1, rows, cols);
    checkLimits('The level', { floors: grid.floors, tiles: grid.size });
    this.#grid = grid;
    this.#floors.push(new Uint8Array(grid.area));
    this.#floor++;
    this.#setTile(foot, 'stairs-up');
    this.#setTile(foot + grid.area, 'stairs-down');
    return this;
  }

  /**
   * Removes a tile's wall or item, and its ghost. Filling in dots fills this tile too. O(1).
   *
   * @throws `ON_STAIRCASE` for a staircase with no ghost on it, since the staircase must stay.
   * `OFF_MAP` or `INVALID_ARGUMENT` for a bad place.
   */
  clear(row: number, col: number): this {
    const cell = this.#locate(row, col);
    const hadGhost = this.#headings.delete(cell);
    return hadGhost && isStaircase(this.#tileAt(cell)) ? this : this.#place(row, col, 'empty');
  }

  /**
   * Makes later calls build this floor, which must exist. Only `staircase` adds one. O(1).
   *
   * @throws `OFF_MAP` for a floor that does not exist. `INVALID_ARGUMENT` for a non-integer.
   */
  floor(index: number): this {
    const floor = check.integer(index, 'index');
    this.#grid.locate({ floor, row: 0, col: 0 });
    this.#floor = floor;
    return this;
  }

  /**
   * The level so far. The builder is unchanged, and can go on. O(tiles + ghosts).
   *
   * @throws `INVALID_ARGUMENT` for a bad option.
   */
  build(
    options: {
      /**
       * Whether every empty tile gets a dot, under Pacman and the ghosts too. True by default,
       * except after {@link LevelBuilder.from}.
       */
      fillDots?: boolean | undefined;
    } = {},
  ): Level {
    const { fillDots = this.#fillsDots } = check.object(options, 'options');
    const filler = check.boolean(fillDots, 'options.fillDots') ? 'dot' : 'empty';
    const grid = this.#grid;
    return {
      floors: writeFloors(grid, (cell) => {
        const tile = this.#tileAt(cell);
        return symbolOf(tile === 'empty' ? filler : tile);
      }),
      pacman: grid.positionOf(this.#pacman),
      ghosts: Array.from(this.#headings, ([cell, heading]) => ({
        ...grid.positionOf(cell),
        heading,
      })),
    };
  }

  #place(row: number, col: number, tile: Tile): this {
    this.#setTile(this.#locateReplaceable(row, col), tile);
    return this;
  }

  #locate(row: number, col: number): Cell {
    return this.#grid.locate({
      floor: this.#floor,
      row: check.integer(row, 'row'),
      col: check.integer(col, 'col'),
    });
  }

  #locateReplaceable(row: number, col: number): Cell {
    const cell = this.#locate(row, col);
    if (!isStaircase(this.#tileAt(cell))) return cell;
    const place = describePosition(this.#grid.positionOf(cell));
    throw new PacmanError('ON_STAIRCASE', `The staircase at ${place} cannot be replaced`);
  }

  #tileAt(cell: Cell): Tile {
    return TILES[this.#floors[this.#grid.floorOf(cell)]![cell % this.#grid.area]!]!;
  }

  #setTile(cell: Cell, tile: Tile): void {
    this.#floors[this.#grid.floorOf(cell)]![cell % this.#grid.area] = TILES.indexOf(tile);
  }
}
