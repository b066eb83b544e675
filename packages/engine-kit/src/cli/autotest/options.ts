import type { FlagValues, Flags } from '../flags.js';
import type { Stage } from './stage.js';
import { DEFAULTS, type Settings } from './test-stage.js';

export const FLAGS: Flags = {
  stage: { value: 'N', help: 'test this stage alone' },
  runs: { value: 'N', help: `inputs for each stage (${DEFAULTS.runs})` },
  seed: { value: 'N', help: `another seed gives other inputs (${DEFAULTS.seed})` },
  timeout: { value: 'SECONDS', help: `how long one run may take (${DEFAULTS.timeoutMs / 1000})` },
  keep: { value: 'DIR', help: 'write each failure in DIR, as an .in and an .out file' },
};

const WHOLE = { name: 'a whole number', pattern: /^\d+$/ };
const DECIMAL = { name: 'a number', pattern: /^\d*\.?\d+$/ };

export function readSettings(flags: FlagValues): Settings {
  function read(flag: string, sort: typeof WHOLE, min: number, max: number): number | undefined {
    return flags.parse(flag, `${sort.name} from ${min} to ${max}`, (text) => {
      const value = Number(text);
      return sort.pattern.test(text) && value >= min && value <= max ? value : undefined;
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
  // The course's own command spells stage 2 as 02.
  const stage = flags.parse('stage', `one of ${names}`, (wanted) =>
    stages.find(({ name }) => wanted === name || wanted === `0${name}`),
  );
  return stage ? [stage] : stages;
}
