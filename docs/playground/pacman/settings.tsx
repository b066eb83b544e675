import { MAZE_NAMES, type MazeName } from '@linkworks/pacman';
import type { ReactNode } from 'react';
import { Command, type ReadField } from '../shared/command.js';
import { Lines, Switch } from '../shared/fields.js';
import { useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { GHOST_KINDS, type GhostKind } from './ghosts.js';
import { chosenGhosts, history, newGame, type MazeSource } from './state.js';

const SAMPLE_LAYOUT = `%%%%%%%%%%%
%P...%...o%
%.%%...%%.%
%o...%...G%
%%%%%%%%%%%`;

function start(source: MazeSource): string {
  return history.restart('the change of maze', newGame(source))
    ? `A new game in ${source.name ?? 'your maze'}. Undo brings back the last.`
    : 'This maze is on the board already.';
}

/** The choice of maze and of ghosts. */
export function Settings(props: { source: MazeSource; stopSolver: () => void }): ReactNode {
  const { name, layout = SAMPLE_LAYOUT } = props.source;
  const ghosts = useStored(() => chosenGhosts.value);
  const [message, report] = useMessage();

  const chooseMaze = (name: MazeName): void => report(() => start({ name }));
  const paste = (field: ReadField): string => start({ layout: field('layout') });

  function chooseGhosts(kind: GhostKind): void {
    props.stopSolver();
    chosenGhosts.set(kind);
    report(() => `The ghosts are ${kind} from the next move.`);
  }

  return (
    <section className="card tight">
      <div className="stack">
        <Switch label="Maze" choices={MAZE_NAMES} chosen={name} choose={chooseMaze} />
        <Switch label="Ghosts" choices={GHOST_KINDS} chosen={ghosts} choose={chooseGhosts} />
      </div>
      {message}
      <Command action="Play this maze" run={paste}>
        <Lines label="Paste a .lay maze" name="layout" rows={5} defaultValue={layout} />
      </Command>
    </section>
  );
}
