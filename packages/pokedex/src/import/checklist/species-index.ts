import { LIMITS, exceedsLength } from '@linkworks/engine-kit';
import { check } from '../../rules/errors.js';
import { fold, nameKey } from '../../rules/fold.js';
import { checkId, type Species } from '../../rules/species.js';
import { readId } from '../words/cells.js';
import { findMention, type Mention } from '../words/forms.js';

/** As much of a species as a checklist needs. */
export type SpeciesRef = Pick<Species, 'id' | 'name'>;

const endsOf = (key: string): string[] => [`${key.slice(0, 4)}…`, `…${key.slice(-4)}`];

/** Looks up the species that a checklist may name. Of two with one id or one name, the first wins. */
export class SpeciesIndex {
  readonly #byId = new Map<number, SpeciesRef>();
  readonly #byName = new Map<string, SpeciesRef>();
  readonly #byKey = new Map<string, SpeciesRef>();
  #ends: Set<string> | undefined;

  constructor(species: Iterable<Species>) {
    for (const one of check.iterable(species, 'species')) {
      const { id, name } = check.object(one, 'a species');
      const named = { id: checkId(id, 'id'), name: check.string(name, 'name') };
      const key = nameKey(name);
      if (!this.#byId.has(id)) this.#byId.set(id, named);
      if (!this.#byName.has(name)) this.#byName.set(name, named);
      if (!this.#byKey.has(key)) this.#byKey.set(key, named);
    }
  }

  byNumber(cell: unknown): SpeciesRef | undefined {
    const id = readId(cell);
    return typeof id === 'number' ? this.#byId.get(id) : undefined;
  }

  /** As `Pokedex.getByName` finds it, or else by the name of one of its forms. */
  byName(cell: unknown): SpeciesRef | undefined {
    if (typeof cell !== 'string' || exceedsLength(cell, 2 * LIMITS.nameCharacters))
      return undefined;
    const species = this.#byName.get(cell) ?? this.#byKey.get(nameKey(cell));
    if (species) return species;
    const mention = this.mentionIn(cell);
    return mention?.isWhole ? mention.species : undefined;
  }

  byEither(cell: unknown): SpeciesRef | undefined {
    return this.byNumber(cell) ?? this.byName(cell);
  }

  /** By its name alone, with the name's own punctuation and no other. */
  byBareName(text: string): SpeciesRef | undefined {
    const species = this.byName(text);
    return species && fold(species.name) === fold(text) ? species : undefined;
  }

  mentionIn(text: string): Mention<SpeciesRef> | undefined {
    return findMention(text, (key) => this.#byKey.get(key));
  }

  /** Whether a text begins or ends like some name, as a misspelling of it would. */
  resemblesName(text: string): boolean {
    const ends = (this.#ends ??= new Set([...this.#byKey.keys()].flatMap(endsOf)));
    return endsOf(nameKey(text)).some((end) => ends.has(end));
  }
}
