import { statSync } from 'node:fs';
import { UsageError } from './failure.js';
import type { FlagValues, Flags } from './flags.js';

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { bigint: true }));
  return first!.dev === second!.dev && first!.ino === second!.ino;
}

/**
 * `--save` replaces its file, as a script expects. This refuses the two slips by which that would
 * lose something: saving over an input, and a person's forgetting `--load`.
 */
export function checkOverwrite(values: FlagValues, flags: Flags, interactive: boolean): void {
  const path = values.get('save');
  if (path === undefined || !statSync(path, { throwIfNoEntry: false })?.size) return;

  for (const [name, value] of values) {
    const isInput = flags[name]?.value === 'FILE' && name !== 'load' && name !== 'save';
    if (isInput && isSameFile(path, value)) {
      throw new UsageError(`--save would replace ${path}, which --${name} reads`);
    }
  }
  if (interactive && !values.has('load')) {
    throw new UsageError(`${path} exists: resume it with --load too, or save to a new file`);
  }
}
