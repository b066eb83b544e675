import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { UsageError, causeOf, ignoreErrors } from '../failure.js';

/** How a run ended. */
export type Ending =
  | { readonly kind: 'exit'; readonly status: number }
  | { readonly kind: 'crash'; readonly cause: string }
  | { readonly kind: 'hang' }
  | { readonly kind: 'flood'; readonly stream: 'stdout' | 'stderr' };

export interface Run {
  readonly ending: Ending;
  readonly stdout: string;
  /** Only the last MiB. */
  readonly stderr: string;
}

/** Runs the program under test on one input. It rejects only if the program cannot be started. */
export type RunProgram = (input: string, timeoutMs: number) => Promise<Run>;

const MIB = 2 ** 20;
/** More output than this is a flood. Standard error has room for a student's debugging. */
const FLOOD_BYTES = { stdout: MIB, stderr: 64 * MIB };
/** How long to go on reading after the program ends, if a process that it left holds a pipe open. */
const DRAIN_MS = 100;

/** Windows reports a crash as an exit status, not as a signal. */
const WINDOWS_CRASHES = new Map([
  [0xc0000005, 'an access violation'],
  [0xc000001d, 'an illegal instruction'],
  [0xc0000094, 'a division by zero'],
  [0xc0000095, 'an integer overflow'],
  [0xc00000fd, 'a stack overflow'],
  [0xc0000374, 'heap corruption'],
  [0xc0000409, 'a stack buffer overrun or an abort'],
]);

export function endingOf(status: number | null, signal: string | null): Ending {
  if (status === null) return { kind: 'crash', cause: signal! };
  const crash = WINDOWS_CRASHES.get(status);
  if (!crash) return { kind: 'exit', status };
  return { kind: 'crash', cause: `${crash} (0x${status.toString(16).toUpperCase()})` };
}

/** Kills a program and the processes that it started. */
function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (process.platform === 'win32') {
    // Once the program has ended, its id may belong to another process.
    if (child.exitCode !== null || child.signalCode !== null) return;
    const args = ['/PID', String(child.pid), '/T', '/F'];
    spawnSync('taskkill', args, { stdio: 'ignore', windowsHide: true });
  } else {
    // This fails if the process group is already empty.
    ignoreErrors(() => process.kill(-child.pid!, 'SIGKILL'));
  }
  child.kill('SIGKILL');
}

/**
 * Collects the last MiB of a stream's first `limit` bytes. Cutting at an exact byte makes the report
 * of a flood the same each time.
 */
class OutputTail {
  #chunks: Buffer[] = [];
  #heldBytes = 0;
  #totalBytes = 0;

  constructor(private readonly limit: number) {}

  get isOverLimit(): boolean {
    return this.#totalBytes > this.limit;
  }

  get text(): string {
    return Buffer.concat(this.#chunks).subarray(-MIB).toString();
  }

  add(chunk: Buffer): void {
    const allowed = chunk.subarray(0, Math.max(0, this.limit - this.#totalBytes));
    this.#totalBytes += chunk.length;
    this.#chunks.push(allowed);
    this.#heldBytes += allowed.length;
    if (this.#heldBytes <= 2 * MIB) return;
    this.#chunks = [Buffer.concat(this.#chunks).subarray(-MIB)];
    this.#heldBytes = MIB;
  }
}

function runProcess(
  command: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  input: string,
  timeoutMs: number,
): Promise<Run> {
  return new Promise((resolve, reject) => {
    // A detached process leads its own process group, which one signal can kill. Windows has none.
    const detached = process.platform !== 'win32';
    const child = spawn(command, args, { env, detached, windowsHide: true });
    const output = {
      stdout: new OutputTail(FLOOD_BYTES.stdout),
      stderr: new OutputTail(FLOOD_BYTES.stderr),
    };
    let ending: Ending | undefined;

    const kill = (): void => killTree(child);
    const stop = (reason: Ending): void => {
      ending ??= reason;
      kill();
    };
    const stopReading = (): void => {
      child.stdout.destroy();
      child.stderr.destroy();
    };
    let timer = setTimeout(stop, timeoutMs, { kind: 'hang' });
    // It goes first because another exit listener may kill this process at once.
    process.prependListener('exit', kill);

    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].on('data', (chunk: Buffer) => {
        output[stream].add(chunk);
        if (!output[stream].isOverLimit) return;
        // This replaces an exit that was seen first, so that the verdict does not depend on timing.
        ending = { kind: 'flood', stream };
        kill();
        stopReading();
      });
    }
    child.on('error', reject);
    child.on('exit', (status, signal) => {
      stop(endingOf(status, signal));
      clearTimeout(timer);
      // Timers run before I/O, so `setImmediate` gives the streams one last read.
      timer = setTimeout(() => setImmediate(stopReading), DRAIN_MS);
    });
    child.on('close', () => {
      clearTimeout(timer);
      process.off('exit', kill);
      if (ending) resolve({ ending, stdout: output.stdout.text, stderr: output.stderr.text });
    });
    // A program is free to leave its input unread.
    child.stdin.on('error', () => undefined).end(input);
  });
}

/** Turns AddressSanitizer's leak detection off, unless the user has set that option. */
function withoutLeakDetection(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const own = env['ASAN_OPTIONS'];
  if (own?.includes('detect_leaks=')) return env;
  return { ...env, ASAN_OPTIONS: own ? `detect_leaks=0:${own}` : 'detect_leaks=0' };
}

/** Whether AddressSanitizer would look for leaks. The last value in the user's options decides. */
export function detectsLeaks({ allowsLeaks = false }): boolean {
  const own = /.*detect_leaks=(\w+)/.exec(process.env['ASAN_OPTIONS'] ?? '')?.[1];
  return own === undefined ? !allowsLeaks : !['0', 'no', 'false'].includes(own);
}

/** Runs a command with no shell, and kills the processes that it starts along with it. */
export function programRunner(
  command: string,
  args: readonly string[],
  { allowsLeaks = false } = {},
): RunProgram {
  const env = allowsLeaks ? withoutLeakDetection(process.env) : process.env;
  return (input, timeoutMs) =>
    runProcess(command, args, env, input, timeoutMs).catch((cause: unknown) => {
      const isHere = command === basename(command) && existsSync(command);
      const hint = isHere ? `; for the one in this folder, write ./${command}` : '';
      throw new UsageError(`cannot start ${command}: ${causeOf(cause)}${hint}`, { cause });
    });
}
