import type { Cell } from './grid.js';
import { mix } from './hash.js';
import { SYMBOLS, TILES, type Tile } from './tile.js';

// Tiles are packed into words of 30 bits, which JavaScript engines store unboxed. The words are the
// leaves of a shallow tree, and a change copies only the path to its word. So copies share nearly
// everything, and eating a dot costs five short arrays on the largest level.
const TILE_BITS = Math.ceil(Math.log2(TILES.length));
const TILE_MASK = (1 << TILE_BITS) - 1;
const TILES_PER_WORD = Math.floor(30 / TILE_BITS);
const BRANCH_BITS = 4;
const BRANCHES = 16;

type Tree = number | readonly Tree[];

const wordOf = (cell: Cell): number => (cell / TILES_PER_WORD) | 0;
const shiftOf = (cell: Cell): number => (cell % TILES_PER_WORD) * TILE_BITS;
const branchOf = (word: number, height: number): number =>
  (word >> ((height - 1) * BRANCH_BITS)) & (BRANCHES - 1);

function withoutBits(tree: Tree, height: number, word: number, bits: number): Tree {
  if (typeof tree === 'number') return tree & ~bits;
  const copy = tree.slice();
  const branch = branchOf(word, height);
  copy[branch] = withoutBits(copy[branch]!, height - 1, word, bits);
  return copy;
}

function areEqual(a: Tree, b: Tree): boolean {
  if (a === b) return true;
  return typeof a !== 'number' && a.every((child, i) => areEqual(child, (b as Tree[])[i]!));
}

function countUnshared(a: Tree, b: Tree): number {
  if (a === b || typeof a === 'number') return 0;
  return a.reduce<number>((sum, child, i) => sum + countUnshared(child, (b as Tree[])[i]!), 1);
}

function addDifferences(a: Tree, b: Tree, index: number, cells: Cell[]): void {
  if (a === b) return;
  if (typeof a !== 'number') {
    a.forEach((child, i) => addDifferences(child, (b as Tree[])[i]!, index * BRANCHES + i, cells));
    return;
  }
  for (let cell = index * TILES_PER_WORD; wordOf(cell) === index; cell++) {
    if (((a ^ (b as number)) >> shiftOf(cell)) & TILE_MASK) cells.push(cell);
  }
}

function textOf(tree: Tree): string {
  if (typeof tree !== 'number') return tree.map(textOf).join('');
  // Each character takes 15 bits, so that none is a UTF-16 surrogate.
  return String.fromCharCode(tree >> 15, tree & 0x7fff);
}

/** The tiles of every floor. Immutable: clearing a tile gives a new value. */
export class PackedTiles {
  private constructor(
    private readonly root: Tree,
    private readonly height: number,
    /** A hash of the cells cleared since {@link PackedTiles.from}, in whatever order. */
    readonly hash: number,
  ) {}

  /** @param symbols - One of {@link SYMBOLS} for each cell. */
  static from(symbols: string): PackedTiles {
    const words = new Array<number>(wordOf(symbols.length - 1) + 1).fill(0);
    for (let cell = 0; cell < symbols.length; cell++) {
      words[wordOf(cell)]! |= SYMBOLS.indexOf(symbols[cell]!) << shiftOf(cell);
    }
    let trees: readonly Tree[] = words;
    let height = 0;
    for (; trees.length > 1; height++) {
      const children = trees;
      trees = Array.from({ length: Math.ceil(children.length / BRANCHES) }, (_, i) =>
        children.slice(i * BRANCHES, (i + 1) * BRANCHES),
      );
    }
    return new PackedTiles(trees[0]!, height, 0);
  }

  at(cell: Cell): Tile {
    return TILES[this.codeAt(cell)]!;
  }

  symbolAt(cell: Cell): string {
    return SYMBOLS[this.codeAt(cell)]!;
  }

  /** A copy with one cell emptied. The cell must not be empty already, or the hash would be wrong. */
  cleared(cell: Cell): PackedTiles {
    const root = withoutBits(this.root, this.height, wordOf(cell), TILE_MASK << shiftOf(cell));
    return new PackedTiles(root, this.height, this.hash ^ mix(cell + 1));
  }

  /** Compares tiles of the same size. Subtrees that the two share are skipped. */
  equals(other: PackedTiles): boolean {
    return areEqual(this.root, other.root);
  }

  /** The cells at which tiles of the same size differ. Subtrees that the two share are skipped. */
  differences(other: PackedTiles): Cell[] {
    const cells: Cell[] = [];
    addDifferences(this.root, other.root, 0, cells);
    return cells;
  }

  /** How many of the tree's arrays are not shared with `other`, which has the same size. */
  arraysBeyond(other: PackedTiles): number {
    return countUnshared(this.root, other.root);
  }

  key(): string {
    return textOf(this.root);
  }

  private codeAt(cell: Cell): number {
    const word = wordOf(cell);
    let tree = this.root;
    for (let height = this.height; typeof tree !== 'number'; height--) {
      tree = tree[branchOf(word, height)]!;
    }
    return (tree >> shiftOf(cell)) & TILE_MASK;
  }
}
