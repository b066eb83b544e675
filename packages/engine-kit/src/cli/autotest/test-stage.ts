import { judge, symptomOf, type Failure } from './judge.js';
import { shrink } from './shrink.js';
import { Random, textOf, type Input, type Stage } from './stage.js';
import type { Subject } from './subject.js';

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
  /** Shrunk, and each with another symptom. */
  readonly failures: readonly Failure[];
}

const MOST_SHOWN = 3;
/** Several symptoms often shrink to one, so more are shrunk than are shown. */
const MOST_SHRUNK = 6;
/** Leaves room for the report to come within a minute. */
const SHRINKING_MS = 35_000;
/** To shrink a hang, a run is given this many times the slowest that finished, not the timeout. */
const SLOWDOWN = 4;
const QUICKEST_HANG_MS = 500;

/** Tests a program on one stage. */
class StageTest {
  #slowestMs = 0;

  constructor(
    private readonly stage: Stage,
    private readonly subject: Subject,
    private readonly settings: Settings,
    private readonly onProgress: (doing: string) => void,
  ) {}

  async run(): Promise<Verdict> {
    const { stage, settings } = this;
    const random = new Random(settings.seed);
    const shortest = new Map<string, Failure>();
    let [runs, failed] = [0, 0];
    while (runs < settings.runs) {
      this.onProgress(`input ${++runs} of ${settings.runs}`);
      const failure = await this.#failureOn(stage.generate(random, runs), settings.timeoutMs);
      if (!failure) continue;
      failed++;
      const rival = shortest.get(symptomOf(failure));
      if (!rival || byLength(failure, rival) < 0) shortest.set(symptomOf(failure), failure);
      // Each further one could cost the whole timeout.
      if (failure.fault.kind === 'hang' || failure.fault.kind === 'flood') break;
    }
    return { stage, settings, runs, failed, failures: await this.#explain([...shortest.values()]) };
  }

  async #failureOn(input: Input, timeoutMs: number): Promise<Failure | undefined> {
    const start = performance.now();
    const run = await this.subject(textOf(input), timeoutMs);
    if (run.ending.kind !== 'hang') {
      this.#slowestMs = Math.max(this.#slowestMs, performance.now() - start);
    }
    return judge(this.stage, input, run);
  }

  async #explain(found: Failure[]): Promise<Failure[]> {
    // A hang is waited out twice: when it is found, and when it has been shrunk.
    const waitingMs = found.some(isHang) ? 2 * this.settings.timeoutMs : 0;
    const deadline = performance.now() + SHRINKING_MS - waitingMs;
    // A run that did not end well comes first, so that wrong output cannot crowd it out.
    const rank = ({ fault }: Failure): number => Number(fault.kind === 'difference');
    found.sort((a, b) => rank(a) - rank(b) || byLength(a, b));

    const shown = new Map<string, Failure>();
    for (const failure of found.slice(0, MOST_SHRUNK)) {
      if (shown.size === MOST_SHOWN) break;
      if (shown.has(symptomOf(failure))) continue;
      const shrunk = await this.#shrink(failure, deadline);
      if (!shown.has(symptomOf(shrunk))) shown.set(symptomOf(shrunk), shrunk);
    }
    return [...shown.values()].sort(byLength);
  }

  async #shrink(failure: Failure, deadline: number): Promise<Failure> {
    const { timeoutMs } = this.settings;
    const hangMs = Math.max(QUICKEST_HANG_MS, SLOWDOWN * this.#slowestMs);
    const trialMs = isHang(failure) ? Math.min(timeoutMs, hangMs) : timeoutMs;
    const leftMs = (): number => deadline - performance.now();
    const shrunk = await shrink(failure, {
      isValid: (input) => this.stage.isValid(input),
      hasTime: () => leftMs() > hangMs,
      failureOn: (input) => {
        this.onProgress(`shrinking a failure to ${input.length} lines`);
        return this.#failureOn(input, Math.min(trialMs, leftMs()));
      },
    });
    if (shrunk === failure || !isHang(shrunk)) return shrunk;
    const confirmed = await this.#failureOn(shrunk.input, timeoutMs);
    return confirmed && isHang(confirmed) ? confirmed : failure;
  }
}

const byLength = (a: Failure, b: Failure): number => a.input.length - b.input.length;
const isHang = ({ fault }: Failure): boolean => fault.kind === 'hang';

/** Runs a program on a stage's seeded inputs, and shrinks those on which it fails. */
export function testStage(
  stage: Stage,
  subject: Subject,
  settings: Settings = DEFAULTS,
  onProgress: (doing: string) => void = () => undefined,
): Promise<Verdict> {
  return new StageTest(stage, subject, settings, onProgress).run();
}
