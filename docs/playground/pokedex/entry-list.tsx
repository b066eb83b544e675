import type { Entry } from '@linkworks/pokedex';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export const numberOf = ({ id }: Entry): string => `#${String(id).padStart(3, '0')}`;

interface EntryListProps {
  entries: Entry[];
  selectedId: number;
  select: (id: number) => void;
}

/** The list of species. It is a single tab stop, and the arrow keys move within it. */
export function EntryList({ entries, selectedId, select }: EntryListProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const index = entries.findIndex(({ id }) => id === selectedId);

  useEffect(() => {
    // Not scrollIntoView, which would move the page as well.
    const [box, row] = [list.current!, list.current!.children[index] as HTMLElement];
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(lowest, box.scrollTop));
  }, [index]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const entry = entries[Math.max(0, Math.min(entries.length - 1, index + step))];
    if (entry) select(entry.id);
  }

  return (
    <ul
      ref={list}
      className="entries"
      role="listbox"
      aria-label="Species"
      aria-activedescendant={`species-${index}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {entries.map((entry, at) => (
        <li
          key={entry.id}
          id={`species-${at}`}
          role="option"
          aria-selected={at === index}
          onClick={() => select(entry.id)}
        >
          <small>{numberOf(entry)}</small> <span>{entry.name}</span>
          {entry.found && (
            <b role="img" aria-label="found">
              ✓
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}
