import { spawnSync } from 'node:child_process';

/** Many times what any test needs, even on a busy machine, so that only a hang reaches it. */
const TIME_CAP_SECONDS = 900;

/**
 * Runs an ES module in a new process under a cap on heap and time, and returns what it printed,
 * trimmed. It may import the package under test by name, and gets the build.
 */
export function runCapped(code: string, { heapMiB }: { heapMiB: number }): string {
  const args = [`--max-old-space-size=${heapMiB}`, '--expose-gc', '--input-type=module'];
  const run = spawnSync(process.execPath, args, {
    input: code,
    encoding: 'utf8',
    timeout: TIME_CAP_SECONDS * 1000,
    killSignal: 'SIGKILL',
  });
  if (run.status === 0) return run.stdout.trim();
  const cause = run.error?.message ?? run.signal ?? `status ${String(run.status)}`;
  throw new Error(
    `Failed within ${heapMiB} MiB and ${TIME_CAP_SECONDS} s (${cause})\n${run.stderr}`,
  );
}
