import type { Card, Catalog } from './catalog.js';
import type { Entry } from './species.js';

/** An entry and all that it can become. */
export interface EvolutionTree {
  /** This stage. Its `evolvesTo` also names the targets that are absent or shown elsewhere. */
  entry: Entry;
  /** The next stages, in the order that their evolutions were added. */
  children: EvolutionTree[];
}

export function chainFrom(catalog: Catalog, start: Card | undefined): Entry[] {
  const chain: Entry[] = [];
  const seen = new Set<Card>();
  for (let card = start; card && !seen.has(card);) {
    seen.add(card);
    const entry = catalog.entryOf(card);
    chain.push(entry);
    const [next] = entry.evolvesTo;
    card = next === undefined ? undefined : catalog.cards.get(next);
  }
  return chain;
}

/** Breadth first, so that an entry with two routes to it hangs at the end of the shorter. */
export function treeFrom(catalog: Catalog, start: Card): EvolutionTree {
  const root: EvolutionTree = { entry: catalog.entryOf(start), children: [] };
  // A Map's loop also visits what is added during it, so this is the queue and the visited set.
  const trees = new Map([[start.id, root]]);
  for (const { entry, children } of trees.values()) {
    for (const id of entry.evolvesTo) {
      const card = catalog.cards.get(id);
      if (!card || trees.has(id)) continue;
      const child = { entry: catalog.entryOf(card), children: [] };
      children.push(child);
      trees.set(id, child);
    }
  }
  return root;
}
