import type { ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { Toolbar } from '../shared/toolbar.js';
import { Orders } from './orders.js';
import { Road } from './road.js';
import { PRINT_CODE, history, initialState, order } from './state.js';
import './castle-defense.css';

const HINT = 'Advance moves every enemy one step up. Attack fires the towers.';

const advance = (): string =>
  order(
    'the advance',
    (realm) => realm.advanceEnemies(),
    () => (history.state.enemyCount === 0 ? 'No enemy is left.' : 'The ice holds every enemy.'),
  );

const attack = (): string =>
  order(
    'the attack',
    (realm) => realm.applyDamage(),
    () => 'No enemy stands at a tower or the Castle, so nothing is hit.',
  );

export function CastleDefensePanel(): ReactNode {
  const realm = useStored(() => history.state);
  const [message, report] = useMessage({ text: HINT });
  const locations = realm.locations();

  return (
    <>
      <section className="card stage siege">
        <Toolbar
          stats={{ Defense: realm.defense, Enemies: realm.enemyCount }}
          history={history}
          initialState={initialState}
          report={report}
        >
          <button className="primary" data-repeatable onClick={() => report(advance)}>
            Advance
          </button>
          <button className="primary" data-repeatable onClick={() => report(attack)}>
            Attack
          </button>
        </Toolbar>
        {message}
        <Road locations={locations} />
      </section>
      <aside>
        <Orders locations={locations} />
        <CodeCard code={`${history.code}\n${PRINT_CODE}`} />
      </aside>
    </>
  );
}
