// An exact method for the fewest moves on one floor with no ghosts and no fruit. It is dynamic
// programming over a path decomposition, as used for the rectilinear travelling salesman problem.
//
// Without ghosts, a win is any walk that visits every dot. Forget the order of its steps, and count
// how often it crosses each edge between two neighboring cells. A shortest walk crosses none more
// than twice. By Euler's theorem, such counts make a walk exactly when the edges that are used are
// connected, and every cell but the walk's two ends has an even degree. So the task is to choose
// 0, 1 or 2 for each edge, with the least sum.
//
// The sweep goes across the maze and decides one edge at a time. The *frontier* is the cells that
// have both decided and undecided edges. What can still be chosen depends only on:
//
// - which frontier cells the chosen edges connect to each other (a `Partition`);
// - which frontier cells have an odd degree, and which ends of the walk are placed (the `Flags`).
//
// Each such combination is a state, and only the shortest way to reach it is kept. The cost is
// linear in the maze's length whatever the number of dots, but exponential in the frontier's width.

import { WAYS, type Direction } from '../rules/direction.js';
import type { Cell } from '../rules/grid.js';
import type { State } from '../rules/state.js';
import type { Budget } from './budget.js';
import { UNREACHED, distancesFrom } from './distances.js';
import type { Solution } from './solution.js';

/** A frontier cell's index in a state, below `MAX_WIDTH`. It is reused when the cell leaves. */
type Slot = number;

/** One character for each slot: the lowest slot that it is connected to, or `UNVISITED`. */
type Partition = string;

/** One bit for each slot, set if its degree is odd, plus `HAS_START` and `HAS_END`. */
type Flags = number;

/** The sweep either decides an edge, or drops from the frontier a cell that has none left. */
type Step =
  | { readonly kind: 'edge'; readonly cells: [Cell, Cell]; readonly slots: [Slot, Slot] }
  | { readonly kind: 'drop'; readonly cell: Cell; readonly slot: Slot };

export interface SweepPlan {
  readonly steps: readonly Step[];
  /** An estimate, in the units of {@link Budget}. */
  readonly work: number;
}

const MAX_WIDTH = 10;
/** On a larger floor, planning alone would take a noticeable part of the budget. */
const MAX_TILES = 2 ** 14;

const UNVISITED = '-';
const NONE_VISITED: Partition = /* @__PURE__ */ UNVISITED.repeat(MAX_WIDTH);
const HAS_START = 1 << MAX_WIDTH;
const HAS_END = 2 << MAX_WIDTH;

/** Measured on random mazes: each frontier cell multiplies the states by about this much. */
const STATES_PER_SLOT = 5;
const WORK_PER_STATE = 2;
const WORK_PER_PARTITION = 30;
const WORK_PER_PLANNED_CELL = 40;
/** For each state of the latest table. It also covers the table before, which is still in use. */
const LIVE_STATE_BYTES = 200;
/** For each state of every table, whose origin is kept until the walk is read back. */
const PAST_STATE_BYTES = 4;

/**
 * Tries a sweep from each side of the maze, and returns the cheapest. Returns `undefined` if the
 * method does not apply to the game, or the maze is too wide. Every dot must be reachable.
 */
export function planSweep(start: State, budget: Budget): SweepPlan | undefined {
  const { grid, ghosts } = start;
  if (grid.floors > 1 || grid.size > MAX_TILES || ghosts.count > 0) return undefined;
  if (start.cellsWith('apple').length + start.cellsWith('banana').length > 0) return undefined;

  budget.spend(8 * grid.size);
  const distances = distancesFrom(start, [start.pacman]);
  const byRow = [...distances.keys()].filter(
    (cell) => distances[cell] !== UNREACHED && !start.isWall(cell),
  );
  const byColumn = [...byRow].sort((a, b) => grid.colOf(a) - grid.colOf(b));
  return [byRow, byColumn, [...byRow].reverse(), [...byColumn].reverse()]
    .flatMap((order) => planInOrder(start, order, budget) ?? [])
    .sort((a, b) => a.work - b.work)[0];
}

/**
 * Keeps the frontier narrow by a greedy rule: the next cell to be dropped is the one that brings
 * the fewest new neighbors onto the frontier. `order` only breaks ties.
 */
