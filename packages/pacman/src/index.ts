/**
 * A headless, deterministic Pacman engine. Make a {@link Level} by hand, with {@link LevelBuilder}
 * or with {@link maze}, and play it with {@link Game}.
 *
 * @packageDocumentation
 */

export type { Listener, RestoredEvent } from '@linkworks/engine-kit';
export { MAZE_NAMES, maze, type MazeName } from './mazes.js';
export { DIRECTIONS, type Direction } from './rules/direction.js';
export { PacmanError, type PacmanErrorCode } from './rules/errors.js';
export type { GameEvent } from './rules/events.js';
export { Game } from './rules/game.js';
export type { Ghost } from './rules/ghosts.js';
export type { Position } from './rules/grid.js';
export { LevelBuilder } from './rules/level-builder.js';
export type { Level } from './rules/level.js';
export type { GameSnapshot } from './rules/snapshot.js';
export type { GameStatus } from './rules/state.js';
export type { GhostMoves } from './rules/steering.js';
export type { Tile } from './rules/tile.js';
