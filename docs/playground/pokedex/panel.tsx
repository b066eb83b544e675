import { POKEMON_TYPES, Pokedex, type PokemonType } from '@linkworks/pokedex';
import { nationalDex } from '@linkworks/pokedex/data';
import { useState, type ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { Choice, Command, Field, Message, Stats, UndoButton } from '../shared/controls.js';
import { literal, useHistory, type Opening } from '../shared/history.js';
import { EntryCard } from './entry-card.js';
import { EntryList } from './entry-list.js';
import './pokedex.css';

const openDex = (): Opening<Pokedex> => ({
  engine: new Pokedex(nationalDex()),
  variable: 'dex',
  code: `import { Pokedex } from "@linkworks/pokedex";
import { nationalDex } from "@linkworks/pokedex/data";

const dex = new Pokedex(nationalDex());`,
});

export function PokedexPanel(): ReactNode {
  const history = useHistory(openDex);
  const [text, setText] = useState('');
  const [type, setType] = useState<PokemonType | 'any'>('any');
  const [news, report] = useState('');
  const { engine: dex, code, previous, error } = history.now;

  const named = dex.searchByName(text);
  const shown = type === 'any' ? named : named.ofType(type);
  const query = `\nconst shown = dex.searchByName(${literal(text)})${type === 'any' ? '' : `.ofType(${literal(type)})`};`;

  function explore(field: (name: string) => string): void {
    const options = {
      seed: Number(field('seed')),
      factor: dex.size + 1,
      count: Number(field('count')),
    };
    const names = history.call('explore', options)?.map(({ name }) => name) ?? [];
    report(
      names.length === 0
        ? 'Nothing new: try another seed.'
        : `Found ${names.slice(0, 12).join(', ')}${names.length > 12 ? '…' : '.'}`,
    );
  }

  function invent(field: (name: string) => string): void {
    const species = {
      id: dex.size + 1,
      name: field('name'),
      types: [field('type') as PokemonType],
    };
    if (!history.call('add', species)) return;
    setText(species.name);
    report(`Added ${species.name}.`);
  }

  return (
    <>
      <section className="card">
        <div className="row spread">
          <Stats values={{ Species: dex.size, Found: dex.foundCount, Shown: shown.size }} />
          <UndoButton
            possible={previous !== undefined}
            undo={() => {
              history.undo();
              report('');
            }}
          />
        </div>
        <div className="command">
          <Field
            label="Search"
            type="search"
            placeholder="eevee, nidoran, flabebe…"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Choice
            label="Type"
            choices={['any', ...POKEMON_TYPES]}
            value={type}
            onChange={(event) => setType(event.target.value as PokemonType)}
          />
        </div>
        <div className="browser">
          <EntryList
            entries={[...shown]}
            selectedId={dex.current?.id}
            select={(id) => history.call('select', id)}
          />
          {dex.current && <EntryCard entry={dex.current} history={history} />}
        </div>
        <small>Unofficial. Species data comes from @pkmn/sim.</small>
      </section>
      <aside>
        <section className="card">
          <h2>Field work</h2>
          <Command action="Explore" run={explore}>
            <Field label="Seed" name="seed" type="number" defaultValue={1} />
            <Field label="Encounters" name="count" type="number" defaultValue={5} />
          </Command>
          <Command action="Add species" run={invent}>
            <Field label="Name" name="name" defaultValue="Linkachu" />
            <Choice label="Its type" name="type" choices={POKEMON_TYPES} defaultValue="electric" />
          </Command>
          <Message error={error}>{news}</Message>
        </section>
        <CodeCard code={text === '' && type === 'any' ? code : code + query} />
      </aside>
    </>
  );
}
