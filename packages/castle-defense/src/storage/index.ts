// The data structures that hold a realm. The rules import them only from this file, and change
// locations and enemies only through these classes' methods, which update the indexes and caches.
export { compareNames, type Named } from './named.js';
export type { EnemyGroup, StoredEnemy } from './enemy-group.js';
export { EnemyStore } from './enemy-store.js';
export type { NameIndex } from './name-index.js';
export { Road, type StoredLocation, type Tower, type TowerStats } from './road.js';
