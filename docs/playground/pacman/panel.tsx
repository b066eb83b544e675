import { Game, MAZE_NAMES, maze, type Direction, type MazeName } from '@linkworks/pacman';
import { chasingGhosts, randomGhosts, solve, type GhostPolicy } from '@linkworks/pacman/ai';
import { useEffect, useState, type ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { Message, Stats, Switch, UndoButton } from '../shared/controls.js';
import { literal, useHistory, type Opening } from '../shared/history.js';
import { Board } from './board.js';
import { Steering } from './steering.js';
import './pacman.css';

const FIRST_MAZE = 'crossroads';
const SOLVER_STEP_MS = 80;
/** Few enough that the page does not freeze while the solver thinks. */
const SOLVER_STATES = 100_000;

const GHOSTS: Record<string, GhostPolicy | undefined> = {
  patrolling: undefined,
  chasing: chasingGhosts,
  random: randomGhosts(1),
};

const MESSAGES = {
  playing: 'Move with the arrow keys, WASD, the buttons or a swipe. Each step is one turn.',
  won: 'The game is won!',
  lost: 'Caught! Undo a few moves, or restart.',
  win: 'The solver is playing, against patrolling ghosts.',
  'no-win': 'The solver has proved that there is no win from here. Undo a few moves.',
  'gave-up': 'The solver gave up on this position.',
};

const openGame = (name: MazeName): Opening<Game> => ({
  engine: new Game(maze(name)),
  variable: 'game',
  code: `import { Game, maze } from "@linkworks/pacman";\n\nconst game = new Game(maze(${literal(name)}));`,
});

export function PacmanPanel(): ReactNode {
  const history = useHistory(() => openGame(FIRST_MAZE));
  const [mazeName, setMazeName] = useState<MazeName>(FIRST_MAZE);
  const [ghosts, setGhosts] = useState('patrolling');
  const [facing, setFacing] = useState<Direction>('right');
  // What the solver said, and the moves of it that are still to be shown.
  const [plan, setPlan] = useState<ReturnType<typeof solve>>();
  const { engine: game, code, previous, error } = history.now;
  const isSolving = plan?.outcome === 'win';

  useEffect(() => {
    if (plan?.outcome !== 'win') return;
    const timer = setTimeout(() => {
      const [direction, ...moves] = plan.moves;
      if (direction) {
        setFacing(direction);
        history.call('move', direction);
      }
      setPlan(moves.length > 0 ? { ...plan, moves } : undefined);
    }, SOLVER_STEP_MS);
    return () => clearTimeout(timer);
  }, [history, plan]);

  function step(direction: Direction): void {
    // Not `game`: several keys can arrive between two renders.
    const { engine } = history.now;
    if (engine.status !== 'playing') return;
    setPlan(undefined);
    setFacing(direction);
    const policy = GHOSTS[ghosts];
    if (policy) history.call('move', direction, { ghosts: policy(engine, direction) });
    else history.call('move', direction);
  }

  function restart(name: MazeName): void {
    setPlan(undefined);
    setMazeName(name);
    history.restart(openGame(name));
  }

  function watchSolver(): void {
    if (game.status !== 'playing') restart(mazeName);
    setPlan(solve(history.now.engine, { maxStates: SOLVER_STATES }));
  }

  return (
    <>
      <section className="card">
        <div className="row spread">
          <Stats values={{ Score: game.score, Dots: game.dotsLeft, Power: game.power }} />
          <div className="row">
            <button
              className="primary"
              onClick={isSolving ? () => setPlan(undefined) : watchSolver}
            >
              {isSolving ? 'Stop the solver' : 'Watch the solver'}
            </button>
            <UndoButton
              possible={previous !== undefined}
              undo={() => {
                setPlan(undefined);
                history.undo();
              }}
            />
            <button onClick={() => restart(mazeName)}>Restart</button>
          </div>
        </div>
        <Steering step={step}>
          <Board key={mazeName} game={game} facing={facing} />
        </Steering>
        <Message error={error}>{MESSAGES[plan?.outcome ?? game.status]}</Message>
      </section>
      <aside>
        <section className="card">
          <Switch label="Maze" choices={MAZE_NAMES} chosen={mazeName} choose={restart} />
          <Switch label="Ghosts" choices={Object.keys(GHOSTS)} chosen={ghosts} choose={setGhosts} />
        </section>
        <CodeCard code={code} />
      </aside>
    </>
  );
}
