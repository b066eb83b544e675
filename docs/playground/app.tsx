import { Activity, useSyncExternalStore, type ReactNode } from 'react';
import { CastleDefensePanel } from './castle-defense/panel.js';
import * as castleDefense from './castle-defense/state.js';
import { ListPanel } from './list/panel.js';
import * as list from './list/state.js';
import { MatchPanel } from './match/panel.js';
import * as match from './match/state.js';
import { PacmanPanel } from './pacman/panel.js';
import * as pacman from './pacman/state.js';
import { PokedexPanel } from './pokedex/panel.js';
import * as pokedex from './pokedex/state.js';
import { Messages } from './shared/message.js';
import { storageWarning, useStored } from './shared/store.js';

const TABS = [
  {
    hash: '#pacman',
    title: 'Pacman',
    Panel: PacmanPanel,
    stores: [pacman.history, pacman.chosenGhosts],
  },
  {
    hash: '#castle-defense',
    title: 'Castle Defense',
    Panel: CastleDefensePanel,
    stores: [castleDefense.history],
  },
  { hash: '#pokedex', title: 'Pokedex', Panel: PokedexPanel, stores: [pokedex.history] },
  { hash: '#list', title: 'Lists', Panel: ListPanel, stores: [list.history, list.selectedHandle] },
  { hash: '#match', title: 'Patterns', Panel: MatchPanel, stores: [match.history] },
] as const;

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function App(): ReactNode {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const open = TABS.find((tab) => tab.hash === hash) ?? TABS[0];
  const warning = useStored(storageWarning);
  return (
    <>
      <header>
        <h1>
          Linkworks <span>playground</span>
        </h1>
        <nav aria-label="Libraries">
          {TABS.map((tab) => (
            <a key={tab.hash} href={tab.hash} aria-current={tab === open ? 'page' : undefined}>
              {tab.title}
            </a>
          ))}
        </nav>
        <a href="../index.html">Docs</a>
      </header>
      {warning && (
        <p className="warning" role="alert">
          {warning}
        </p>
      )}
      {TABS.map((tab) => (
        // A hidden tab keeps its fields, but its timers and key handlers stop.
        <Activity key={tab.hash} mode={tab === open ? 'visible' : 'hidden'}>
          <main aria-label={tab.title}>
            <Messages stores={tab.stores}>
              <tab.Panel />
            </Messages>
          </main>
        </Activity>
      ))}
      <footer>
        <a href="licenses.txt">Third-party notices</a>
      </footer>
    </>
  );
}
