import { spawnSync } from 'node:child_process';

/**
 * Runs an ES module in a new process under a cap on heap and time, and returns what it printed,
 * trimmed. It may import the package under test by name, and gets the build. The time cap is there
 * to catch a hang or quadratic work, so keep it many times what the work needs.
 */
export function runCapped(
  code: string,
  { heapMiB, seconds = 120 }: { heapMiB: number; seconds?: number },
): string {
  const args = [`--max-old-space-size=${heapMiB}`, '--expose-gc', '--input-type=module'];
  const run = spawnSync(process.execPath, args, {
    input: code,
    encoding: 'utf8',
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  if (run.status === 0) return run.stdout.trim();
  const cause = run.error?.message ?? run.signal ?? `status ${String(run.status)}`;
  throw new Error(`Failed within ${heapMiB} MiB and ${seconds} s (${cause})\n${run.stderr}`);
}
