import { readFileSync } from 'node:fs';
import { parseFlags } from '../src/cli/flags.js';
import { SAVE_FLAGS, Saves } from '../src/cli/saves.js';

/** A run that has started with these arguments. */
export function savesFor(args, knownFlags = SAVE_FLAGS, warn = () => {}) {
  const saves = new Saves({ flags: parseFlags(args, knownFlags), knownFlags, warn });
  saves.start(() => undefined);
  return saves;
}

export const save = (path, game, options?) => savesFor(['--save', path]).save(() => game, options);
export const readSave = (path) => JSON.parse(readFileSync(path, 'utf8'));
