import type { Effect } from '../vocabulary.js';

/**
 * What a buff or an effect applies to. A string is a search term, which picks every name that
 * begins with a match: `'Orc'`, `'[A-M]'`, or `''` for all. `{ name }` picks exactly that name.
 */
export type Target =
  | string
  | {
      /** A whole name, in which no character is special. */
      readonly name: string;
    };

/** How a realm starts. */
export interface RealmOptions {
  /** The lands between the Castle and the Lair, nearest the Castle first. None by default. */
  readonly lands?: Iterable<string> | undefined;
  /** The Castle's defense: any safe integer. 100 by default. */
  readonly defense?: number | undefined;
}

/** A tower to insert into the road. */
export interface TowerOptions {
  /** The location that will be its neighbor on the Castle's side. Any but the Lair. */
  readonly after: string;
  /** A name that no other location has. */
  readonly name: string;
  /** The HP that a volley takes from each enemy on the tower. At least 1. */
  readonly power: number;
  /** The volleys that it can fire before it becomes a land. At least 1. */
  readonly uses: number;
}

/** A copy of an enemy, as it was when asked for. */
export interface Enemy {
  /** Unique among the enemies now in the realm. */
  name: string;
  /** Current HP: at least 1. A buff can raise it above `maxHp`. */
  hp: number;
  /** The HP that it was added with. Nothing changes it. */
  maxHp: number;
}

/** An enemy, and where it stands. */
export interface LocatedEnemy extends Enemy {
  /** The name of its location. */
  location: string;
}

/** A copy of the Castle, a land or the Lair. */
export interface PlainLocation {
  /** A tower that was destroyed is a `land`. */
  kind: 'castle' | 'land' | 'lair';
  /** Unique among locations. The two ends are always `Castle` and `Lair`. */
  name: string;
  /** The enemies here, in code-point order of name. */
  enemies: Enemy[];
}

/** A copy of a standing tower. */
export interface TowerLocation {
  /** Distinguishes a tower from the other locations. */
  kind: 'tower';
  /** Unique among locations. */
  name: string;
  /** The HP that a volley takes from each enemy here. At least 1. */
  power: number;
  /** The volleys left. At least 1. */
  uses: number;
  /** What it does at the next advance. */
  effect: Effect;
  /** The enemies here, in code-point order of name. */
  enemies: Enemy[];
}

/** A copy of one location. Test `kind` to reach a tower's stats. */
export type RealmLocation = PlainLocation | TowerLocation;

/** A whole realm as plain JSON. Equal realms give equal snapshots. */
export interface RealmSnapshot {
  /** Identifies the JSON as a save of this game. */
  format: '@linkworks/castle-defense';
  /** The version of the format, not of the package. */
  version: 1;
  /** The Castle's defense, which may be negative. */
  defense: number;
  /** From the Castle to the Lair. */
  locations: RealmLocation[];
}
