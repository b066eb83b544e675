import type { Direction } from '@linkworks/pacman';
import type { Solution } from '@linkworks/pacman/ai';
import { useEffect, useEffectEvent, useState } from 'react';
import { withRandomSeed, type GhostKind, type Ghosts } from './ghosts.js';
import type { SolverRequest } from './solver-worker.js';
import { history, playTurn, type PacmanState } from './state.js';

const STEP_MS = 80;

interface SolverRun {
  /** The state that the next move starts from. The run ends if anything else changes the state. */
  from: PacmanState;
  /** The state that the run began in. Undo goes back to it. */
  origin: PacmanState;
  ghosts: Ghosts;
  /** What is left to play, once the search has found a win. */
  moves?: Direction[];
}

export interface Solver {
  /** What it is doing, or `undefined` while it is idle. */
  activity: string | undefined;
  start: () => void;
  stop: () => void;
}

function describe({ ghosts: { kind }, moves }: SolverRun): string {
  if (!moves) return `The solver is looking for a win against ${kind} ghosts…`;
  const foresight = kind === 'random' ? ', and knows how their dice will fall' : '';
  return `The solver is playing against ${kind} ghosts${foresight}.`;
}

function describeFailure(outcome: 'no-win' | 'gave-up', kind: GhostKind): string {
  if (outcome === 'gave-up') return `The solver gave up against ${kind} ghosts. A win may exist.`;
  return kind === 'random'
    ? "The solver found no win with this roll of the random ghosts' dice. Ask again for another."
    : `The solver has proved that there is no win from here against ${kind} ghosts.`;
}

/**
 * Searches for a win and plays it, or reports why there is none. It stops when the game or the kind
 * of ghosts is changed, in this window or another.
 */
export function useSolver(
  state: PacmanState,
  kind: GhostKind,
  showMessage: (text: string) => void,
): Solver {
  const [latest, setRun] = useState<SolverRun>();
  const run = latest?.from === state && latest.ghosts.kind === kind ? latest : undefined;
  if (latest && !run) setRun(undefined);
  const giveUp = useEffectEvent((text: string) => {
    setRun(undefined);
    showMessage(text);
  });

  useEffect(() => {
    if (!run || run.moves) return;
    const worker = new Worker(new URL('solver-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Solution>) => {
      if (data.outcome === 'win') setRun({ ...run, moves: data.moves });
      else giveUp(describeFailure(data.outcome, run.ghosts.kind));
    };
    worker.onerror = () => giveUp('The solver could not be run. Reload the page, and ask again.');
    worker.postMessage({
      snapshot: run.from.game.snapshot(),
      ghosts: run.ghosts,
    } satisfies SolverRequest);
    return () => worker.terminate();
  }, [run]);

  useEffect(() => {
    if (!run?.moves) return;
    const [direction, ...moves] = run.moves;
    const { externalChanges } = history;
    const timer = setTimeout(() => {
      // A run's first move starts a new undo step, so that it does not join the run before it.
      const merge = run.from !== run.origin;
      history.change("the solver's moves", playTurn(direction!, run.ghosts), { merge });
      setRun(moves.length > 0 ? { ...run, from: history.state, moves } : undefined);
    }, STEP_MS);
    return () => {
      clearTimeout(timer);
      // The solver may have stored a move just before another window's change arrived here, and so
      // overwritten it in that window. Storing the change again makes both windows show it.
      if (history.externalChanges !== externalChanges) history.broadcast();
    };
  }, [run]);

  return {
    activity: run && describe(run),
    start: () => setRun({ from: state, origin: state, ghosts: withRandomSeed(kind) }),
    stop: () => setRun(undefined),
  };
}
