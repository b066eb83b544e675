import { print, type Command } from '@linkworks/engine-kit/cli';
import { formatCsv } from '../../import/index.js';
import { READ_FLAGS, readCollection } from './collection.js';

export const exportCommand: Command = {
  description: `Prints every species as CSV, for a spreadsheet. Both tick and --import read it
back. With no save, it gives the National Dex as a blank checklist.`,
  flags: READ_FLAGS,
  async run(context) {
    await print(formatCsv(readCollection(context)));
    return 0;
  },
};
