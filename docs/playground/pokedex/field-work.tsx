import { POKEMON_TYPES, type PokemonType } from '@linkworks/pokedex';
import type { ReactNode } from 'react';
import { Command, type ReadField } from '../shared/command.js';
import { ChoiceField, Field, NumberField } from '../shared/fields.js';
import { listed } from '../shared/words.js';
import { UNFILTERED, view } from './view.js';
import { change } from './state.js';

function explore(field: ReadField): string {
  const [seed, count] = [Number(field('seed')), Number(field('count'))];
  return change('the exploration', (dex) => {
    if (dex.foundCount === dex.size) return 'Every species is found already.';
    const names = dex.explore({ seed, factor: dex.size + 1, count }).map(({ name }) => name);
    if (names.length > 0) return `Found ${listed(names)}.`;
    return 'All that you met were found already. Try another seed, or more encounters.';
  });
}

function addSpecies(field: ReadField): string {
  const name = field('name').trim();
  const id = change(`adding ${name}`, (dex) => {
    dex.add({ id: dex.size + 1, name, types: [field('type') as PokemonType] });
    return dex.size;
  });
  view.set({ ...UNFILTERED, selectedId: id });
  return `Added ${name}, as number ${id}.`;
}

export function FieldWork(): ReactNode {
  return (
    <section className="card tight">
      <h2>Field work</h2>
      <Command action="Explore" run={explore}>
        <NumberField label="Seed" name="seed" initial={1} min={-(2 ** 31)} max={2 ** 31 - 1} />
        <NumberField label="Encounters" name="count" initial={5} />
      </Command>
      <Command action="Add species" run={addSpecies}>
        <Field label="Name" name="name" defaultValue="Linkachu" />
        <ChoiceField label="Its type" name="type" choices={POKEMON_TYPES} initial="electric" />
      </Command>
    </section>
  );
}
