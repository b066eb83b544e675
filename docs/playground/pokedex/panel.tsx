import { POKEMON_TYPES, type Entry } from '@linkworks/pokedex';
import type { ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { Choice, Field } from '../shared/fields.js';
import { useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { Toolbar } from '../shared/toolbar.js';
import { Checklist } from './checklist.js';
import { EntryCard } from './entry-card.js';
import { EntryList } from './entry-list.js';
import { FieldWork } from './field-work.js';
import { UNFILTERED, resultsOf, view, type View } from './view.js';
import { change, history, initialState } from './state.js';
import './pokedex.css';

const HINT = 'Search by name or number, and tick what you have found.';

function describeMiss({ text, type }: View): string {
  return `No ${type === 'any' ? '' : `${type} `}species matches "${text.trim()}".`;
}

function mark({ id, name }: Entry, found: boolean): undefined {
  change(`${found ? 'ticking' : 'unticking'} ${name}`, (dex) => dex.markFound(id, found));
}

export function PokedexPanel(): ReactNode {
  const dex = useStored(() => history.state);
  const query = useStored(() => view.value);
  const { shown, selected, code } = resultsOf(dex, query);
  const [message, report] = useMessage({ text: HINT });
  const [miss] = useMessage({ text: describeMiss(query) });

  const updateView = (changes: Partial<View>): void =>
    report((): undefined => {
      view.set({ ...query, selectedId: selected?.id, ...changes });
    });
  // An exact name is selected: "mew" selects Mew, although Mewtwo is listed first.
  const search = (text: string): void =>
    updateView({ text, selectedId: (dex.getByName(text) ?? selected)?.id });
  // Selecting an evolution that is not among the results clears the search.
  const select = (id: number): void =>
    updateView({ ...(!shown.has(id) && UNFILTERED), selectedId: id });

  return (
    <>
      <section className="card stage">
        <Toolbar
          stats={{ Species: dex.size, Found: dex.foundCount, Shown: shown.size }}
          history={history}
          initialState={initialState}
          report={report}
        />
        {message}
        <div className="fields">
          <Field
            label="Search"
            type="search"
            placeholder="eevee, #025…"
            value={query.text}
            onChange={(event) => search(event.target.value)}
          />
          <Choice
            label="Type"
            choices={['any', ...POKEMON_TYPES]}
            value={query.type}
            onChange={(event) => updateView({ type: event.target.value as View['type'] })}
          />
        </div>
        {selected ? (
          <div className="browser">
            <EntryList entries={[...shown]} selectedId={selected.id} select={select} />
            <EntryCard
              dex={dex}
              entry={selected}
              select={select}
              mark={(found) => report(() => mark(selected, found))}
            />
          </div>
        ) : (
          miss
        )}
        <small>Unofficial. Species data comes from @pkmn/sim.</small>
      </section>
      <aside>
        <Checklist />
        <FieldWork />
        <CodeCard code={`${history.code}\n${code}`} />
      </aside>
    </>
  );
}
