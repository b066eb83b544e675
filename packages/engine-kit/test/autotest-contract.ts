import { describe, expect, test } from 'vitest';
import { Random } from '../src/cli/autotest/random.js';
import { formatVerdict } from '../src/cli/autotest/report.js';
import type { RunProgram } from '../src/cli/autotest/run-program.js';
import { textOf, type Input, type Stage } from '../src/cli/autotest/stage.js';
import { DEFAULTS, testStage, type Verdict } from '../src/cli/autotest/test-stage.js';

/** A student's program, as a function from its input to its output. */
type Solution = (input: string) => string;

interface AutotestContract {
  readonly stages: readonly Stage[];
  /** The game's own console. It writes on `stderr` if an input breaks the assignment's assumptions. */
  readonly runConsole: (input: string) => { stdout: string; stderr: string };
  /** Programs that differ from the reference in ways that the assignment allows. */
  readonly sound?: Readonly<Record<string, Solution>>;
  readonly faults: readonly {
    readonly name: string;
    /** The first stage that it should fail. */
    readonly stage: string;
    readonly solution: Solution;
    /** For a fault that no input of 12 lines can show. */
    readonly mostLines?: number;
    /** Whether the fault is in refusing a command, which no later stage may see. */
    readonly isInRefusal?: boolean;
  }[];
}

/** A sample of the inputs that a stage makes. */
export function inputsOf(stage: Stage): Input[] {
  const random = new Random(7);
  return Array.from({ length: 100 }, (_, index) => stage.generate(random, index + 1));
}

/** The verdict on the first stage that a solution fails, with the default settings. */
async function firstFailed(
  stages: readonly Stage[],
  solution: Solution,
  seed = DEFAULTS.seed,
): Promise<Verdict | undefined> {
  const runProgram: RunProgram = (input) =>
    Promise.resolve({ ending: { kind: 'exit', status: 0 }, stdout: solution(input), stderr: '' });
  for (const stage of stages) {
    const verdict = await testStage(stage, runProgram, { ...DEFAULTS, seed });
    if (verdict.failed > 0) return verdict;
  }
  return undefined;
}

/** What `autotest` says of the first stage that a solution fails. */
export async function reportOn(
  stages: readonly Stage[],
  solution: Solution,
  seed?: number,
): Promise<string | undefined> {
  const verdict = await firstFailed(stages, solution, seed);
  return verdict && formatVerdict(verdict);
}

/** What every game's stages must do: pass sound programs, and catch each fault in its own stage. */
export function describeAutotest({ stages, runConsole, sound, faults }: AutotestContract): void {
  const spaced: Solution = (input) =>
    runConsole(input).stdout.replace(/ *\n/g, (end) => (end === '\n' ? ' \t\r\n\n' : '\n'));

  describe('autotest', () => {
    test.each(stages)(
      "stage $name makes inputs that keep the assignment's assumptions",
      (stage) => {
        for (const input of inputsOf(stage)) {
          expect(stage.isValid(input), textOf(input)).toBe(true);
          expect(stage.isValid(input.slice(0, -1)), 'without its terminator').toBe(false);
          expect(runConsole(textOf(input)).stderr).toBe('');
        }
      },
    );

    test.each(Object.entries({ 'other trailing space and blank lines': spaced, ...sound }))(
      'passes a program with %s',
      async (_, solution) => {
        expect(await reportOn(stages, solution)).toBeUndefined();
      },
    );

    test.each(faults)('catches in stage $stage: $name', async (fault) => {
      const verdict = await firstFailed(stages, fault.solution);
      expect(verdict?.stage.name).toBe(fault.stage);
      const { input } = verdict!.failures[0]!;
      expect(verdict!.stage.isValid(input)).toBe(true);
      expect(input.length).toBeLessThanOrEqual(fault.mostLines ?? 12);
      if (!fault.isInRefusal) return;
      const later = stages.slice(stages.indexOf(verdict!.stage) + 1);
      expect(await reportOn(later, fault.solution)).toBeUndefined();
    });
  });
}
