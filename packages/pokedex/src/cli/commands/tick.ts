import { SAVE_FLAGS, UsageError, attempt, print, readImportFile } from '@linkworks/engine-kit/cli';
import type { CommandContext, Command } from '@linkworks/engine-kit/cli';
import { readChecklist } from '../../import/checklist/parse-checklist.js';
import type { Pokedex } from '../../rules/pokedex.js';
import { titleOf } from '../../text/format.js';
import { START_FLAGS, checklistOptionsOf } from '../flags.js';
import { summarise } from '../warnings.js';
import { changeCollection, countOf, readCollection, type Change } from './collection.js';

const GUESSES_SHOWN = 5;
const MARK_FLAG = { value: 'VALUE', repeatable: true, mayBeBlank: true };

async function run(context: CommandContext): Promise<number> {
  const { flags, operands, warn } = context;
  const [sheet, extra] = operands;
  if (sheet === undefined || extra !== undefined) throw new UsageError('give one sheet');
  const options = checklistOptionsOf(flags);
  const [isDryRun, isSync] = [flags.has('dry-run'), flags.has('sync')];

  const apply = (dex: Pokedex, bytes: Uint8Array): Change => {
    const { marks, warnings, guesses } = attempt(`read ${sheet}`, () =>
      readChecklist(bytes, dex, options),
    );
    const ticked = marks.filter(({ found }) => found);
    const unticked = marks.filter(({ id, found }) => !found && dex.get(id)!.found);

    for (const guess of guesses.slice(0, GUESSES_SHOWN)) warn(`${sheet}: ${guess}`);
    if (guesses.length > GUESSES_SHOWN) warn(`${sheet}: made ${guesses.length} guesses in all`);
    const notes = summarise(warnings).map((line) => `${sheet}: ${line}`);
    if (marks.length === 0 && warnings.length > 0) {
      for (const note of notes) warn(note);
      throw new Error(`every row of ${sheet} was left out, so nothing was changed`);
    }
    if (!isSync && unticked.length > 0) {
      notes.unshift(
        `${sheet} does not tick ${unticked.length} species that you have; --sync would release them`,
      );
    }

    const added = ticked.filter(({ id }) => dex.markFound(id));
    const released = isSync ? unticked.filter(({ id }) => dex.markFound(id, false)) : [];
    const lines = (isDryRun ? added.concat(released) : []).map(
      ({ id, found }) => `Would ${found ? 'catch' : 'release'} ${titleOf(dex.get(id)!)}\n`,
    );
    const summary = `${added.length} new, of ${ticked.length} ticked${isSync ? `; ${released.length} released` : ''}\n`;
    return {
      report: lines.join('') + summary,
      notes,
      backUp: guesses.length + released.length > 0,
    };
  };

  if (!isDryRun) return changeCollection(context, apply, sheet);
  const dex = readCollection(context);
  const bytes = readImportFile(sheet, (all) => all);
  const { report, notes } = apply(dex, bytes);
  for (const note of notes ?? []) warn(note);
  await print(`${report}${countOf(dex)} would be found; nothing was saved\n`);
  return 0;
}

export const tick: Command = {
  description: `Marks as found what a checklist has ticked. SHEET is a plain list, or a CSV, TSV
or JSON file, that names species by number, by name or both. In a list with no
marks, all are caught. If it has to guess, it says so. After a guess or a
release, it keeps a copy of the old save. A new file starts as the National Dex.`,
  operands: 'SHEET',
  flags: {
    sync: { help: 'also release the species that it lists as not caught' },
    'dry-run': { help: 'list what would change, and save nothing' },
    ...SAVE_FLAGS,
    national: START_FLAGS.national,
    encoding: { value: 'NAME', help: 'the sheet is in NAME, such as windows-1252' },
    column: {
      value: 'FIELD=HEADER',
      help: 'read id, name or found from that column, or from none',
      repeatable: true,
    },
    caught: { ...MARK_FLAG, help: 'only these cells mean caught; repeatable' },
    'not-caught': {
      ...MARK_FLAG,
      help: 'only these do not; an empty VALUE is a blank cell',
      conflicts: ['caught'],
    },
  },
  run,
};
