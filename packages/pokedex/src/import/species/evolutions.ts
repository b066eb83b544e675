import { LIMITS, isObject, quote } from '@linkworks/engine-kit';
import { fold } from '../../rules/fold.js';
import { addId, hasId, listIds, type IdSet } from '../../rules/id-set.js';
import { checkCount } from '../raw/limits.js';
import { theColumnsOption } from '../table/options.js';
import { kept, type ImportWarning } from '../table/warnings.js';
import { plainTextOf, readId } from '../words/cells.js';
import { CELLS, JSON_KEYS } from '../words/vocabulary.js';
import { isBlank, listed } from '../words/words.js';
import type { ChosenColumns } from './columns.js';
import type { ReadRow } from './rows.js';

/** A list as Python, PostgreSQL or R prints it. */
const BRACKETED = /^(?:[[{]|c\()(.*)[\]})]$/s;

const unquote = (text: string): string => text.trim().replace(/^(['"])(.*)\1$/, '$2');

/** The id or name in `["2", "Level 16"]` or `{ "Number": 2 }`. */
function mentionIn(item: unknown): unknown {
  if (Array.isArray(item)) return item[0];
  if (!isObject(item)) return item;
  const values = new Map(Object.entries(item).map(([key, value]) => [key.toLowerCase(), value]));
  const mentions = Array.from(listed(JSON_KEYS.mentions), (key) => values.get(key));
  return mentions.find((id) => !isBlank(id)) ?? item;
}

/** The ids and names in a cell: `2`, `Ivysaur / Venusaur`, `[{ num }]` or `[["2", "Level 16"]]`. */
function mentionsIn(cell: unknown): unknown[] {
  if (isBlank(cell)) return [];
  const list = typeof cell === 'string' ? cell.replace(BRACKETED, '$1') : undefined;
  const items = list?.split(/[,;|/\n]/, LIMITS.items + 1).map(unquote) ?? [cell].flat();
  checkCount(items.length, 'evolution links');
  return items
    .map(mentionIn)
    .filter((item) => !isBlank(item) && !listed(CELLS.noEvolution).has(plainTextOf(item) ?? ''));
}

/** `45 182` is two ids, unless a row has the id 45182. `1 025` is always one. */
function splitIds(mention: unknown, ids: ReadonlyMap<number, unknown>): unknown[] {
  if (typeof mention !== 'string' || !/\d\s+#?\d/.test(mention)) return [mention];
  const whole = readId(mention);
  if (typeof whole === 'number' && (ids.has(whole) || /^[1-9]\s0\d\d$/.test(mention)))
    return [whole];
  const parts = mention.split(/\s+/, LIMITS.items + 1);
  return parts.every((part) => typeof readId(part) === 'number') ? parts : [mention];
}

/**
 * Keeps only direct evolutions, as some files list every later stage: Bulbasaur has both Ivysaur
 * and Venusaur. A stage's parent is the species with the shortest list that includes it. Any species
 * that lists both the stage and its parent is an earlier ancestor, so its link is dropped.
 */
function directTargets(links: Map<number, IdSet>, ids: Iterable<number>): (id: number) => number[] {
  const nearest = new Map<number, { id: number; listLength: number }>();
  for (const id of ids) {
    const targets = listIds(links.get(id));
    const lister = { id, listLength: targets.length };
    for (const target of targets) {
      if (target !== id && targets.length < (nearest.get(target)?.listLength ?? Infinity))
        nearest.set(target, lister);
    }
  }
  return (id) =>
    listIds(links.get(id)).filter((target, _, { length }) => {
      const via = nearest.get(target);
      return !(via && via.listLength < length && hasId(links.get(id), via.id));
    });
}

/**
 * Gives each species its `evolvesTo`, and returns the warnings.
 *
 * @param forms - The rows that repeat an id. Their names and their evolutions are that id's too.
 */
export function addEvolutions(
  byId: ReadonlyMap<number, ReadRow>,
  forms: readonly ReadRow[],
  { evolvesTo, evolvesFrom }: ChosenColumns,
): ImportWarning[] {
  const column = evolvesTo ?? evolvesFrom;
  if (!column) return [];
  const accepted = [...byId.values()];
  const all = accepted.concat(forms);
  let idsByName: Map<string, number> | undefined;

  function idOf(mention: unknown): number | undefined {
    const id = readId(mention);
    if (typeof id === 'number') return id;
    if (typeof mention !== 'string' || mention.length > 2 * LIMITS.nameCharacters) return undefined;
    // Reversed, so that the first row with a name is the one that stays in the map.
    idsByName ??= new Map(
      all.map(({ species: { name, id } }) => [fold(name), id] as const).reverse(),
    );
    return idsByName.get(fold(mention));
  }

  const links = new Map<number, IdSet>();
  let linkCount = 0;
  const warnings: ImportWarning[] = [];
  for (const { row, species } of all) {
    const isForm = byId.get(species.id)!.row !== row;
    const unknown: unknown[] = [];
    for (const mention of mentionsIn(row.cells[column.slot]).flatMap((one) =>
      splitIds(one, byId),
    )) {
      const other = idOf(mention);
      if (other === undefined) unknown.push(mention);
      // A bare 0 often stands for no evolution, and a Mega form comes from its own species.
      const isNone = other === 0 && mention !== '#0' && !byId.has(0);
      if (other === undefined || isNone || (isForm && other === species.id)) continue;
      const [from, to] = evolvesTo ? [species.id, other] : [other, species.id];
      if (hasId(links.get(from), to)) continue;
      links.set(from, addId(links.get(from), to));
      checkCount(++linkCount, 'evolution links');
    }
    if (unknown.length === 0 || isForm) continue;
    const concern =
      `${quote(column.header)} has ${quote(unknown[0])}, which is no id and no row's name; ` +
      `${theColumnsOption(evolvesTo ? 'evolvesTo' : 'evolvesFrom', '')} can ignore the column`;
    warnings.push(kept('UNKNOWN_EVOLUTION', row.number, concern));
  }

  // "Evolves to" and "evolves from" say that the step is direct, even where it skips a stage.
  const direct = column.meaning?.rank === 0 ? undefined : directTargets(links, byId.keys());
  for (const { species } of accepted)
    species.evolvesTo = direct?.(species.id) ?? listIds(links.get(species.id));
  return warnings;
}
