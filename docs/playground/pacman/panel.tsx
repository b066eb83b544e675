import type { Direction } from '@linkworks/pacman';
import type { ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { Toolbar } from '../shared/toolbar.js';
import { Board } from './board.js';
import { withRandomSeed } from './ghosts.js';
import { Settings } from './settings.js';
import { useSolver } from './solver.js';
import { Steering } from './steering.js';
import { PRINT_CODE, chosenGhosts, history, newGame, playTurn } from './state.js';
import './pacman.css';

const HINTS = {
  playing: 'Move with the arrow keys, WASD, the buttons or a swipe.',
  won: 'The game is won! Restart, or choose another maze.',
  lost: 'Caught! Undo a few moves, or restart.',
};

function step(direction: Direction): undefined {
  // Reads the history and not the rendered game, as several keys can arrive between renders.
  if (history.state.game.status !== 'playing') return;
  history.change(`the move ${direction}`, playTurn(direction, withRandomSeed(chosenGhosts.value)));
}

export function PacmanPanel(): ReactNode {
  const state = useStored(() => history.state);
  const { source, game, facing } = state;
  const ghostKind = useStored(() => chosenGhosts.value);
  const solver = useSolver(state, ghostKind, (text) => report(() => text));
  const [message, report] = useMessage({ text: solver.activity ?? HINTS[game.status] });

  function toggleSolver(): string | undefined {
    if (game.status !== 'playing') return `The game is ${game.status} already. Undo, or restart.`;
    if (solver.activity) solver.stop();
    else solver.start();
    return undefined;
  }

  return (
    <>
      <section className="card stage">
        <Toolbar
          stats={{ Score: game.score, Dots: game.dotsLeft, Power: game.power }}
          history={history}
          initialState={newGame(source)}
          report={report}
        >
          <button className="primary solver" onClick={() => report(toggleSolver)}>
            {solver.activity ? 'Stop the solver' : 'Watch the solver'}
          </button>
        </Toolbar>
        {message}
        <Steering step={(direction) => report(() => step(direction))}>
          <Board key={source.name ?? source.layout} game={game} facing={facing} />
        </Steering>
      </section>
      <aside>
        <Settings source={source} />
        <CodeCard code={`${history.code}\n${PRINT_CODE}`} />
      </aside>
    </>
  );
}
