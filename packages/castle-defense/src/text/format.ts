import { countCodePoints, quote } from '@linkworks/engine-kit';
import { RealmError } from '../rules/errors.js';
import type { Realm } from '../rules/realm.js';
import type { RealmLocation } from '../rules/types.js';
import { EFFECT_LETTERS } from '../vocabulary.js';

const LOCATION_WIDTH = 32;
const ENEMY_WIDTH = 40;
const STAT_WIDTH = 3;

/**
 * Draws a realm as the console's `p` command does: the Castle first, and under each location its
 * enemies. Every line ends with `\n`. Columns count code points, and a long name is never cut.
 * O(locations + enemies).
 *
 * @throws `INVALID_ARGUMENT` if `realm` is not a realm, or `LIMIT_EXCEEDED` if the text would be
 * longer than a JavaScript string can be.
 *
 * @example
 * ```ts
 * import { Realm } from '@linkworks/castle-defense';
 * import { formatRealm } from '@linkworks/castle-defense/text';
 *
 * const realm = new Realm();
 * realm.addTower({ after: 'Castle', name: 'Keep', power: 4, uses: 3 });
 * realm.addEnemy('Lair', 'Orc', 10);
 * console.log(formatRealm(realm).trimEnd());
 * ```
 * ```text
 *  ^                           Castle [Castle Defenses: 100]
 *  ^                             Keep [pow:   4 | uses:   3] {n}
 *  ^                             Lair [____________________]
 *  ^                                      Orc [hp: 10/10]
 * ```
 */
export function formatRealm(realm: Realm): string {
  // Not instanceof: the CommonJS and ESM builds each have a Realm class, and both are accepted.
  if (typeof (realm as Partial<Realm> | null | undefined)?.locations !== 'function') {
    throw new RealmError('INVALID_ARGUMENT', `realm must be a Realm, got ${quote(realm)}`);
  }
  let text = '';
  for (const line of linesOf(realm)) text = append(text, line);
  return text;
}

export function* linesOf(realm: Realm): Generator<string> {
  for (const location of realm.locations()) {
    yield ` ^ ${pad(location.name, LOCATION_WIDTH)} ${describe(location, realm.defense)}\n`;
    for (const { name, hp, maxHp } of location.enemies) {
      yield ` ^ ${pad(name, ENEMY_WIDTH)} [hp: ${hp}/${maxHp}]\n`;
    }
  }
}

function describe(location: RealmLocation, defense: number): string {
  if (location.kind === 'castle') return `[Castle Defenses: ${padStat(defense)}]`;
  if (location.kind !== 'tower') return '[____________________]';
  const { power, uses, effect } = location;
  return `[pow: ${padStat(power)} | uses: ${padStat(uses)}] {${EFFECT_LETTERS[effect]}}`;
}

function pad(name: string, width: number): string {
  return name.padStart(width + name.length - countCodePoints(name));
}

function padStat(stat: number): string {
  return String(stat).padStart(STAT_WIDTH);
}

function append(text: string, line: string): string {
  try {
    return text + line;
  } catch {
    const message = "The realm's text is over the limit of a string's length; use locations()";
    throw new RealmError('LIMIT_EXCEEDED', message);
  }
}