function planInOrder(start: State, order: readonly Cell[], budget: Budget): SweepPlan | undefined {
  const ranks = new Map(order.map((cell, rank) => [cell, rank]));
  const frontier = new Map<Cell, Slot>();
  const freeSlots = Array.from({ length: MAX_WIDTH }, (_, slot) => slot);
  const dropped = new Set<Cell>();
  const undecidedNeighbors = (cell: Cell): Cell[] =>
    [...new Set(WAYS.map((way) => start.grid.neighbor(cell, way)))].filter(
      (other) => other !== cell && ranks.has(other) && !dropped.has(other),
    );
  const priority = (cell: Cell): number =>
    undecidedNeighbors(cell).filter((other) => !frontier.has(other)).length * order.length +
    ranks.get(cell)!;

  const steps: Step[] = [];
  let work = 0;
  // If Pacman starts in a wall, the floor around him can be in several pieces.
  for (const first of order) {
    if (!dropped.has(first)) frontier.set(first, freeSlots.pop()!);
    while (frontier.size > 0) {
      const [cell, slot] = [...frontier].reduce((a, b) =>
        priority(b[0]) < priority(a[0]) ? b : a,
      );
      for (const other of undecidedNeighbors(cell)) {
        const otherSlot = frontier.get(other) ?? freeSlots.pop();
        if (otherSlot === undefined) return undefined;
        frontier.set(other, otherSlot);
        steps.push({ kind: 'edge', cells: [cell, other], slots: [slot, otherSlot] });
        work += WORK_PER_STATE * STATES_PER_SLOT ** frontier.size;
      }
      steps.push({ kind: 'drop', cell, slot });
      frontier.delete(cell);
      freeSlots.push(slot);
      dropped.add(cell);
      budget.spend(WORK_PER_PLANNED_CELL);
    }
  }
  return { steps, work };
}

/** The states after one step, numbered from 0. */
class Table {
  /** Each state's number. Grouping by partition lets the slow work on strings be done once each. */
  readonly states = new Map<Partition, Map<Flags, number>>();
  /** The fewest moves that reach each state. */
  readonly lengths: number[] = [];
  /** How each was reached: 4 times the number of the state before it, plus this step's choice. */
  readonly origins: number[] = [];

  /** Records a way to reach a state, unless one is known that is as short. */
  offer(partition: Partition, flags: Flags, length: number, from: number, choice: number): void {
    let group = this.states.get(partition);
    if (!group) this.states.set(partition, (group = new Map<Flags, number>()));
    let state = group.get(flags);
    if (state === undefined) group.set(flags, (state = this.lengths.length));
    else if (this.lengths[state]! <= length) return;
    this.lengths[state] = length;
    this.origins[state] = 4 * from + choice;
  }
}

/**
 * Finds a shortest win by following a plan.
 *
 * The walk starts where the first move ends, and not where Pacman stands. That is because he does
 * not eat a dot under his start until he bumps a wall or comes back, and he may start in a wall.
 *
 * @param heldBytes - Memory that the caller holds meanwhile.
 */
export function sweep(start: State, { steps }: SweepPlan, budget: Budget, heldBytes = 0): Solution {
  const firstMoves = new Map<Cell, Direction>();
  for (const way of WAYS) {
    const to = start.grid.neighbor(start.pacman, way);
    firstMoves.set(start.isWall(to) ? start.pacman : to, way);
  }

  let table = new Table();
  table.offer(NONE_VISITED, 0, 0, 0, 0);
  const history: Int32Array[] = [];
  let bytes = heldBytes;
  for (const step of steps) {
    table =
      step.kind === 'edge'
        ? decideEdge(table, ...step.slots)
        : dropCell(
            table,
            step.slot,
            start.tiles.at(step.cell) === 'dot',
            firstMoves.has(step.cell),
          );
    history.push(Int32Array.from(table.origins));

    const count = table.lengths.length;
    bytes += PAST_STATE_BYTES * count;
    budget.spend(WORK_PER_STATE * count + WORK_PER_PARTITION * table.states.size);
    if (count > budget.maxStates || !budget.allows(bytes + LIVE_STATE_BYTES * count)) {
      return { outcome: 'gave-up' };
    }
  }

  const last = table.states.get(NONE_VISITED)?.get(HAS_START | HAS_END);
  if (last === undefined) return { outcome: 'no-win' };
  const walk = walkTo(last, steps, history);
  const moves = walk.map((cell, n) =>
    n === 0
      ? firstMoves.get(cell)!
      : WAYS.find((way) => start.grid.neighbor(walk[n - 1]!, way) === cell)!,
  );
  return { outcome: 'win', moves };
}

