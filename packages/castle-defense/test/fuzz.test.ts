import { Random, fuzzJson, fuzzText } from '@linkworks/tooling/testing';
import { expect } from 'vitest';
import { Realm } from '../src/index.js';
import { formatRealm, runConsole } from '../src/text/index.js';
import { randomScript } from './support/play.js';
import { readSave } from './support/saves.js';

const RAW_CONTROL = /(?!\n)\p{Cc}/u;

fuzzText('the console', {
  samples: [1, 2, 3, 4].map((seed) => randomScript(new Random(seed))),
  runs: 400,
  run(script) {
    const { stdout, stderr, status, snapshot } = runConsole(script);
    expect(stdout + stderr).not.toMatch(RAW_CONTROL);
    expect(stderr).toMatch(/^(line \d+: .+\n)*$/);
    expect(status).toBe(snapshot ? 0 : 1);
    if (snapshot) expect(Realm.fromSnapshot(snapshot).snapshot()).toEqual(snapshot);
  },
});

fuzzJson('snapshots', {
  samples: [readSave('siege'), readSave('empty')],
  errorName: 'RealmError',
  run(snapshot) {
    const realm = Realm.fromSnapshot(snapshot);
    expect(realm.snapshot()).toEqual(JSON.parse(JSON.stringify(snapshot)));
    realm.advanceEnemies();
    realm.applyDamage();
    expect(formatRealm(realm)).not.toMatch(RAW_CONTROL);
    expect(() => Realm.fromSnapshot(realm.snapshot())).not.toThrow();
  },
});
