import { MAZE_NAMES, type MazeName } from '@linkworks/pacman';
import type { ReactNode } from 'react';
import { Command } from '../shared/command.js';
import { Lines, Switch } from '../shared/fields.js';
import { useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { GHOST_KINDS, type GhostKind } from './ghosts.js';
import { chosenGhosts, history, newGame, typedLayout, type MazeSource } from './state.js';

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
export function Settings({ source }: { source: MazeSource }): ReactNode {
  const layout = useStored(() => typedLayout.value) ?? source.layout ?? SAMPLE_LAYOUT;
  const ghosts = useStored(() => chosenGhosts.value);
  const [message, report] = useMessage();

  const chooseMaze = (name: MazeName): void => report(() => start({ name }));

  function chooseGhosts(kind: GhostKind): void {
    chosenGhosts.set(kind);
    report(() => `The ghosts are ${kind} from the next move.`);
  }

  return (
    <section className="card tight">
      <div className="stack">
        <Switch label="Maze" choices={MAZE_NAMES} chosen={source.name} choose={chooseMaze} />
        <Switch label="Ghosts" choices={GHOST_KINDS} chosen={ghosts} choose={chooseGhosts} />
      </div>
      {message}
      <Command action="Play this maze" run={() => start({ layout })}>
        <Lines
          label="Paste a .lay maze"
          rows={5}
          value={layout}
          onChange={(event) => typedLayout.set(event.target.value)}
        />
      </Command>
    </section>
  );
}
