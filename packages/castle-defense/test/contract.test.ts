import { describeConsoleContract, describeEngineContract } from '@linkworks/tooling/testing';
import { Realm } from '../src/index.js';
import { createConsole, runConsole } from '../src/text/index.js';
import { randomCall, randomScript } from './support/play.js';
import { realmOf, road } from './support/realms.js';
import { replay } from './support/replay.js';

describeEngineContract({
  errorName: 'RealmError',
  create: (random) =>
    realmOf(
      { a: { effect: 'portal' }, b: { effect: 'ice' }, Z: { uses: random.between(1, 3) } },
      { b: { a: 3 }, Lair: { b: random.between(1, 20) } },
    ).clone(),
  fromSnapshot: (snapshot) => Realm.fromSnapshot(snapshot),
  act: (realm, random) => randomCall(random, road(realm.clone()))(realm),
  view: (realm) => ({ defense: realm.defense, locations: realm.locations() }),
  apply: replay,
});

describeConsoleContract({
  errorName: 'RealmError',
  createConsole,
  runConsole,
  script: randomScript,
});
