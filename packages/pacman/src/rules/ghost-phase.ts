import { meetGhost } from './contact.js';
import { ANTICLOCKWISE, WAYS, type Direction } from './direction.js';
import type { Events } from './events.js';
import { FEW_GHOSTS, LEG_LENGTHS, type Ghosts, type Slot } from './ghosts.js';
import type { Cell } from './grid.js';
import type { State } from './state.js';
import type { Steering } from './steering.js';

/** The ghosts' half of a turn, while it is being played. */
interface Phase {
  readonly state: State;
  readonly events: Events;
  /** Where the ghosts stand, apart from the one whose move it is. */
  readonly others: Occupancy;
}

/** Moves each ghost once, in reading order, until one of them ends the game. */
export function moveGhosts(state: State, steering: Steering | undefined, events: Events): void {
  const { ghosts } = state;
  const phase = { state, events, others: new Occupancy(ghosts, state.pacman) };
  const eaten: number[] = [];

  for (const slot of ghosts.inReadingOrder()) {
    const id = ghosts.idOf(slot);
    const steered = steering?.get(id);
    phase.others.lift(slot);
    if (steered) steer(phase, slot, steered);
    else if (state.power > 0) flee(phase, slot);
    else patrol(phase, slot);

    const cell = ghosts.cellOf(slot);
    if (cell !== state.pacman) phase.others.put(cell);
    else if (meetGhost(state, id, events) === 'eaten') eaten.push(id);
    else return;
  }
  // Removing a ghost renumbers the slots, so it waits until all have moved.
  for (const id of eaten) ghosts.remove(id);
}

function patrol(phase: Phase, slot: Slot): void {
  const { ghosts } = phase.state;
  const { heading, leg, steps } = ghosts.patrolOf(slot);
  const moved = tryStep(phase, slot, heading);
  if (moved && steps + 1 < LEG_LENGTHS[leg]!) {
    ghosts.setPatrol(slot, { heading, leg, steps: steps + 1 });
  } else {
    beginLeg(phase, slot, ANTICLOCKWISE[heading], (leg + 1) % LEG_LENGTHS.length);
  }
}

function steer(phase: Phase, slot: Slot, direction: Direction): void {
  beginLeg(phase, slot, direction, phase.state.ghosts.patrolOf(slot).leg);
  tryStep(phase, slot, direction);
}

function flee(phase: Phase, slot: Slot): void {
  const { state } = phase;
  const from = state.ghosts.cellOf(slot);
  const threat = threatTo(state, from);
  let best: Direction | undefined;
  let farthest = -1;
  for (const direction of WAYS) {
    const to = state.grid.neighbor(from, direction);
    if (isBlocked(phase, to) || to === state.pacman || state.landing(to) === state.pacman) continue;
    const distance = state.grid.squaredDistance(to, threat);
    if (distance > farthest) {
      best = direction;
      farthest = distance;
    }
  }
  if (best) tryStep(phase, slot, best);
}

/** What a ghost runs from: Pacman, or on another floor the staircase that leads towards him. */
function threatTo({ grid, staircases, pacman }: State, ghost: Cell): Cell {
  const floor = grid.floorOf(ghost);
  const pacmansFloor = grid.floorOf(pacman);
  if (floor === pacmansFloor) return pacman;
  // Either end of the staircase will do, because distances use only the row and the column.
  return staircases[floor < pacmansFloor ? floor : floor - 1]!;
}

function isBlocked({ state, others }: Phase, cell: Cell): boolean {
  if (state.isWall(cell) || others.has(cell)) return true;
  const landing = state.landing(cell);
  return landing !== cell && others.has(landing);
}

/**
 * Moves a ghost one step, or returns false if it is blocked. A ghost that steps onto a staircase
 * takes it, unless it meets Pacman there first.
 */
function tryStep(phase: Phase, slot: Slot, direction: Direction): boolean {
  const { state, events } = phase;
  const { grid, ghosts } = state;
  const from = ghosts.cellOf(slot);
  const to = grid.neighbor(from, direction);
  if (isBlocked(phase, to)) return false;

  const id = ghosts.idOf(slot);
  const landing = to === state.pacman ? to : state.landing(to);
  ghosts.setCell(slot, landing);
  events?.push({
    type: 'ghost-moved',
    id,
    direction,
    from: grid.positionOf(from),
    to: grid.positionOf(to),
  });
  if (landing !== to) {
    events?.push({
      type: 'ghost-climbed',
      id,
      from: grid.positionOf(to),
      to: grid.positionOf(landing),
    });
  }
  return true;
}

function beginLeg({ state, events }: Phase, slot: Slot, heading: Direction, leg: number): void {
  state.ghosts.setPatrol(slot, { heading, leg, steps: 0 });
  events?.push({ type: 'ghost-turned', id: state.ghosts.idOf(slot), heading });
}

/**
 * Which cells hold a ghost while the ghosts move. Each call is O(1), however many there are.
 * Pacman's cell counts as free: a ghost there has just been eaten, and is about to be removed.
 */
class Occupancy {
  readonly #ghosts: Ghosts;
  readonly #pacman: Cell;
  readonly #index: Set<Cell> | undefined;
  #lifted: Cell | undefined;

  constructor(ghosts: Ghosts, pacman: Cell) {
    this.#ghosts = ghosts;
    this.#pacman = pacman;
    if (ghosts.count > FEW_GHOSTS) this.#index = ghosts.cells();
  }

  has(cell: Cell): boolean {
    if (cell === this.#lifted || cell === this.#pacman) return false;
    return this.#index ? this.#index.has(cell) : this.#ghosts.slotAt(cell) !== undefined;
  }

  /** Takes a ghost off the board, so that it does not block its own move. */
  lift(slot: Slot): void {
    this.#lifted = this.#ghosts.cellOf(slot);
    this.#index?.delete(this.#lifted);
  }

  put(cell: Cell): void {
    this.#index?.add(cell);
  }
}
