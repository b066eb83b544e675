import type { Entry, EvolutionTree, Pokedex, PokemonType } from '@linkworks/pokedex';
import type { ReactNode } from 'react';
import { Toggle } from '../shared/fields.js';
import { numberOf } from './entry-list.js';

// prettier-ignore
const HUES: Record<PokemonType, number> = {
  bug: 75, dark: 270, dragon: 250, electric: 50, fairy: 320, fighting: 0, fire: 20, flying: 215,
  ghost: 260, grass: 120, ground: 35, ice: 185, normal: 60, poison: 290, psychic: 335, rock: 42,
  steel: 200, water: 210,
};

/** The whole evolution tree that a species belongs to, from its first stage. */
function familyOf(dex: Pokedex, id: number): EvolutionTree {
  const [earlier] = dex.evolvesFrom(id);
  return earlier ? familyOf(dex, earlier.id) : dex.evolutionTree(id)!;
}

interface BranchProps {
  tree: EvolutionTree;
  selectedId: number;
  select: (id: number) => void;
}

function Branch({ tree, ...selection }: BranchProps): ReactNode {
  const { id, name } = tree.entry;
  return (
    <li>
      <button aria-current={id === selection.selectedId} onClick={() => selection.select(id)}>
        {name}
      </button>
      <ul>
        {tree.children.map((next) => (
          <Branch key={next.entry.id} tree={next} {...selection} />
        ))}
      </ul>
    </li>
  );
}

interface EntryCardProps {
  dex: Pokedex;
  entry: Entry;
  select: (id: number) => void;
  mark: (found: boolean) => void;
}

export function EntryCard({ dex, entry, select, mark }: EntryCardProps): ReactNode {
  return (
    <article className="entry">
      <small>{numberOf(entry)}</small>
      <h2>{entry.name}</h2>
      <div className="row">
        {entry.types.map((type) => (
          <span key={type} className="type" style={{ background: `hsl(${HUES[type]} 70% 72%)` }}>
            {type}
          </span>
        ))}
        <span>
          {entry.height ?? '?'} m · {entry.weight ?? '?'} kg
        </span>
      </div>
      <Toggle label="Found" on={entry.found} set={mark} />
      <h3>Evolutions</h3>
      <ul className="family" aria-label="Evolutions">
        <Branch tree={familyOf(dex, entry.id)} selectedId={entry.id} select={select} />
      </ul>
    </article>
  );
}
