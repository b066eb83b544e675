import { runCapped } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

function run(heapMiB: number, code: string) {
  const prelude = `
    import { Realm } from '@linkworks/castle-defense';
    import { createConsole, formatRealm, runConsole } from '@linkworks/castle-defense/text';
    const attempt = (call) => {
      try { call(); console.log('accepted'); } catch (error) { console.log(error.code, error.message); }
    };`;
  return runCapped(prelude + code, { heapMiB }).split('\n');
}

const overLimit = (limit: string) => expect.stringMatching(`^LIMIT_EXCEEDED .*${limit}`);

test('a realm holds 2 million locations, and not one more', () => {
  const lines = run(
    768,
    `const realm = new Realm();
    for (let i = 2; i < 2e6; i++) realm.addLocation('L' + i);
    attempt(() => realm.addLocation('Field'));
    attempt(() => realm.addTower({ after: 'Castle', name: 'Keep', power: 1, uses: 1 }));
    realm.addEnemy('Lair', 'Orc', 1);
    for (let i = 0; i < 1e6; i++) realm.advanceEnemies();
    console.log(realm.locationCount, realm.enemy('Orc').location);`,
  );
  const refused = overLimit('2,000,000 locations');
  expect(lines).toEqual([refused, refused, '2000000 L1000000']);
});

test('a realm holds 2 million enemies, and one more only when another has gone', () => {
  const lines = run(
    768,
    `const realm = new Realm();
    for (let i = 0; i < 2e6; i++) realm.addEnemy('Lair', 'E' + i, 1);
    attempt(() => realm.addEnemy('Lair', 'Orc', 1));
    realm.applyBuff({ name: 'E7' }, 'hp', -1);
    attempt(() => realm.addEnemy('Lair', 'Orc', 1));
    realm.advanceEnemies();
    realm.applyDamage();
    console.log(realm.defense, realm.advanceEnemies());`,
  );
  expect(lines).toEqual([overLimit('2,000,000 enemies'), 'accepted', '-1999900 2000000']);
});

// Each of these would take about 10^12 steps, and so exceed the time cap, if every call visited the
// whole group.
test('a large group is not visited by ice too weak to hold it', () => {
  const lines = run(
    768,
    `const realm = new Realm();
    for (let i = 0; i < 1e6; i++) {
      realm.addTower({ after: 'Castle', name: 'T' + i, power: 1, uses: 1 });
      realm.addEnemy('T0', 'E' + i, 1);
    }
    realm.applyEffect('', 'ice');
    for (let i = 0; i < 1e6; i++) realm.advanceEnemies();
    console.log(realm.location('Castle').enemies.length);`,
  );
  expect(lines).toEqual(['1000000']);
});

test('a large group is not visited again on ice or at the Castle, although others join it', () => {
  const lines = run(
    768,
    `const [icy, besieged] = [new Realm(), new Realm({ defense: 0 })];
    icy.addTower({ after: 'Castle', name: 'Ice', power: 2, uses: 1 });
    icy.applyEffect('', 'ice');
    for (let i = 0; i < 1e6; i++) {
      icy.addEnemy('Lair', 'E' + i, 1);
      icy.advanceEnemies();
      besieged.addEnemy('Castle', 'E' + i, 1);
      besieged.applyDamage();
    }
    console.log(icy.location('Ice').enemies.length, besieged.defense);`,
  );
  expect(lines).toEqual(['1000000 -500000500000']);
});

test('one call returns up to 64 MiB; past that the console refuses, and can go on', () => {
  const lines = run(
    256,
    `const lands = Array.from({ length: 1000 }, (_, i) => String(i).padStart(1000, 'x'));
    const realm = new Realm({ lands });
    const fits = Math.floor(2 ** 26 / (formatRealm(realm).length + 16));
    const game = createConsole({ snapshot: realm.snapshot() });
    attempt(() => game.write('p\\n'.repeat(fits)));
    attempt(() => game.write('p\\n'.repeat(fits + 1)));
    attempt(() => game.write('p\\n'.repeat(1e6) + 'e Lair Orc 1\\n'));
    console.log(game.write('b Orc h 1\\n').stdout.split('\\n')[0]);`,
  );
  const refused = overLimit('64 MiB');
  expect(lines).toEqual(['accepted', refused, refused, '1 enemy has been buffed!']);
});

test('formatRealm refuses a text that no string could hold', () => {
  const lines = run(
    256,
    `const land = { kind: 'land', name: 'x'.repeat(1024), enemies: [] };
    attempt(() => formatRealm({ locations: () => Array(600_000).fill(land) }));`,
  );
  expect(lines).toEqual([overLimit("string's length")]);
});

test.each([
  ['lands', '', '', ''],
  ['towers', '\n', 't Castle ', ' 1 1'],
  ['enemies', '\n', 'e Lair ', ' 1'],
])("the names of a console's %s do not keep the input around them", (_, ...parts) => {
  const lines = run(
    32,
    `const [setUp, command, stats] = ${JSON.stringify(parts)};
    const game = createConsole();
    game.write(setUp);
    for (let i = 0; i < 1000; i++) {
      game.write(command + 'a-rather-long-name-' + i + stats + ' '.repeat(60_000) + '\\n');
    }
    game.write('\\n');
    console.log(JSON.stringify(game.snapshot()).match(/long-name/g).length);`,
  );
  expect(lines).toEqual(['1000']);
});
