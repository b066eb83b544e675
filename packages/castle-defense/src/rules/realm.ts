import { Notifier, type Listener } from '@linkworks/engine-kit';
import { BUFFS, EFFECTS, type Buff, type Effect } from '../vocabulary.js';
import { advanceEnemies } from './advance.js';
import { applyEffect, buffEnemies, buffTowers } from './buffs.js';
import { destroy } from './casualties.js';
import { cloneState, copyEnemy, copyLocation } from './copies.js';
import { applyDamage } from './damage.js';
import { repairCastle } from './defense.js';
import { check } from './errors.js';
import type { RealmEvent } from './events.js';
import { addEnemy, addLand, addTower, buildTower } from './placement.js';
import { FORMAT, VERSION, loadState } from './snapshot.js';
import { State, type Events, type Outcome } from './state.js';
import { requireSafe } from './stats.js';
import { checkTarget } from './targets.js';
import type {
  LocatedEnemy,
  RealmLocation,
  RealmOptions,
  RealmSnapshot,
  Target,
  TowerOptions,
} from './types.js';

const STARTING_DEFENSE = 100;

/**
 * A row of locations from the `Castle` to the `Lair`. Enemies walk along it toward the Castle, and
 * towers on it shoot at them. Nothing is random, and nobody wins or loses.
 *
 * A call that is refused throws a {@link RealmError} and changes nothing. Each method lists its
 * codes in the order that it checks them, and `INVALID_ARGUMENT` always means a wrong type. Queries
 * return plain copies. Costs are amortized, and a listener adds the cost of its events.
 *
 * @example
 * ```ts
 * import { Realm } from '@linkworks/castle-defense';
 *
 * const realm = new Realm({ lands: ['Field'] });
 * realm.addTower({ after: 'Field', name: 'Keep', power: 4, uses: 3 });
 * realm.addEnemy('Lair', 'Orc', 10);
 *
 * realm.advanceEnemies();
 * console.log(realm.applyDamage()); // => 1
 * console.log(realm.enemy('Orc')); // => { name: 'Orc', hp: 6, maxHp: 10, location: 'Keep' }
 * ```
 */
export class Realm {
  #state: State;
  readonly #notifier = new Notifier<RealmEvent>();

  /**
   * Makes a realm with no towers and no enemies, at revision 0. O(lands).
   *
   * @throws `INVALID_ARGUMENT`; `INVALID_STAT` for the defense; `INVALID_NAME`, `DUPLICATE_NAME` or
   * `LIMIT_EXCEEDED` for a land.
   */
  constructor(options: RealmOptions = {}) {
    const { lands = [], defense = STARTING_DEFENSE } = check.object(options, 'options');
    requireSafe(check.number(defense, 'defense'), 'defense');
    this.#state = new State(defense);
    for (const name of check.iterable(lands, 'lands')) {
      addLand(this.#state, check.string(name, 'each land'), undefined);
    }
  }

  /**
   * Makes a realm from a {@link Realm.snapshot | snapshot}, at revision 0. O(locations + enemies).
   *
   * @throws `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED`, with the `path` of the bad field.
   */
  static fromSnapshot(snapshot: unknown): Realm {
    const realm = new Realm();
    realm.#state = loadState(snapshot);
    return realm;
  }

  /** The Castle's defense. It may go negative, and play goes on. O(1). */
  get defense(): number {
    return this.#state.defense;
  }

  /** How many locations there are, the Castle and the Lair included. O(1). */
  get locationCount(): number {
    return this.#state.road.locations.size;
  }

  /** How many enemies are in the realm, those at the Castle included. O(1). */
  get enemyCount(): number {
    return this.#state.enemies.byName.size;
  }

  /** Starts at 0, and grows with every call that changes the realm. O(1). */
  get revision(): number {
    return this.#notifier.revision;
  }

  /**
   * Every location, from the Castle to the Lair. O(locations + enemies), plus sorting the enemies
   * of each location where any have come or gone.
   */
  locations(): RealmLocation[] {
    const { road } = this.#state;
    return Array.from(road.locations, (location) => copyLocation(road, location));
  }

  /**
   * The location with exactly this name, if any. O(its enemies), plus sorting them if any have come
   * or gone.
   *
   * @throws `INVALID_ARGUMENT`.
   */
  location(name: string): RealmLocation | undefined {
    const { road } = this.#state;
    const location = road.locations.get(check.string(name, 'name'));
    return location && copyLocation(road, location);
  }

  /**
   * The enemy with exactly this name, unless it has died or left. O(1).
   *
   * @throws `INVALID_ARGUMENT`.
   */
  enemy(name: string): LocatedEnemy | undefined {
    const enemy = this.#state.enemies.byName.get(check.string(name, 'name'));
    return enemy && copyEnemy(enemy);
  }

  /**
   * Puts a land just before the Lair. O(1).
   *
   * @param name - 1 to 1,024 characters, none of them white space or a control character.
   * @returns How many locations there now are, both ends included.
   * @throws `INVALID_ARGUMENT`, `INVALID_NAME`, `DUPLICATE_NAME`, or `LIMIT_EXCEEDED` for a long
   * name or a full road.
   */
  addLocation(name: string): number {
    check.string(name, 'name');
    return this.#apply((events) => {
      addLand(this.#state, name, events);
      return { count: this.locationCount, changed: true };
    });
  }

