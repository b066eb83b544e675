import type { Direction } from '../../rules/direction.js';
import { Game } from '../../rules/game.js';
import type { Cell } from '../../rules/grid.js';
import { symbolOf, type Tile } from '../../rules/tile.js';

export interface Display {
  readonly columns: number;
  readonly rows: number;
  readonly hasColor: boolean;
}

/** Some text, and the SGR code that colors it. */
type Span = readonly [text: string, color?: string | undefined];

// Two columns make a tile about square. Everything has its own shape, so color is not needed.
const TILE_COLUMNS = 2;
const WALL: Span = ['██', '34'];
const PACMAN: Span = ['(<', '1;93'];
const CAUGHT: Span = ['><', '1;97;41'];
const ARROWS: Readonly<Record<Direction, string>> = { up: '^', down: 'v', left: '<', right: '>' };
const TILE_COLORS: Partial<Record<Tile, string>> = {
  apple: '1;92',
  banana: '1;33',
  'power-up': '1;95',
  'stairs-up': '1;36',
  'stairs-down': '1;36',
};

const KEYS = 'arrows or wasd: move   u: undo   h: hint   r: restart   q: quit';
const LINES_BESIDE_MAP = 4;

function spanOf(tile: Tile): Span {
  return tile === 'wall' ? WALL : [symbolOf(tile).padEnd(TILE_COLUMNS), TILE_COLORS[tile]];
}

/** A fleeing ghost shows its heading too, because it sets off that way when the power ends. */
function ghostSpan(heading: Direction, isFleeing: boolean): Span {
  return isFleeing ? [`w${ARROWS[heading]}`, '1;96'] : [`M${ARROWS[heading]}`, '1;91'];
}

const LEGEND = Object.entries({
  you: PACMAN,
  ghost: ghostSpan('up', false),
  fleeing: ghostSpan('up', true),
  power: spanOf('power-up'),
  apple: spanOf('apple'),
  banana: spanOf('banana'),
  up: spanOf('stairs-up'),
  down: spanOf('stairs-down'),
}).flatMap(([name, [text, color]]): Span[] => [[text.trimEnd(), color], [` ${name}  `]]);

/** The lines that show a game in a window, none of them too long. `note` goes under the map. */
export function drawScreen(game: Game, display: Display, note = ''): string[] {
  const { score, dotsLeft, power, pacman, floors } = game;
  const status = `Score ${score}   Dots ${dotsLeft}   Power ${power}   Floor ${pacman.floor + 1}/${floors}`;
  const lines: (readonly Span[])[] = [
    [[status, '1']],
    ...drawMap(game, display),
    [endingOf(game) ?? [note, '1']],
    [[KEYS]],
    LEGEND,
  ];
  return lines.slice(0, display.rows).map((spans) => paint(spans, display));
}

function endingOf({ status, score }: Game): Span | undefined {
  if (status === 'playing') return undefined;
  return status === 'won'
    ? [` YOU WIN, with ${score} points! Press r to play again. `, '1;30;102']
    : [` GAME OVER, with ${score} points. Press u to undo or r to restart. `, '1;97;41'];
}

/** As much of Pacman's floor as fits, with him as near the middle as its edges allow. */
function drawMap(game: Game, display: Display): Span[][] {
  const { grid, tiles, pacman, ghosts, power, status } = Game.stateOf(game);
  const headings = ghosts.headings();
  const draw = (cell: Cell): Span => {
    if (cell === pacman) return status === 'lost' ? CAUGHT : PACMAN;
    const heading = headings.get(cell);
    return heading ? ghostSpan(heading, power > 0) : spanOf(tiles.at(cell));
  };
  const { floor, ...center } = game.pacman;
  const rows = around(center.row, display.rows - LINES_BESIDE_MAP, grid.rows);
  const cols = around(center.col, Math.floor(display.columns / TILE_COLUMNS), grid.cols);
  return rows.map((row) => cols.map((col) => draw(grid.cellOf({ floor, row, col }))));
}

/** Up to `room` consecutive indexes below `count`, centered on `center` where possible. */
function around(center: number, room: number, count: number): number[] {
  const length = Math.min(Math.max(room, 1), count);
  const first = Math.min(Math.max(center - (length >> 1), 0), count - length);
  return Array.from({ length }, (_, n) => first + n);
}

/** Joins spans into a line, cut to the window's width. */
function paint(spans: readonly Span[], { columns, hasColor }: Display): string {
  let room = columns;
  const pieces = spans.map(([whole, color]) => {
    const text = whole.slice(0, room);
    room -= text.length;
    return hasColor && color && text ? `\x1b[${color}m${text}\x1b[0m` : text;
  });
  return pieces.join('');
}
