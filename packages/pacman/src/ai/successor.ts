import type { Direction } from '../rules/direction.js';
import { PacmanError } from '../rules/errors.js';
import { Game } from '../rules/game.js';
import type { State } from '../rules/state.js';
import { readSteering, type GhostMoves, type Steering } from '../rules/steering.js';
import { playTurn } from '../rules/turn.js';
import type { Budget } from './budget.js';
import type { GhostPolicy } from './ghost-policies.js';

/** Plays one turn of a search, and charges it to the budget. */
export type Successor = (state: State, move: Direction) => State;

/** A win against a random policy would not replay. To detect one, its first calls are made twice. */
const TURNS_ASKED_TWICE = 256;

/** The work of moving the ghosts. It grows faster than their number, because they are sorted. */
const ghostWork = ({ ghosts }: State): number => ghosts.count * Math.sqrt(Math.sqrt(ghosts.count));

export function successorFor(policy: GhostPolicy | undefined, budget: Budget): Successor {
  const ask = (state: State, move: Direction): Steering | undefined => {
    if (!policy) return undefined;
    // A policy's own cost is unknown, and is taken to be that of `chasingGhosts`.
    budget.spend(2 * state.grid.size + 16 * ghostWork(state));
    // If the policy returns nothing, the ghosts follow the rules, as they do in `move`.
    const reply = policy(new Game(state), move) as GhostMoves | undefined;
    return readSteering(reply ?? {}, state.ghosts);
  };

  let turns = 0;
  return (state, move) => {
    budget.spend(10 + ghostWork(state));
    const steering = ask(state, move);
    if (steering && turns++ < TURNS_ASKED_TWICE && !areAlike(steering, ask(state, move)!)) {
      throw new PacmanError(
        'INVALID_ARGUMENT',
        'options.ghosts must have no randomness, but it gave two replies to one move of one game',
      );
    }
    return playTurn(state, move, steering);
  };
}

function areAlike(a: Steering, b: Steering): boolean {
  return a.size === b.size && [...a].every(([id, way]) => b.get(id) === way);
}
