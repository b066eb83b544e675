import { check } from './errors.js';

/** A way to step or to face. `up` is towards row 0, and `left` towards column 0. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** An unfrozen {@link DIRECTIONS} for internal use, because loops over a frozen array are slower. */
export const WAYS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** The four directions, in the order that breaks every tie: up, down, left, right. */
export const DIRECTIONS: readonly Direction[] = /* @__PURE__ */ Object.freeze([...WAYS]);

/** `WAYS.indexOf`, in a form that the compiler inlines. */
export function indexOfWay(way: Direction): number {
  return way === 'up' ? 0 : way === 'down' ? 1 : way === 'left' ? 2 : 3;
}

export const ANTICLOCKWISE: Readonly<Record<Direction, Direction>> = {
  up: 'left',
  left: 'down',
  down: 'right',
  right: 'up',
};

export function opposite(way: Direction): Direction {
  return ANTICLOCKWISE[ANTICLOCKWISE[way]];
}

export function isDirection(value: unknown): value is Direction {
  return value === 'up' || value === 'down' || value === 'left' || value === 'right';
}

export function checkDirection(value: unknown, what: string): Direction {
  return isDirection(value) ? value : check.oneOf(value, what, WAYS);
}
