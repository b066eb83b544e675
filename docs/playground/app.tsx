import { Activity, useSyncExternalStore, type ReactNode } from 'react';
import { MatchPanel } from './match/panel.js';
import { PacmanPanel } from './pacman/panel.js';
import { PokedexPanel } from './pokedex/panel.js';
import { SiegePanel } from './siege/panel.js';

const TABS = [
  { hash: '#pacman', title: 'Pacman', Panel: PacmanPanel },
  { hash: '#castle-defense', title: 'Castle Defense', Panel: SiegePanel },
  { hash: '#pokedex', title: 'Pokedex', Panel: PokedexPanel },
  { hash: '#match', title: 'Patterns', Panel: MatchPanel },
] as const;

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function App(): ReactNode {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const open = TABS.find((tab) => tab.hash === hash) ?? TABS[0];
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
      {TABS.map((tab) => (
        // A hidden tab keeps its game, but its timers and key handlers stop.
        <Activity key={tab.hash} mode={tab === open ? 'visible' : 'hidden'}>
          <main aria-label={tab.title}>
            <tab.Panel />
          </main>
        </Activity>
      ))}
    </>
  );
}
