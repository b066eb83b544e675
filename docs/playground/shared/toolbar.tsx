import type { ReactNode } from 'react';
import type { History, StateFactory } from './history.js';
import type { Report } from './message.js';
import { numeral } from './words.js';

const TRUNCATED = "Earlier steps did not fit in this browser's storage, so they cannot be undone.";

interface ToolbarProps<S> {
  stats: Record<string, number>;
  history: History<S>;
  /** Creates the state that Restart goes back to. */
  initialState: StateFactory<S>;
  report: Report;
  /** The tab's own buttons. */
  children?: ReactNode;
}

/** The top of every tab: its figures, its main buttons, Undo and Restart. */
export function Toolbar<S>(props: ToolbarProps<S>): ReactNode {
  const { stats, history, initialState, report, children } = props;

  function undo(): string {
    const step = history.undo();
    const isAtCut = history.isTruncated && history.lastStep === undefined;
    if (step === undefined) return isAtCut ? TRUNCATED : 'There is nothing to undo.';
    return isAtCut ? `Undid ${step}. ${TRUNCATED}` : `Undid ${step}.`;
  }

  const restart = (): string =>
    history.restart('the restart', initialState)
      ? 'Started again. Undo brings your work back.'
      : 'This is the start already.';

  return (
    <div className="toolbar">
      <dl className="stats">
        {Object.entries(stats).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{numeral(value)}</dd>
          </div>
        ))}
      </dl>
      <div className="actions">
        {children}
        {/* Not `disabled`, because a keyboard user would lose the focus at the last undo. */}
        <button
          className="undo"
          data-repeatable
          title={history.lastStep}
          aria-disabled={history.lastStep === undefined}
          onClick={() => report(undo)}
        >
          Undo <small>{history.lastStep}</small>
        </button>
      </div>
      <button onClick={() => report(restart)}>Restart</button>
    </div>
  );
}
