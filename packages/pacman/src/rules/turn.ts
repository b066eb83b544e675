import { collect } from './collect.js';
import { meetGhost } from './contact.js';
import type { Direction } from './direction.js';
import type { Events } from './events.js';
import { moveGhosts } from './ghost-phase.js';
import type { State } from './state.js';
import { checkSteps, type Steering } from './steering.js';

/** The state after one turn, or `before` itself if nothing changed. `before` is left as it was. */
export function playTurn(
  before: State,
  direction: Direction,
  steering?: Steering,
  events?: Events,
): State {
  const state = playPacmansHalf(before, direction, events);
  // Checked after Pacman's half, because an apple that he eats may destroy a wall in a ghost's way.
  if (steering) checkSteps(steering, before.ghosts, state);
  if (state.status === 'playing') moveGhosts(state, steering, events);
  if (state.status === 'playing' && state.power > 0) {
    state.power--;
    events?.push({ type: 'power-changed', power: state.power });
  }
  return state.hasSameBoard(before) ? before : state;
}

/** The state after Pacman has moved, and before the ghosts do. `before` is left as it was. */
export function playPacmansHalf(before: State, direction: Direction, events?: Events): State {
  const state = before.copy();
  step(state, direction, events);
  collect(state, events);
  testContact(state, events);
  if (state.status === 'playing') takeStaircase(state, events);
  if (state.status === 'playing' && state.dotsLeft === 0) {
    state.status = 'won';
    events?.push({ type: 'game-won', score: state.score });
  }
  return state;
}

function step(state: State, direction: Direction, events: Events): void {
  const { grid, pacman: from } = state;
  const to = grid.neighbor(from, direction);
  if (state.isWall(to)) {
    events?.push({ type: 'pacman-blocked', direction });
    return;
  }
  state.pacman = to;
  events?.push({
    type: 'pacman-moved',
    direction,
    from: grid.positionOf(from),
    to: grid.positionOf(to),
  });
}

function takeStaircase(state: State, events: Events): void {
  const { grid, pacman: from } = state;
  const to = state.landing(from);
  if (to === from) return;
  state.pacman = to;
  events?.push({ type: 'pacman-climbed', from: grid.positionOf(from), to: grid.positionOf(to) });
  testContact(state, events);
}

function testContact(state: State, events: Events): void {
  const slot = state.ghosts.slotAt(state.pacman);
  if (slot === undefined) return;
  const id = state.ghosts.idOf(slot);
  if (meetGhost(state, id, events) === 'eaten') state.ghosts.remove(id);
}
