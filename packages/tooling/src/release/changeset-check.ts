import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import parseChangeset from '@changesets/parse';
import { exec } from '../exec.js';
import { workspacePackages, type Manifest, type WorkspacePackage } from '../workspace.js';

/** The parts of a manifest that change what a user installs. */
const SHIPPED_FIELDS = ['exports', 'bin', 'dependencies'] as const;

const git = (root: string, ...args: string[]): string[] =>
  exec('git', args, { cwd: root }).split('\n').filter(Boolean);

function manifestAt(root: string, commit: string, name: string): Partial<Manifest> {
  const path = `packages/${name}/package.json`;
  if (git(root, 'ls-tree', commit, path).length === 0) return {};
  return JSON.parse(git(root, 'show', `${commit}:${path}`).join('\n')) as Manifest;
}

/** The commit that gave a package its version, or `undefined` if that is not committed yet. */
function versionCommit(root: string, { name, manifest }: WorkspacePackage): string | undefined {
  let found: string | undefined;
  for (const commit of git(root, 'log', '--format=%H', '--', `packages/${name}/package.json`)) {
    if (manifestAt(root, commit, name).version !== manifest.version) break;
    found = commit;
  }
  return found;
}

/** A package, and the workspace packages whose code ends up in its build. */
function bundledPackages(own: WorkspacePackage, all: WorkspacePackage[]): WorkspacePackage[] {
  const inlined = all.filter(
    ({ name, manifest }) =>
      name !== 'tooling' && manifest.name in (own.manifest.devDependencies ?? {}),
  );
  return [own, ...inlined.flatMap((each) => bundledPackages(each, all))];
}

/** The build lists the libraries that it inlines in the notices. */
function inlinedLibraries({ folder }: WorkspacePackage): string[] {
  const notices = join(folder, 'THIRD_PARTY_NOTICES.md');
  if (!existsSync(notices)) return [];
  return readFileSync(notices, 'utf8').match(/(?<=^## )\S+$/gm) ?? [];
}

function changedFiles(root: string, base: string, { name, manifest }: WorkspacePackage): string[] {
  const generators = manifest.scripts?.['build']?.includes('scripts/') ? ['scripts'] : [];
  const paths = ['src', 'bin', 'tsup.config.ts', ...generators].map(
    (path) => `packages/${name}/${path}`,
  );
  return [
    ...git(root, 'diff', '--name-only', base, '--', ...paths),
    ...git(root, 'ls-files', '--others', '--exclude-standard', '--', ...paths),
  ];
}

function changesSince(root: string, base: string, own: WorkspacePackage): string[] {
  const libraries = inlinedLibraries(own);
  return bundledPackages(own, workspacePackages(root)).flatMap((bundled) => {
    const [then, now] = [manifestAt(root, base, bundled.name), bundled.manifest];
    const fields = bundled === own ? SHIPPED_FIELDS : [];
    return [
      ...changedFiles(root, base, bundled),
      ...fields.filter((field) => JSON.stringify(then[field]) !== JSON.stringify(now[field])),
      ...libraries.filter((name) => then.devDependencies?.[name] !== now.devDependencies?.[name]),
    ];
  });
}

function namedByChangesets(root: string): Set<string> {
  const folder = join(root, '.changeset');
  const releases = readdirSync(folder)
    .filter((file) => file.endsWith('.md') && file !== 'README.md')
    .flatMap((file) => parseChangeset(readFileSync(join(folder, file), 'utf8')).releases);
  return new Set(releases.filter(({ type }) => type !== 'none').map(({ name }) => name));
}

/**
 * The published packages that changed since they got their version, and that no changeset names,
 * each with what changed. Changesets does not bump a package for the code that it inlines, so
 * without this a fix to the matcher would never reach users of Castle Defense.
 */
export function findUnreleasedChanges(root: string): Map<string, string[]> {
  const named = namedByChangesets(root);
  const unreleased = new Map<string, string[]>();
  for (const own of workspacePackages(root)) {
    if (own.manifest.private === true || named.has(own.manifest.name)) continue;
    const base = versionCommit(root, own);
    const changes = base === undefined ? [] : changesSince(root, base, own);
    if (changes.length > 0) unreleased.set(own.manifest.name, [...new Set(changes)]);
  }
  return unreleased;
}
