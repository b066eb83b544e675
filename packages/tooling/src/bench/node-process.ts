import { spawnSync } from 'node:child_process';

/** Runs Node to its end and returns its output. Throws unless it succeeds. */
export function nodeProcess(args: readonly string[], input = ''): string {
  // Either of these can triple the time that Node takes to start.
  const { NODE_OPTIONS, NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const run = spawnSync(process.execPath, args, {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed\n${run.stderr}`);
  return run.stdout;
}
