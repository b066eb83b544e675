import { UsageError } from '../failure.js';
import type { FlagValues, Flags } from '../flags.js';
import type { Stage } from './stage.js';
import { DEFAULTS, type Settings } from './test-stage.js';

export const FLAGS: Flags = {
  stage: { value: 'N', help: 'test this stage alone' },
  runs: { value: 'N', help: `inputs for each stage (${DEFAULTS.runs})` },
  seed: { value: 'N', help: `another seed gives other inputs (${DEFAULTS.seed})` },
  timeout: { value: 'SECONDS', help: `how long one run may take (${DEFAULTS.timeoutMs / 1000})` },
  keep: { value: 'DIR', help: 'write each failure in DIR, as an .in and an .out file' },
  'keep-going': { help: 'run every stage, even after one fails' },
  json: { help: 'print the verdict as JSON, and nothing else' },
};

const WHOLE = { name: 'a whole number', pattern: /^\d+$/ };
const DECIMAL = { name: 'a number', pattern: /^\d*\.?\d+$/ };

export function readSettings(flags: FlagValues): Settings {
  function read(flag: string, format: typeof WHOLE, min: number, max: number): number | undefined {
    return flags.parse(flag, `${format.name} from ${min} to ${max}`, (text) => {
      const value = Number(text);
      return format.pattern.test(text) && value >= min && value <= max ? value : undefined;
    });
  }
  const seconds = read('timeout', DECIMAL, 0.001, 3600);
  return {
    runs: read('runs', WHOLE, 1, 1_000_000) ?? DEFAULTS.runs,
    seed: read('seed', WHOLE, 0, 2 ** 32 - 1) ?? DEFAULTS.seed,
    timeoutMs: seconds === undefined ? DEFAULTS.timeoutMs : Math.round(seconds * 1000),
  };
}

export function chooseStages(flags: FlagValues, stages: readonly Stage[]): readonly Stage[] {
  const names = stages.map(({ name }) => name).join(', ');
  const chosen = flags.parse('stage', `one of ${names}`, (text) => {
    // The course writes stage 1 as 01, and stage 1.2 as 01_02.
    const wanted = text.replaceAll('_', '.').replace(/\b0+(?=\d)/g, '');
    const parts = stages.filter(({ name }) => name === wanted || name.startsWith(`${wanted}.`));
    return parts.length > 0 ? parts : undefined;
  });
  return chosen ?? stages;
}

const isSource = (path: string): boolean => /\.c$/i.test(path);

export function readProgram(operands: readonly string[]): { program: string; args: string[] } {
  const [program, ...args] = operands;
  if (!program) throw new UsageError('name the program to test, as in: -- ./program');
  if (!isSource(program)) return { program, args };
  // The user may paste the command, so it has no name that a shell would need quoted.
  const sources = operands.filter(isSource);
  const files = sources.every((path) => /^[\w./][\w./-]*$/.test(path)) ? sources.join(' ') : '*.c';
  throw new UsageError(
    `${program} is source code. Compile it first, with any other .c files that it needs, ` +
      `as in "gcc -o program ${files}", and then test ./program`,
  );
}