/** The choice is how often the walk crosses the edge: 0, 1 or 2 times. */
function decideEdge(table: Table, a: Slot, b: Slot): Table {
  const next = new Table();
  for (const [partition, group] of table.states) {
    const joined = join(partition, a, b);
    for (const [flags, state] of group) {
      const length = table.lengths[state]!;
      next.offer(partition, flags, length, state, 0);
      // This walk is complete, so no more edges can be connected to it.
      if (partition === NONE_VISITED && flags !== 0) continue;
      next.offer(joined, flags ^ (1 << a) ^ (1 << b), length + 1, state, 1);
      // Crossing twice changes no parity, so it helps only if it connects something.
      if (joined !== partition) next.offer(joined, flags, length + 2, state, 2);
    }
  }
  return next;
}

/** Keeps the states in which a cell's edges are valid. The choice is 1 if the walk starts here. */
function dropCell(table: Table, slot: Slot, hasDot: boolean, mayStartHere: boolean): Table {
  const next = new Table();
  const odd = 1 << slot;
  for (const [partition, group] of table.states) {
    const label = partition[slot]!;
    const isVisited = label !== UNVISITED;
    const rest = relabel(withLabel(partition, slot, UNVISITED));
    const staysConnected = isVisited && partition.indexOf(label) !== partition.lastIndexOf(label);

    const visit = (flags: Flags, state: number, choice: number): void => {
      // The first move counts as an edge of the start, so only the walk's end has an odd degree.
      if (flags & odd && flags & HAS_END) return;
      const after = flags & odd ? (flags ^ odd) | HAS_END : flags;
      // A connected set that leaves the frontier can never grow, so it must be the whole walk.
      if (staysConnected || (rest === NONE_VISITED && after === (HAS_START | HAS_END))) {
        next.offer(rest, after, table.lengths[state]! + choice, state, choice);
      }
    };
    for (const [flags, state] of group) {
      if (isVisited) visit(flags, state, 0);
      else if (!hasDot) next.offer(rest, flags, table.lengths[state]!, state, 0);
      if (mayStartHere && !(flags & HAS_START)) visit((flags ^ odd) | HAS_START, state, 1);
    }
  }
  return next;
}

/** The partition in which two slots are visited and connected. */
function join(partition: Partition, a: Slot, b: Slot): Partition {
  // An unvisited slot becomes a set of its own, so its label is its own number.
  const labelOf = (slot: Slot): string =>
    partition[slot] === UNVISITED ? String(slot) : partition[slot]!;
  const visited = withLabel(withLabel(partition, a, labelOf(a)), b, labelOf(b));
  return relabel(visited.replaceAll(labelOf(a), labelOf(b)));
}

function withLabel(partition: Partition, slot: Slot, label: string): Partition {
  return partition.slice(0, slot) + label + partition.slice(slot + 1);
}

/** Labels each connected set with its lowest slot, so that equal partitions are equal strings. */
function relabel(partition: Partition): Partition {
  return partition.replace(/\d/g, (label) => String(partition.indexOf(label)));
}

/** Reads back the choices that led to a state, and puts their edges in order as a walk. */
function walkTo(last: number, steps: readonly Step[], history: readonly Int32Array[]): Cell[] {
  const edges = new Map<Cell, Cell[]>();
  const link = (from: Cell, to: Cell): unknown => edges.set(from, [...(edges.get(from) ?? []), to]);
  const stack: Cell[] = [];
  for (let n = steps.length - 1, state = last; n >= 0; n--) {
    const [step, origin] = [steps[n]!, history[n]![state]!];
    state = origin >> 2;
    for (let choice = origin & 3; choice > 0; choice--) {
      if (step.kind === 'drop') stack.push(step.cell);
      else {
        link(step.cells[0], step.cells[1]);
        link(step.cells[1], step.cells[0]);
      }
    }
  }

  // Hierholzer's algorithm for an Euler path, from the start that is now on the stack.
  const walk: Cell[] = [];
  while (stack.length > 0) {
    const from = stack.at(-1)!;
    const to = edges.get(from)?.pop();
    if (to === undefined) walk.push(stack.pop()!);
    else {
      const back = edges.get(to)!;
      back.splice(back.indexOf(from), 1);
      stack.push(to);
    }
  }
  return walk.reverse();
}
