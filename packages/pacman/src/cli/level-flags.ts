import { readImportFile, type FlagValues } from '@linkworks/engine-kit/cli';
import { MAZE_NAMES, maze } from '../mazes.js';
import type { Level } from '../rules/level.js';
import { parseLayout } from '../text/parse-layout.js';

export const LEVEL_FLAGS = {
  maze: {
    value: 'NAME',
    help: `play a ready-made maze: ${MAZE_NAMES.join(', ')}`,
    conflicts: ['layout', 'load'],
  },
  layout: { value: 'FILE', help: 'play the .lay file FILE', conflicts: ['load'] },
};

export function chooseLevel(flags: FlagValues): Level | undefined {
  const path = flags.get('layout');
  if (path !== undefined) return readImportFile(path, parseLayout);
  const name = flags.choice('maze', MAZE_NAMES);
  return name && maze(name);
}
