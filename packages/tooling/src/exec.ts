import { spawnSync } from 'node:child_process';

export interface ExecOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

/** Runs a command to its end and returns its output. A failure throws, with all that it printed. */
export function exec(command: string, args: readonly string[], options: ExecOptions): string {
  const run = spawnSync(command, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (run.status === 0) return run.stdout;
  const detail = run.error?.message ?? run.stdout + run.stderr;
  throw new Error(`\`${[command, ...args].join(' ')}\` failed in ${options.cwd}\n${detail}`);
}

/** Commits everything in a throw-away repository, whatever the user's git settings. */
export function commitAll(cwd: string, message: string): void {
  const settings = [
    'user.name=Linkworks',
    'user.email=linkworks@example.invalid',
    'commit.gpgsign=false',
  ];
  exec('git', ['add', '--all'], { cwd });
  exec(
    'git',
    [...settings.flatMap((setting) => ['-c', setting]), 'commit', '--allow-empty', '-m', message],
    { cwd },
  );
}
