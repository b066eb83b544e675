import { SAVE_FLAGS, UsageError, readImportFile } from '@linkworks/engine-kit/cli';
import type { CommandContext, Command } from '@linkworks/engine-kit/cli';
import { parseChecklist } from '../../import/index.js';
import { START_FLAGS, checklistOptionsOf } from '../flags.js';
import { changeCollection } from './collection.js';

function run(context: CommandContext): Promise<number> {
  const [sheet, extra] = context.operands;
  if (sheet === undefined || extra !== undefined) throw new UsageError('give one sheet');
  const options = checklistOptionsOf(context.flags);

  return changeCollection(
    context,
    (dex) => {
      const { marks, warnings } = readImportFile(sheet, (bytes) =>
        parseChecklist(bytes, dex, options),
      );
      for (const { message } of warnings) context.warn(`${sheet}: ${message}`);
      if (marks.length === 0 && warnings.length > 0)
        throw new Error(`every row of ${sheet} was left out, so nothing was changed`);
      const ticked = marks.filter(({ found }) => found);
      const added = ticked.filter(({ id }) => dex.markFound(id));
      return { report: `${added.length} new, of ${ticked.length} ticked\n` };
    },
    { reads: [sheet] },
  );
}

export const tick: Command = {
  description: `Marks as found what a checklist has ticked, and un-marks nothing. SHEET is a
CSV, TSV or JSON file that names species by number, by name or both. In a bare
list, all are caught. A new file starts as the National Dex.`,
  operands: 'SHEET',
  flags: {
    ...SAVE_FLAGS,
    national: START_FLAGS.national,
    encoding: { value: 'NAME', help: 'the sheet is in NAME, such as windows-1252' },
    column: {
      value: 'FIELD=HEADER',
      help: 'read id, name or found from that column, or from none',
      repeatable: true,
    },
  },
  run,
};
