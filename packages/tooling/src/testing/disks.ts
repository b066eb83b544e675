// Stand-ins for disks that a test cannot mount. Each is a script that changes `node:fs`.
import { onTestFinished, vi } from 'vitest';

const PRELUDE = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const fail = (code) => { throw Object.assign(new Error(code), { code }); };
  const wrap = (name, wrapper) => { const real = fs[name]; fs[name] = (...args) => wrapper(real, ...args); };
  const editStats = (edit) => ['statSync', 'lstatSync', 'fstatSync'].forEach((name) =>
    wrap(name, (real, ...args) => {
      const stats = real(...args);
      if (stats) edit(stats, typeof stats.ino === 'bigint' ? BigInt : Number);
      return stats;
    }));`;

const withoutModes = (code: string): string => `
  for (const name of ['chmodSync', 'fchmodSync', 'fchownSync', 'copyFileSync', 'linkSync'])
    fs[name] = () => fail('${code}');`;

const withoutRenamingOpenFiles = (code: string): string => `
  const open = new Map();
  wrap('openSync', (real, path, ...rest) => { const file = real(path, ...rest); open.set(file, path); return file; });
  wrap('closeSync', (real, file) => { open.delete(file); real(file); });
  wrap('renameSync', (real, ...paths) =>
    [...open.values()].some((path) => paths.includes(path)) ? fail('${code}') : real(...paths));`;

const withClockOffBy = (minutes: number): string =>
  `editStats((stats, type) => { stats.mtimeMs += type(${minutes * 60_000}); });`;

export const DISKS = {
  'no modes (EPERM)': withoutModes('EPERM'),
  'no modes (ENOSYS)': withoutModes('ENOSYS'),
  'no modes (ENOTSUP)': withoutModes('ENOTSUP'),
  'no renaming of open files (ETXTBSY)': withoutRenamingOpenFiles('ETXTBSY'),
  'no renaming of open files (EBUSY)': withoutRenamingOpenFiles('EBUSY'),
  'no inode numbers': 'editStats((stats, type) => { stats.ino = type(0); });',
  'no inode numbers, and coarse times':
    'editStats((stats, type) => { stats.ino = stats.mtimeNs = stats.ctimeNs = type(0); });',
  'a fast clock': withClockOffBy(5),
  'a slow clock': withClockOffBy(-5),
};

/** Node's option to run `script` first. It can use `fs`, and the helpers in `PRELUDE`. */
export function preload(script: string): string {
  const source = `${PRELUDE}${script};syncBuiltinESMExports();`;
  return `--import=data:text/javascript,${encodeURIComponent(source)}`;
}

/** Makes each executable that the current test starts from now on see such a disk. */
export function useDisk(disk: keyof typeof DISKS): void {
  vi.stubEnv('NODE_OPTIONS', preload(DISKS[disk]));
  onTestFinished(() => void vi.unstubAllEnvs());
}
