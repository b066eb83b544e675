import { describeConsoleContract, describeEngineContract } from '@linkworks/tooling/testing';
import { Pokedex } from '../src/index.js';
import { createConsole, runConsole } from '../src/text/index.js';
import { randomCall, randomPokedex, randomScript } from './random-play.js';

describeEngineContract({
  errorName: 'PokedexError',
  create: randomPokedex,
  fromSnapshot: (snapshot) => Pokedex.fromSnapshot(snapshot),
  act(dex, random) {
    const [method, ...args] = randomCall(random);
    return dex[method](...args);
  },
  view: (dex) => ({ entries: [...dex], currentId: dex.current?.id ?? null }),
  apply(view, event) {
    const entry = view.entries.find(({ id }) => id === (event.entry ?? event).id);
    const effects = {
      'entry-added': () => view.entries.push(event.entry),
      'entry-removed': () => view.entries.splice(view.entries.indexOf(entry), 1),
      'entry-marked': () => (entry.found = event.found),
      'selection-moved': () => (view.currentId = event.id),
      'evolution-added': () => entry.evolvesTo.push(event.evolutionId),
      'evolution-removed': () =>
        entry.evolvesTo.splice(entry.evolvesTo.indexOf(event.evolutionId), 1),
    };
    effects[event.type]();
  },
});

describeConsoleContract({
  errorName: 'PokedexError',
  createConsole,
  runConsole,
  script: randomScript,
});
