import type { RestoredEvent } from '@linkworks/engine-kit';
import type { Entry } from './species.js';

/** What a listener is told. Applied in order to a copy of the list, the events keep it in step. */
export type PokedexEvent =
  | {
      /** An entry was appended. If it is the only one, `selection-moved` follows. */
      readonly type: 'entry-added';
      /** The new entry. */
      readonly entry: Entry;
    }
  | {
      /** An entry left, with its own evolutions. If it was selected, `selection-moved` follows. */
      readonly type: 'entry-removed';
      /** The entry as it last was. */
      readonly entry: Entry;
    }
  | {
      /** An entry became found or unfound. An exploration sends one per find, in the order drawn. */
      readonly type: 'entry-marked';
      /** The entry's id. */
      readonly id: number;
      /** Its new state. */
      readonly found: boolean;
    }
  | {
      /** Another entry became the current one. */
      readonly type: 'selection-moved';
      /** Its id, or `null` now that the Pokedex is empty. */
      readonly id: number | null;
    }
  | {
      /** An id was appended to an entry's `evolvesTo`, or taken out of it. */
      readonly type: 'evolution-added' | 'evolution-removed';
      /** The entry that evolves. */
      readonly id: number;
      /** What it evolves into. */
      readonly evolutionId: number;
    }
  | RestoredEvent;
