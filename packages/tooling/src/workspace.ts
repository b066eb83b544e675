import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** Reference material that is no part of the repository, and may be absent. */
export const SHARED: string = join(ROOT, '..', 'shared');

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports: Record<string, unknown>;
  bin?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface WorkspacePackage {
  /** The folder's name, such as `pacman`. */
  name: string;
  folder: string;
  manifest: Manifest;
}

export interface Entry {
  /** `index`, or the subpath: also the name of its files in `dist`. */
  name: string;
  /** What a user imports. */
  specifier: string;
  source: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

export function workspacePackages(root: string = ROOT): WorkspacePackage[] {
  return readdirSync(join(root, 'packages'), { withFileTypes: true })
    .filter((child) => child.isDirectory())
    .map(({ name }) => {
      const folder = join(root, 'packages', name);
      return { name, folder, manifest: readManifest(folder) };
    });
}

export function publishedPackages(root: string = ROOT): WorkspacePackage[] {
  return workspacePackages(root).filter(({ manifest }) => manifest.private !== true);
}

export function entriesOf(manifest: Manifest): Entry[] {
  return Object.keys(manifest.exports)
    .filter((subpath) => subpath !== './package.json')
    .map((subpath) => ({
      name: subpath === '.' ? 'index' : subpath.slice(2),
      specifier: manifest.name + subpath.slice(1),
      source: `src${subpath.slice(1)}/index.ts`,
    }));
}

/** The published package that a script's argument names, or all of them. */
export function selectPackages(name: string | undefined): WorkspacePackage[] {
  const all = publishedPackages();
  const selected = all.filter((candidate) => name === undefined || candidate.name === name);
  if (selected.length > 0) return selected;
  throw new Error(`No package is called ${String(name)}: try ${all.map((p) => p.name).join(', ')}`);
}
