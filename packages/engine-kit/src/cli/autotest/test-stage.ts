import { judge, symptomOf, type Failure } from './judge.js';
import { Random } from './random.js';
import type { RunProgram } from './run-program.js';
import { shrink } from './shrink.js';
import { textOf, type Input, type Stage } from './stage.js';

export interface Settings {
  readonly runs: number;
  readonly seed: number;
  readonly timeoutMs: number;
}

export const DEFAULTS: Settings = { runs: 100, seed: 1, timeoutMs: 5000 };

export interface Verdict {
  readonly stage: Stage;
  readonly settings: Settings;
  /** Fewer than were asked for, if the program had to be stopped. */
  readonly runs: number;
  readonly failed: number;
  /** A few of the failures, shrunk. No two have the same symptom. */
  readonly failures: readonly Failure[];
}

const MAX_SHOWN = 3;
/** Different failures often shrink to the same one, so more are shrunk than are shown. */
const MAX_SHRUNK = 6;
/** The time for shrinking, chosen so that a stage's report comes within a minute. */
const SHRINKING_MS = 35_000;
/** While a hang is shrunk, a run counts as hung at this multiple of the slowest finished run. */
const HANG_FACTOR = 4;
const MIN_HANG_MS = 500;

const byLength = (a: Failure, b: Failure): number => a.input.length - b.input.length;
const isHang = ({ fault }: Failure): boolean => fault.kind === 'hang';

/** Runs a program on a stage's seeded inputs, and shrinks those on which it fails. */
export async function testStage(
  stage: Stage,
  runProgram: RunProgram,
  settings: Settings,
  onProgress: (doing: string) => void = () => undefined,
): Promise<Verdict> {
  let slowestMs = 0;

  async function failureOn(input: Input, timeoutMs: number): Promise<Failure | undefined> {
    const start = performance.now();
    const run = await runProgram(textOf(input), timeoutMs);
    if (run.ending.kind !== 'hang') slowestMs = Math.max(slowestMs, performance.now() - start);
    return judge(stage, input, run);
  }

  async function shrinkSome(found: Failure[]): Promise<Failure[]> {
    // A hang takes the full timeout twice: when it is found, and to confirm the shrunk input.
    const waitingMs = found.some(isHang) ? 2 * settings.timeoutMs : 0;
    const deadline = performance.now() + SHRINKING_MS - waitingMs;
    // Wrong output goes last, so that a crash or a hang is always among the failures shown.
    const rank = ({ fault }: Failure): number => Number(fault.kind === 'wrong-output');
    found.sort((a, b) => rank(a) - rank(b) || byLength(a, b));

    const shown = new Map<string, Failure>();
    for (const failure of found.slice(0, MAX_SHRUNK)) {
      if (shown.size === MAX_SHOWN) break;
      if (shown.has(symptomOf(failure))) continue;
      const shrunk = await shrinkOne(failure, deadline);
      if (!shown.has(symptomOf(shrunk))) shown.set(symptomOf(shrunk), shrunk);
    }
    return [...shown.values()].sort(byLength);
  }

  async function shrinkOne(failure: Failure, deadline: number): Promise<Failure> {
    const { timeoutMs } = settings;
    const hangMs = Math.max(MIN_HANG_MS, HANG_FACTOR * slowestMs);
    const trialMs = isHang(failure) ? Math.min(timeoutMs, hangMs) : timeoutMs;
    const leftMs = (): number => deadline - performance.now();
    const shrunk = await shrink(failure, stage, {
      hasTime: () => leftMs() > hangMs,
      failureOn: (input) => {
        onProgress(`shrinking a failure to ${input.length} lines`);
        return failureOn(input, Math.min(trialMs, leftMs()));
      },
    });
    if (shrunk === failure || !isHang(shrunk)) return shrunk;
    const confirmed = await failureOn(shrunk.input, timeoutMs);
    return confirmed && isHang(confirmed) ? confirmed : failure;
  }

  const random = new Random(settings.seed);
  const shortest = new Map<string, Failure>();
  let [runs, failed] = [0, 0];
  while (runs < settings.runs) {
    onProgress(`input ${++runs} of ${settings.runs}`);
    const failure = await failureOn(stage.generate(random, runs), settings.timeoutMs);
    if (!failure) continue;
    failed++;
    const earlier = shortest.get(symptomOf(failure));
    if (!earlier || byLength(failure, earlier) < 0) shortest.set(symptomOf(failure), failure);
    // Stop here, as each further hang or flood could take the whole timeout.
    if (['hang', 'flood'].includes(failure.run.ending.kind)) break;
  }
  const failures = await shrinkSome([...shortest.values()]);
  return { stage, settings, runs, failed, failures };
}
