// The search runs off the page's thread, so a hard position freezes nothing and can be stopped.
import { Game, type GameSnapshot } from '@linkworks/pacman';
import { solve } from '@linkworks/pacman/ai';
import { policyOf, type Ghosts } from './ghosts.js';

const MAX_STATES = 100_000;

export interface SolverRequest {
  snapshot: GameSnapshot;
  ghosts: Ghosts;
}

addEventListener('message', ({ data }: MessageEvent<SolverRequest>) => {
  const options = { ghosts: policyOf(data.ghosts), maxStates: MAX_STATES };
  postMessage(solve(Game.fromSnapshot(data.snapshot), options));
});