  /**
   * Puts an enemy at any location, the Castle and the Lair included. O(1), in any order of names.
   *
   * @param name - Follows the rules for a location's name. It is free again once the enemy is gone.
   * @param hp - Both its current and its maximum HP: a safe integer from 1 up.
   * @throws `INVALID_ARGUMENT`, `NO_LOCATION`, `INVALID_STAT`, `INVALID_NAME`, `DUPLICATE_NAME`, or
   * `LIMIT_EXCEEDED` for a long name or too many enemies.
   */
  addEnemy(location: string, name: string, hp: number): void {
    check.string(location, 'location');
    check.string(name, 'name');
    check.number(hp, 'hp');
    const events = this.#notifier.begin();
    addEnemy(this.#state, { location, name, hp }, events);
    this.#notifier.commit(events);
  }

  /**
   * Inserts a tower, with no effect, next to `after` on the Lair's side. That makes the road one
   * step longer, which {@link buildTower} does not. O(log locations).
   *
   * @throws `INVALID_ARGUMENT`, `NO_LOCATION`, `INVALID_STAT`, `INVALID_NAME`, `DUPLICATE_NAME`,
   * `INVALID_PLACEMENT` after the Lair, or `LIMIT_EXCEEDED` for a long name or a full road.
   */
  addTower(tower: TowerOptions): void {
    const { after, name, power, uses } = check.object(tower, 'tower');
    check.string(after, 'after');
    check.string(name, 'name');
    check.number(power, 'power');
    check.number(uses, 'uses');
    const events = this.#notifier.begin();
    addTower(this.#state, { after, name, power, uses }, events);
    this.#notifier.commit(events);
  }

  /**
   * Turns a land into a tower with no effect, which keeps the land's name, place and enemies. A
   * tower that was razed or spent is a land, and so can be rebuilt. O(1).
   *
   * @param stats - Both are safe integers from 1 up.
   * @throws `INVALID_ARGUMENT`, `NO_LOCATION`, `INVALID_STAT`, or `INVALID_PLACEMENT` for the
   * Castle, the Lair or a standing tower.
   *
   * @example
   * ```ts
   * import { Realm } from '@linkworks/castle-defense';
   *
   * const realm = new Realm({ lands: ['Field'] });
   * realm.buildTower('Field', { power: 4, uses: 3 });
   * console.log(realm.location('Field')?.kind, realm.locationCount); // => tower 3
   * console.log(realm.razeTower('Field'), realm.location('Field')?.kind); // => true land
   * ```
   */
  buildTower(land: string, stats: Pick<TowerOptions, 'power' | 'uses'>): void {
    check.string(land, 'land');
    const { power, uses } = check.object(stats, 'stats');
    check.number(power, 'power');
    check.number(uses, 'uses');
    const events = this.#notifier.begin();
    buildTower(this.#state, { land, power, uses }, events);
    this.#notifier.commit(events);
  }

  /**
   * Turns the tower with exactly this name into a land, which keeps its name, place and enemies.
   * O(1).
   *
   * @returns `false`, with nothing changed, if no standing tower has that name.
   * @throws `INVALID_ARGUMENT`.
   */
  razeTower(name: string): boolean {
    const tower = this.#state.road.towers.get(check.string(name, 'name'));
    if (!tower) return false;
    const events = this.#notifier.begin();
    destroy(this.#state, tower, events);
    this.#notifier.commit(events);
    return true;
  }

  /**
   * Adds to the Castle's defense, which may rise past what it started with. O(1).
   *
   * @param amount - A safe integer from 1 up.
   * @returns The new defense.
   * @throws `INVALID_ARGUMENT`; `INVALID_STAT` for the amount, or if the defense would no longer be
   * a safe integer.
   */
  repair(amount: number): number {
    check.number(amount, 'amount');
    return this.#apply((events) => {
      repairCastle(this.#state, amount, events);
      return { count: this.defense, changed: true };
    });
  }

  /**
   * Enemies at the Castle leave the realm. All others then step one location toward it, except
   * those that ice holds. Last, portals send whoever reached them back to the Lair.
   *
   * O(occupied locations + enemies that leave, step onto or off ice, or join a larger group). Empty
   * locations cost nothing, and nor do enemies that stay held. The occupied locations are sorted
   * again after a new group of enemies appears, or a portal fires.
   *
   * @returns How many enemies left.
   */
  advanceEnemies(): number {
    return this.#apply((events) => advanceEnemies(this.#state, events));
  }

  /**
   * The Castle loses the summed HP of the enemies at it. Each tower with enemies takes its power off
   * their HP and spends one use. An enemy dies at 0 HP, and a tower becomes a land at 0 uses.
   *
   * O(occupied locations + enemies hit). The total HP at the Castle is cached between calls.
   *
   * @returns How many enemies the towers hit, the killed included.
   * @throws `INVALID_STAT` if the defense would no longer be a safe integer. No tower fires.
   */
  applyDamage(): number {
    return this.#apply((events) => applyDamage(this.#state, events));
  }

  /**
   * Adds `amount` to the current HP of each matching enemy, or to the power or uses of each matching
   * tower. Below 1, an enemy dies and a tower becomes a land.
   *
   * The first search term builds an index in O(n log n). After that a selective term costs about
   * O(log n + matches), and `{ name }` is always O(1).
   *
   * @param amount - Any safe integer. 0 counts the matches and changes nothing.
   * @returns How many matched, those destroyed included.
   * @throws `INVALID_ARGUMENT`; `INVALID_STAT` for the amount; `INVALID_PATTERN` or `LIMIT_EXCEEDED`
   * for the term; `INVALID_STAT` if any one result would not be a safe integer.
   *
   * @example
   * ```ts
   * import { Realm } from '@linkworks/castle-defense';
   *
   * const realm = new Realm();
   * for (const name of ['Imp', 'Orc', 'Orc2', 'Troll']) realm.addEnemy('Lair', name, 5);
   *
   * console.log(realm.applyBuff('[A-O]', 'hp', 10)); // => 3
   * console.log(realm.applyBuff({ name: 'Orc' }, 'hp', -15)); // => 1
   * console.log(realm.enemy('Orc'), realm.enemy('Orc2')?.hp); // => undefined 15
   * ```
   */
  applyBuff(target: Target, buff: Buff, amount: number): number {
    const checked = checkTarget(target);
    check.oneOf(buff, 'buff', BUFFS);
    requireSafe(check.number(amount, 'amount'), 'amount');
    return this.#apply((events) =>
      buff === 'hp'
        ? buffEnemies(this.#state, checked, amount, events)
        : buffTowers(this.#state, checked, buff, amount, events),
    );
  }

  /**
   * Overwrites the effect of each matching tower. Nobody moves until the next advance. About
   * O(matches), once the first search term has built an index, as for {@link applyBuff}.
   *
   * @returns How many towers matched, changed or not.
   * @throws `INVALID_ARGUMENT`; `INVALID_PATTERN` or `LIMIT_EXCEEDED` for the term.
   */
  applyEffect(target: Target, effect: Effect): number {
    const checked = checkTarget(target);
    check.oneOf(effect, 'effect', EFFECTS);
    return this.#apply((events) => applyEffect(this.#state, checked, effect, events));
  }

  /**
   * An independent copy, at revision 0 and with no listeners. O(locations + enemies). A subclass's
   * constructor is called with no arguments.
   */
  clone(): this {
    const clone = new (this.constructor as new () => this)();
    clone.#state = cloneState(this.#state);
    return clone;
  }

  /** The whole realm as plain JSON. It costs what {@link locations} does. */
  snapshot(): RealmSnapshot {
    return { format: FORMAT, version: VERSION, defense: this.defense, locations: this.locations() };
  }

  /** The snapshot, so that `JSON.stringify(realm)` is a save. It costs the same. */
  toJSON(): RealmSnapshot {
    return this.snapshot();
  }

  /**
   * Replaces the whole realm with a {@link Realm.snapshot | snapshot}. Listeners stay, and are told
   * `restored`. O(locations + enemies).
   *
   * @throws `INVALID_SNAPSHOT` or `LIMIT_EXCEEDED`, with the `path` of the bad field.
   */
  restore(snapshot: unknown): void {
    this.#state = loadState(snapshot);
    const events = this.#notifier.begin();
    events?.push({ type: 'restored' });
    this.#notifier.commit(events);
  }

  /**
   * Calls `listener` once after each change, with that change's events. It is not called when a
   * call changes nothing. O(1).
   *
   * @returns A function that ends the subscription.
   * @throws `INVALID_ARGUMENT`.
   *
   * @example
   * ```ts
   * import { Realm } from '@linkworks/castle-defense';
   *
   * const realm = new Realm();
   * realm.addEnemy('Lair', 'Orc', 10);
   * realm.subscribe((events) => console.log(events));
   * realm.advanceEnemies(); // => [ { type: 'enemy-moved', enemy: 'Orc', from: 'Lair', to: 'Castle' } ]
   * ```
   */
  subscribe(listener: Listener<RealmEvent>): () => void {
    return this.#notifier.subscribe(check.callback(listener, 'listener'));
  }

  #apply(rule: (events: Events) => Outcome): number {
    const events = this.#notifier.begin();
    const { count, changed } = rule(events);
    if (changed) this.#notifier.commit(events);
    return count;
  }
}
