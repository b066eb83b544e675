import { Realm, type RealmEvent } from '@linkworks/castle-defense';
import { literal, recordCalls, type WriteCode } from '../shared/code.js';
import { History } from '../shared/history.js';
import { narrate } from './narrate.js';

export function initialState(write: WriteCode): Realm {
  const options = { lands: ['Meadow', 'Ford'] };
  const engine = new Realm(options);
  write('import { Realm } from "@linkworks/castle-defense";');
  write('import { formatRealm } from "@linkworks/castle-defense/text";\n');
  write(`const realm = new Realm(${literal(options)});`);

  const realm = recordCalls(engine, 'realm', write);
  realm.addTower({ after: 'Castle', name: 'Keep', power: 6, uses: 4 });
  realm.addTower({ after: 'Meadow', name: 'Frostspire', power: 4, uses: 5 });
  realm.applyEffect('Frost', 'ice');
  realm.addEnemy('Ford', 'Goblin', 7);
  realm.addEnemy('Ford', 'Orc', 12);
  realm.addEnemy('Lair', 'Ogre', 20);
  realm.addEnemy('Lair', 'Wolf', 9);
  return engine;
}

export const history = new History('siege', initialState, (saved) => Realm.fromSnapshot(saved));

/** Makes one undoable call on the realm, and returns its events in words. */
export function order<R>(
  label: string,
  call: (realm: Realm) => R,
  explainNoChange: (result: R) => string = () => 'Nothing changed.',
): string {
  return history.change(label, (realm, write) => {
    const events: RealmEvent[] = [];
    realm.subscribe((batch) => events.push(...batch));
    const result = call(recordCalls(realm, 'realm', write));
    return events.length > 0 ? narrate(events) : explainNoChange(result);
  });
}

export const PRINT_CODE = '\nconsole.log(formatRealm(realm));';
