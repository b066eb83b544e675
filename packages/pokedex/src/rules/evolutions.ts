import type { EntryRecord, Catalog } from './catalog.js';
import type { Entry } from './species.js';

/** An entry and all that it can become. */
export interface EvolutionTree {
  /** This stage. Its `evolvesTo` also names the targets that are absent or shown elsewhere. */
  entry: Entry;
  /** The next stages, in the order that their evolutions were added. */
  children: EvolutionTree[];
}

export function chainFrom(catalog: Catalog, start: EntryRecord | undefined): Entry[] {
  const chain: Entry[] = [];
  const seen = new Set<EntryRecord>();
  for (let record = start; record && !seen.has(record);) {
    seen.add(record);
    const entry = catalog.entryOf(record);
    chain.push(entry);
    const [next] = entry.evolvesTo;
    record = next === undefined ? undefined : catalog.records.get(next);
  }
  return chain;
}

/** Breadth first, so that an entry that can be reached in two ways appears on the shorter path. */
export function treeFrom(catalog: Catalog, start: EntryRecord): EvolutionTree {
  const root: EvolutionTree = { entry: catalog.entryOf(start), children: [] };
  // A Map's loop also visits what is added during it, so this is the queue and the visited set.
  const trees = new Map([[start.id, root]]);
  for (const { entry, children } of trees.values()) {
    for (const id of entry.evolvesTo) {
      const record = catalog.records.get(id);
      if (!record || trees.has(id)) continue;
      const child = { entry: catalog.entryOf(record), children: [] };
      children.push(child);
      trees.set(id, child);
    }
  }
  return root;
}
