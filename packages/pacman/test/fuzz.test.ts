import { Random, fuzzBytes, fuzzJson, fuzzText } from '@linkworks/tooling/testing';
import { expect } from 'vitest';
import { DIRECTIONS, Game } from '../src/index.js';
import { formatLayout, parseLayout, runConsole } from '../src/text/index.js';
import { randomLevel } from './helpers.js';

const errorName = 'PacmanError';
const LAYOUTS = ['%%%%%%\n%P.o1%\n  G.  \n%%%%%%\n', '..P\r\n.%.\r\n\r\n2.o'];

/** A refusal here is a fault, so it must not pass for one of the input. */
function expectToSurviveSaving(snapshot) {
  const load = () => Game.fromSnapshot(JSON.parse(JSON.stringify(snapshot)));
  expect(load).not.toThrow();
  expect(load().snapshot()).toStrictEqual(snapshot);
}

fuzzText('the console', {
  samples: [
    '3 4\nW 0 0 0 9\nA 2 2\nB 5 5\nP 3 5\nG 3 7 l\nF 4 4\nG 1 1 d\nS\nddpsaawws\n',
    '0 0 W 0 0 0 0 G 0 1 u G 0 0 r F 1 0 F 2 0 A 3 0 S sssswwdd',
  ],
  runs: 300,
  run(script) {
    const { stdout, stderr, status, snapshot } = runConsole(script);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    expect(status).toBe(/Expected|Off the map/.test(stderr.replace(/.*Dropped.*/g, '')) ? 1 : 0);
    if (snapshot) expectToSurviveSaving(snapshot);
  },
});

function readLayout(input) {
  const level = parseLayout(input);
  expect(() => formatLayout(level)).not.toThrow();
  expect(parseLayout(formatLayout(level))).toStrictEqual(level);
}

fuzzText('layout text', { samples: LAYOUTS, errorName, run: readLayout });
fuzzBytes('layout bytes', {
  samples: LAYOUTS.flatMap((text) => [Buffer.from(text), Buffer.from(text, 'utf16le')]),
  errorName,
  run: readLayout,
});

fuzzJson('snapshots', {
  samples: Array.from({ length: 8 }, (_, seed) => {
    const random = new Random(seed);
    const game = new Game(randomLevel(random, { side: 4, floors: 2, ghosts: 2 }));
    for (let turn = 0; turn < seed && game.status === 'playing'; turn++) {
      game.move(random.pick(DIRECTIONS));
    }
    return game.snapshot();
  }),
  errorName,
  run(snapshot) {
    const game = Game.fromSnapshot(snapshot);
    for (const direction of DIRECTIONS) {
      if (game.status === 'playing') game.move(direction);
      expectToSurviveSaving(game.snapshot());
    }
  },
});
