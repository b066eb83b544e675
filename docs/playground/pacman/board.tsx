import type { Direction, Game, Position, Tile } from '@linkworks/pacman';
import type { CSSProperties, ReactNode } from 'react';
import { counted, numeral } from '../shared/words.js';

const GHOST_COLOURS = ['#ff5d5d', '#ff9de2', '#4fe3ff', '#ffb14a'];
const FLEEING_COLOUR = '#6f7dff';
const DEGREES: Record<Direction, number> = { right: 0, down: 90, left: 180, up: 270 };

/** The picture of each item, centred on its tile. Walls are drawn by `wallPath`. */
export const ITEMS: Partial<Record<Tile, ReactNode>> = {
  dot: <circle r={0.1} fill="#ffe3bd" />,
  'power-up': <circle r={0.27} fill="#ffe3bd" />,
  apple: (
    <>
      <circle r={0.28} cy={0.06} fill="#ff5d5d" />
      <path d="M0-.15q0-.27 .25-.27q0 .22-.25 .27" fill="#6fe39a" />
    </>
  ),
  banana: <path d="M-.36 .2Q.15 .15 .22-.36Q.55 .5-.36 .2" fill="#ffe873" />,
  'stairs-up': <path d="M-.36 .36v-.24h.24v-.24h.24v-.24h.24v.72z" fill="#6fe39a" />,
  'stairs-down': <path d="M.36 .36v-.24h-.24v-.24h-.24v-.24h-.24v.72z" fill="#c58bff" />,
};

const placeAt = ({ row, col }: Position): CSSProperties => ({ translate: `${col}px ${row}px` });

/** One SVG path through the centres of the wall tiles, so that neighbouring walls join up. */
function wallPath(game: Game, tiles: Position[]): string {
  const isWall = (at: Position): boolean =>
    at.row < game.rows && at.col < game.cols && game.tileAt(at) === 'wall';
  return tiles
    .filter(isWall)
    .map((at) => {
      const right = isWall({ ...at, col: at.col + 1 });
      const down = isWall({ ...at, row: at.row + 1 });
      const block = right && down && isWall({ ...at, row: at.row + 1, col: at.col + 1 });
      const start = `M${at.col} ${at.row}`;
      return block ? `${start}h1v1h-1z` : `${start}h${Number(right)}${start}v${Number(down)}`;
    })
    .join('');
}

/** Draws the floor that Pacman is on. A tile is one SVG unit wide. */
function Floor({ game, facing }: { game: Game; facing: Direction }): ReactNode {
  const { rows, cols, pacman } = game;
  const tiles = Array.from({ length: rows * cols }, (_, index) => ({
    floor: pacman.floor,
    row: Math.floor(index / cols),
    col: index % cols,
  }));
  const walls = wallPath(game, tiles);
  const ghosts = game.ghosts().filter(({ floor }) => floor === pacman.floor);

  return (
    <svg
      viewBox={`-0.5 -0.5 ${cols} ${rows}`}
      role="img"
      aria-label={`Pacman is at row ${pacman.row}, column ${pacman.col}`}
    >
      <path className="wall-edge" d={walls} />
      <path className="wall" d={walls} />
      {tiles.map((at, index) => {
        const item = ITEMS[game.tileAt(at)];
        return (
          item && (
            <g key={index} style={placeAt(at)}>
              {item}
            </g>
          )
        );
      })}
      <g className="actor" style={placeAt(pacman)}>
        <path
          fill="#ffd54a"
          transform={`rotate(${DEGREES[facing]})`}
          d="M0 0 .35 .25A.43 .43 0 1 1 .35-.25z"
        />
      </g>
      {ghosts.map((ghost) => (
        <g key={ghost.id} className="actor" style={placeAt(ghost)}>
          <path
            fill={game.power > 0 ? FLEEING_COLOUR : GHOST_COLOURS[ghost.id % GHOST_COLOURS.length]}
            d="M-.39 .42V0a.39 .41 0 0 1 .78 0v.42l-.13-.13-.13 .13-.13-.13-.13 .13-.13-.13z"
          />
          {[-0.15, 0.15].map((x) => (
            <g key={x} transform={`translate(${x} -.07) rotate(${DEGREES[ghost.heading]})`}>
              <circle r={0.12} fill="#fff" />
              <circle r={0.06} cx={0.05} fill="#141a33" />
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

function describeFloor(game: Game): string {
  const { floor } = game.pacman;
  const here = game.dots().filter((dot) => dot.floor === floor).length;
  const dots = `${counted(here, 'dot')} here, ${numeral(game.dotsLeft - here)} elsewhere`;
  return `Floor ${floor + 1} of ${game.floors}: ${dots}`;
}

export function Board({ game, facing }: { game: Game; facing: Direction }): ReactNode {
  return (
    <>
      {game.floors > 1 && <p className="floor">{describeFloor(game)}</p>}
      <Floor game={game} facing={facing} />
      {game.status !== 'playing' && (
        <p className="ending" data-status={game.status}>
          <strong>{game.status === 'won' ? 'You win!' : 'Game over'}</strong>
          {counted(game.score, 'point')}
        </p>
      )}
    </>
  );
}
