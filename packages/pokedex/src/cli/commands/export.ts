import { existsSync } from 'node:fs';
import { print, writeOutput, type Command } from '@linkworks/engine-kit/cli';
import { formatCsv } from '../../import/index.js';
import { READ_FLAGS, readCollection } from './collection.js';

export const exportCommand: Command = {
  description: `Gives every species as CSV, for a spreadsheet. Both tick and --import read it
back. With no save, it gives the National Dex as a blank checklist.`,
  flags: {
    output: { value: 'FILE', help: 'write FILE, instead of standard output' },
    ...READ_FLAGS,
  },
  async run(context) {
    const path = context.flags.get('output');
    // A mistyped --file must not replace an earlier export with a blank one.
    const consequence = path && existsSync(path) ? `${path} was not replaced` : undefined;
    const csv = formatCsv(readCollection(context, consequence));
    if (path === undefined) await print(csv);
    else writeOutput(context, path, csv);
    return 0;
  },
};
