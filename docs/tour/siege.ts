import { Realm } from '@linkworks/castle-defense';
import { formatRealm } from '@linkworks/castle-defense/text';

export function showSiege(): void {
  const realm = new Realm({ lands: ['Meadow'] });
  realm.addTower({ after: 'Castle', name: 'Frostspire', power: 5, uses: 3 });
  realm.applyEffect('Frost', 'ice');
  realm.addEnemy('Meadow', 'Goblin', 8);
  realm.addEnemy('Lair', 'Ogre', 20);
  console.log(formatRealm(realm));

  realm.subscribe((events) => {
    for (const event of events) {
      if (event.type === 'enemy-hit') console.log(`${event.location} hits ${event.enemy}.`);
      if (event.type === 'enemy-died') console.log(`${event.enemy} falls.`);
      if (event.type === 'castle-damaged') console.log(`The Castle takes ${event.damage}.`);
    }
  });
  while (realm.enemyCount > 0) {
    realm.advanceEnemies();
    realm.applyDamage();
  }
  console.log(`The siege is over, with ${realm.defense} defense left.`);
}
