import type { RestoredEvent } from '@linkworks/engine-kit';
import type { Direction } from './direction.js';
import type { Position } from './grid.js';
import type { Tile } from './tile.js';

/** One thing that happened. A turn's events come in the order in which the rules caused them. */
export type GameEvent =
  | {
      /** Pacman took a step, perhaps across an edge. */
      readonly type: 'pacman-moved';
      /** The way that he went. */
      readonly direction: Direction;
      /** Where he stood. */
      readonly from: Position;
      /** Where he stands. */
      readonly to: Position;
    }
  | {
      /** A wall kept Pacman where he was. */
      readonly type: 'pacman-blocked';
      /** The way that he tried to go. */
      readonly direction: Direction;
    }
  | {
      /** A staircase carried Pacman up or down. */
      readonly type: 'pacman-climbed';
      /** The end that he stepped on. */
      readonly from: Position;
      /** The other end. */
      readonly to: Position;
    }
  | {
      /** A tile became empty. */
      readonly type: 'tile-cleared';
      /** Where the tile is. */
      readonly position: Position;
      /** What it held: an item, or a wall that an apple destroyed. */
      readonly tile: Tile;
      /** What cleared it. */
      readonly by: 'pacman' | 'apple' | 'banana';
      /** What it added to the score. */
      readonly points: number;
    }
  | {
      /** Pacman collected a power-up, or used up a turn of power. */
      readonly type: 'power-changed';
      /** The turns of power that he has now. */
      readonly power: number;
    }
  | {
      /** A ghost took a step, perhaps across an edge. */
      readonly type: 'ghost-moved';
      /** Which ghost. */
      readonly id: number;
      /** The way that it went. That need not be its heading while it flees. */
      readonly direction: Direction;
      /** Where it stood. */
      readonly from: Position;
      /** Where it stands. */
      readonly to: Position;
    }
  | {
      /** A staircase carried a ghost up or down. */
      readonly type: 'ghost-climbed';
      /** Which ghost. */
      readonly id: number;
      /** The end that it stepped on. */
      readonly from: Position;
      /** The other end. */
      readonly to: Position;
    }
  | {
      /** A ghost began a leg: it ended one, was blocked or was steered. */
      readonly type: 'ghost-turned';
      /** Which ghost. */
      readonly id: number;
      /** The way that it faces now. A steered ghost may have faced that way before. */
      readonly heading: Direction;
    }
  | {
      /** Pacman ate a ghost. It is gone for good. */
      readonly type: 'ghost-eaten';
      /** Which ghost. */
      readonly id: number;
      /** Where they met. */
      readonly position: Position;
      /** What it added to the score. */
      readonly points: number;
    }
  | {
      /** No dot is left. */
      readonly type: 'game-won';
      /** The final score. */
      readonly score: number;
    }
  | {
      /** A ghost caught Pacman. */
      readonly type: 'game-lost';
      /** Which ghost. */
      readonly id: number;
      /** The final score. */
      readonly score: number;
    }
  | RestoredEvent;

/** Where a turn records its events, or `undefined` while nobody listens. */
export type Events = GameEvent[] | undefined;
