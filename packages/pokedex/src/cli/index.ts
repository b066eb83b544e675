import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { CONSOLE_FLAGS } from './flags.js';
import { start } from './start.js';

const DESCRIPTION = `Keep a Pokedex. For a first look: pokedex catch pikachu --file dex.json

With no subcommand, it is a menu of one-letter commands, typed or piped in:

  p  c           print the list, or count what is found
  d  s           show the selected entry's details, or its evolutions
  >  <  j ID     select the next entry, the previous one, or that one
  f SEED F N     find N entries at random, among the ids below F
  a  r  e        add an entry, remove the selected one, add an evolution
  q              quit`;

void runExecutable({
  name: 'pokedex',
  version,
  description: DESCRIPTION,
  flags: CONSOLE_FLAGS,
  commands: {
    catch: {
      summary: 'mark species as found',
      load: async () => (await import('./commands/mark.js')).catchCommand,
    },
    release: {
      summary: 'mark species as not found',
      load: async () => (await import('./commands/mark.js')).release,
    },
    tick: {
      summary: 'mark what a spreadsheet has ticked',
      load: async () => (await import('./commands/tick.js')).tick,
    },
    list: {
      summary: 'list species, by generation, type, name or whether found',
      load: async () => (await import('./commands/list.js')).list,
    },
    show: {
      summary: 'show one species, and its evolution tree',
      load: async () => (await import('./commands/show.js')).show,
    },
    progress: {
      summary: 'count what is found, for each generation',
      load: async () => (await import('./commands/progress.js')).progress,
    },
    export: {
      summary: 'print the Pokedex as CSV',
      load: async () => (await import('./commands/export.js')).exportCommand,
    },
    autotest: {
      summary: 'test your own solution to the assignment',
      load: async () => (await import('./autotest/index.js')).autotest,
    },
  },
  start,
});
