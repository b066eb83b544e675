import { UsageError, type CommandContext, type Command } from '@linkworks/engine-kit/cli';
import { titleOf } from '../../text/format.js';
import { CHANGE_FLAGS, changeCollection } from './collection.js';
import { findEntry } from './find.js';

function mark(context: CommandContext, found: boolean): Promise<number> {
  if (context.operands.length === 0) throw new UsageError('give a name or a number');
  return changeCollection(context, (dex) => {
    const entries = context.operands.map((operand) => findEntry(dex, operand));
    const problems = entries.filter((entry) => typeof entry === 'string');
    for (const problem of problems) context.warn(problem);
    if (problems.length > 0) throw new Error('nothing was changed');

    const [done, needless] = found ? ['Caught', 'Already caught:'] : ['Released', 'Not caught:'];
    const report = entries
      .filter((entry) => typeof entry !== 'string')
      .map((entry) => `${dex.markFound(entry.id, found) ? done : needless} ${titleOf(entry)}\n`)
      .join('');
    return { report };
  });
}

function markCommand(found: boolean): Command {
  return {
    description: `Marks species as ${found ? 'found' : 'not found'}. Case, accents and punctuation are ignored,
and a form such as "Alolan Vulpix" names its species. A name with a space needs
quotes. If a species is unknown, nothing changes. A new file starts as the
National Dex.`,
    operands: 'NAME|ID...',
    flags: CHANGE_FLAGS,
    run: (context) => mark(context, found),
  };
}

export const catchCommand = markCommand(true);
export const release = markCommand(false);
