import { useState, type ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { Message, Stats, UndoButton } from '../shared/controls.js';
import { useHistory } from '../shared/history.js';
import { openSiege } from './opening.js';
import { Orders } from './orders.js';
import { Road } from './road.js';
import './siege.css';

const HINT = 'Advance moves every enemy one step up. Attack fires the towers.';

export function SiegePanel(): ReactNode {
  const history = useHistory(openSiege);
  const [news, report] = useState(HINT);
  const { engine: realm, code, previous, error } = history.now;

  return (
    <>
      <section className="card">
        <div className="row spread">
          <Stats values={{ Defense: realm.defense, Enemies: realm.enemyCount }} />
          <div className="row">
            <button
              className="primary"
              onClick={() => report(`Past the Castle: ${history.call('advanceEnemies') ?? 0}.`)}
            >
              Advance
            </button>
            <button
              className="primary"
              onClick={() => report(`Enemies hit: ${history.call('applyDamage') ?? 0}.`)}
            >
              Attack
            </button>
            <UndoButton
              possible={previous !== undefined}
              undo={() => {
                history.undo();
                report(HINT);
              }}
            />
            <button
              onClick={() => {
                history.restart(openSiege());
                report(HINT);
              }}
            >
              Restart
            </button>
          </div>
        </div>
        <Road locations={realm.locations()} />
        <Message error={error}>{news}</Message>
      </section>
      <aside>
        <Orders history={history} report={report} />
        <CodeCard code={code} />
      </aside>
    </>
  );
}
