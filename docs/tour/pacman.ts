import { Game } from '@linkworks/pacman';
import { solve } from '@linkworks/pacman/ai';
import { formatMap, parseLayout } from '@linkworks/pacman/text';

const LAYOUT = `\
%%%%%%%%%%%
%P..%o...G%
%.%...%%%.%
%...%.....%
%%%%%%%%%%%`;

export function showPacman(): void {
  const game = new Game(parseLayout(LAYOUT));
  console.log(formatMap(game));
  const plan = solve(game);
  if (plan.outcome !== 'win') throw new Error(`The solver's answer is ${plan.outcome}`);
  for (const move of plan.moves) game.move(move);
  console.log(
    `${plan.moves.length} moves later the game is ${game.status}, with ${game.score} points.`,
  );
}
