import type { ReactNode } from 'react';
import { counted } from '../shared/words.js';
import { LIST_NAMES, type ListPair, type Handle } from './list-pair.js';

interface DiagramProps {
  pair: ListPair;
  selected: Handle;
  select: (name: string) => void;
}

/** Draws each list as a chain of nodes, and the handles of removed nodes below them. */
export function Diagram({ pair, selected, select }: DiagramProps): ReactNode {
  const draw = ({ name, node }: Handle): ReactNode => (
    <li key={name}>
      <button aria-pressed={name === selected.name} onClick={() => select(name)}>
        <code>{name}</code> <span>{node.value}</span>{' '}
        {node === pair.cursor.node && <small className="cursor">cursor</small>}
      </button>
    </li>
  );
  const stale = pair.staleHandles();

  return (
    <>
      {LIST_NAMES.map((list) => (
        <div key={list} className="lane" data-list={list}>
          <h2>
            List <code>{list}</code> <small>{counted(pair.lists[list].size, 'node')}</small>
          </h2>
          <ol className="nodes linked" aria-label={`List ${list}`}>
            {pair.handlesIn(list).map(draw)}
          </ol>
        </div>
      ))}
      <div className="lane stale">
        <h2>
          Stale handles <small>{stale.length === 0 ? 'none yet' : 'always refused'}</small>
        </h2>
        <ul className="nodes" aria-label="Stale handles">
          {stale.map(draw)}
        </ul>
      </div>
    </>
  );
}
