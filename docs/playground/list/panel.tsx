import type { ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { Toolbar } from '../shared/toolbar.js';
import { Controls } from './controls.js';
import { Diagram } from './diagram.js';
import { PRINT_CODE, selectedHandle, history, initialState } from './state.js';
import './list.css';

const HINT = 'Choose a node to use its handle, which follows it wherever it goes.';

function select(name: string): undefined {
  selectedHandle.set(name);
}

export function ListPanel(): ReactNode {
  const pair = useStored(() => history.state);
  // Undo can remove the selected handle, but n1 always exists.
  const selected = pair.handle(useStored(() => selectedHandle.value)) ?? pair.handle('n1')!;
  const [message, report] = useMessage({ text: HINT });
  const { a, b } = pair.lists;

  return (
    <>
      <section className="card stage">
        <Toolbar
          stats={{ Nodes: a.size + b.size, Stale: pair.staleHandles().length }}
          history={history}
          initialState={initialState}
          report={report}
        />
        {message}
        <Diagram pair={pair} selected={selected} select={(name) => report(() => select(name))} />
      </section>
      <aside>
        <Controls selected={selected} />
        <CodeCard code={`${history.code}\n${PRINT_CODE}`} />
      </aside>
    </>
  );
}
