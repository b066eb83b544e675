import { Game, maze, type Direction, type Level, type MazeName } from '@linkworks/pacman';
import { parseLayout } from '@linkworks/pacman/text';
import { literal, recordCalls, type WriteCode } from '../shared/code.js';
import { History, type StateFactory } from '../shared/history.js';
import { Store } from '../shared/store.js';
import { numeral } from '../shared/words.js';
import { policyOf, type GhostKind, type Ghosts } from './ghosts.js';

/** In a larger maze, tiles are too small to see and a turn is slow to draw. */
const MAX_TILES = 10_000;

export type MazeSource = { name: MazeName; layout?: never } | { name?: never; layout: string };

export interface PacmanState {
  source: MazeSource;
  game: Game;
  facing: Direction;
}

function levelOf({ name, layout }: MazeSource, write: WriteCode): Level {
  write('import { Game, maze } from "@linkworks/pacman";');
  write('import { formatMap, parseLayout } from "@linkworks/pacman/text";\n');
  write(`const level = ${name ? `maze(${literal(name)})` : `parseLayout(${literal(layout)})`};`);
  return name ? maze(name) : parseLayout(layout);
}

export function newGame(source: MazeSource): StateFactory<PacmanState> {
  return (write) => {
    const game = new Game(levelOf(source, write));
    write('const game = new Game(level);');
    if (game.rows * game.cols <= MAX_TILES) return { source, game, facing: 'right' };
    const size = `${game.rows} by ${game.cols}`;
    throw new Error(
      `This maze is ${size}, and the page draws ${numeral(MAX_TILES)} tiles at most.`,
    );
  };
}

export const history = new History(
  'game of Pacman',
  newGame({ name: 'crossroads' }),
  (saved: PacmanState) => ({ ...saved, game: Game.fromSnapshot(saved.game) }),
);

export const chosenGhosts = new Store<GhostKind>('choice of ghosts', 'patrolling');

/** The text in the maze box, or `null` if the visitor has typed nothing there. */
export const typedLayout = new Store<string | null>('typed maze', null);

/** Returns an edit for `history.change` that plays one turn. */
export function playTurn(
  direction: Direction,
  ghosts: Ghosts,
): (draft: PacmanState, write: WriteCode) => void {
  return (draft, write) => {
    const replies = policyOf(ghosts)?.(draft.game, direction);
    const game = recordCalls(draft.game, 'game', write);
    if (replies) game.move(direction, { ghosts: replies });
    else game.move(direction);
    // Turning to face a wall must not become an undo step when nothing else changed.
    if (game.revision > 0) draft.facing = direction;
  };
}

export const PRINT_CODE = `
console.log(formatMap(game));
console.log(game.status, game.score, game.dotsLeft, game.power);`;
