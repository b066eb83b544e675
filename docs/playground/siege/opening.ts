import { Realm } from '@linkworks/castle-defense';
import { GameHistory, literal, type Opening } from '../shared/history.js';

const OPTIONS = { lands: ['Meadow', 'Ford'] };

export function openSiege(): Opening<Realm> {
  const setUp = new GameHistory({
    engine: new Realm(OPTIONS),
    variable: 'realm',
    code: `import { Realm } from "@linkworks/castle-defense";\n\nconst realm = new Realm(${literal(OPTIONS)});`,
  });
  setUp.call('addTower', { after: 'Castle', name: 'Keep', power: 6, uses: 4 });
  setUp.call('addTower', { after: 'Meadow', name: 'Frostspire', power: 4, uses: 5 });
  setUp.call('applyEffect', 'Frost', 'ice');
  setUp.call('addEnemy', 'Ford', 'Goblin', 7);
  setUp.call('addEnemy', 'Ford', 'Orc', 12);
  setUp.call('addEnemy', 'Lair', 'Ogre', 20);
  setUp.call('addEnemy', 'Lair', 'Wolf', 9);
  const { engine, variable, code } = setUp.now;
  return { engine, variable, code };
}
