// Rehearses a release of the last commit, in a temporary clone, against a registry on loopback.
import { deepEqual, equal, notEqual } from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findUnreleasedChanges } from '../release/changeset-check.js';
import { Consumer } from '../release/consumer.js';
import { startRegistry, type Registry } from '../release/registry.js';
import { ReleaseClone } from '../release/release-clone.js';
import { publishedPackages } from '../workspace.js';

const CASTLE = '@linkworks/castle-defense';

/** Plays Castle Defense through a list and a pattern, and prints which patches ran. */
const PATCH_PROBE = `
  import { Realm } from '${CASTLE}';
  globalThis.patches = new Set();
  const realm = new Realm();
  realm.addEnemy('Lair', 'Orc', 1);
  try { realm.applyBuff('[', 'hp', 1); } catch {}
  process.stdout.write([...patches].sort().join());`;

function step(title: string, work: () => void): void {
  console.log(`- ${title}`);
  work();
}

function useEverything(consumer: Consumer, scope: string): void {
  for (const [way, use] of Object.entries(consumer.uses(scope)))
    step(`use ${scope}/* through ${way}`, use);
}

function rehearse(scratch: string, registry: Registry): void {
  const clone = new ReleaseClone(join(scratch, 'clone'), registry.env);

  const fromGit = new Consumer(join(scratch, 'from-git'));
  step('install from git', () => fromGit.npm('install', `git+${pathToFileURL(clone.folder).href}`));
  useEverything(fromGit, 'linkworks');

  step('version, build and publish', () => clone.release());
  const fromRegistry = new Consumer(join(scratch, 'from-registry'), registry.env);
  const names = publishedPackages().map(({ manifest }) => manifest.name);
  step('install from the registry', () => fromRegistry.npm('install', ...names));
  useEverything(fromRegistry, '@linkworks');

  const player = new Consumer(join(scratch, 'player'), registry.env);
  const patchesAfterUpdate = (): string => {
    player.npm('update', '--prefer-online');
    return player.node('probe.mjs', PATCH_PROBE);
  };
  player.npm('install', CASTLE);
  equal(patchesAfterUpdate(), '');
  const firstVersion = clone.versionOf('castle-defense');

  step('a patch to the toolkit reaches a player, with no new Castle Defense', () => {
    clone.patch('list', 'src/linked-list.ts');
    clone.addChangeset('@linkworks/list');
    clone.release();
    equal(clone.versionOf('castle-defense'), firstVersion);
    equal(patchesAfterUpdate(), 'list');
  });

  step('a patch to the matcher needs a new Castle Defense, and reaches the player in it', () => {
    clone.patch('match', 'src/errors.ts');
    clone.addChangeset('@linkworks/match');
    deepEqual([...findUnreleasedChanges(clone.folder).keys()], [CASTLE]);
    clone.addChangeset(CASTLE);
    clone.release();
    notEqual(clone.versionOf('castle-defense'), firstVersion);
    equal(patchesAfterUpdate(), 'list,match');
  });
}

const scratch = mkdtempSync(join(tmpdir(), 'linkworks-release-'));
let registry: Registry | undefined;
try {
  registry = await startRegistry(join(scratch, 'registry'));
  rehearse(scratch, registry);
  console.log('The release works.');
} finally {
  registry?.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
