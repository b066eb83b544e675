import { UsageError, type CommandContext, type Command } from '@linkworks/engine-kit/cli';
import type { Pokedex } from '../../rules/pokedex.js';
import type { Entry } from '../../rules/species.js';
import { titleOf } from '../../text/format.js';
import { READ_FLAGS, readCollection } from './collection.js';
import { findEntry } from './find.js';
import { checkboxOf, printLines, typesOf } from './lines.js';

/** Past this depth a stage is indented no further, or the output would grow quadratically. */
const DEEPEST_INDENT = 20;

/** The stages that a family starts from. If it is a cycle, any one of its stages. */
function firstStages(dex: Pokedex, id: number): number[] {
  const earlier = new Set([id]);
  for (const stage of earlier) for (const origin of dex.evolvesFrom(stage)) earlier.add(origin.id);
  const firsts = [...earlier].filter((stage) => dex.evolvesFrom(stage).length === 0);
  return firsts.length > 0 ? firsts : [...earlier].slice(-1);
}

function* familyLines(dex: Pokedex, id: number): Generator<string> {
  const shown = new Set<number>();
  const stack = firstStages(dex, id)
    .map((first) => ({ id: first, depth: 1 }))
    .reverse();
  for (let stage; (stage = stack.pop());) {
    const entry = dex.get(stage.id);
    if (!entry || shown.has(entry.id)) continue;
    shown.add(entry.id);
    yield '  '.repeat(Math.min(stage.depth, DEEPEST_INDENT)) + checkboxOf(entry);
    for (const next of [...entry.evolvesTo].reverse())
      stack.push({ id: next, depth: stage.depth + 1 });
  }
}

function* detailLines(dex: Pokedex, entry: Entry): Generator<string> {
  const measure = (value: number | undefined, unit: string): string =>
    value === undefined ? 'unknown' : `${value} ${unit}`;
  yield titleOf(entry);
  yield `Type: ${typesOf(entry)}`;
  yield `Height: ${measure(entry.height, 'm')}`;
  yield `Weight: ${measure(entry.weight, 'kg')}`;
  yield `Found: ${entry.found ? 'yes' : 'no'}`;
  yield 'Evolutions:';
  yield* familyLines(dex, entry.id);
}

function run(context: CommandContext): Promise<number> {
  if (context.operands.length !== 1)
    throw new UsageError('give one name or number, with quotes around a name that has a space');
  const dex = readCollection(context);
  const entry = findEntry(dex, context.operands[0]!);
  if (typeof entry === 'string') throw new Error(entry);
  return printLines(detailLines(dex, entry));
}

export const show: Command = {
  description: `Prints a species' details and its whole evolution tree, with an x beside each
stage that is found. With no save, it reads the National Dex.`,
  operands: 'NAME|ID',
  flags: READ_FLAGS,
  run,
};
