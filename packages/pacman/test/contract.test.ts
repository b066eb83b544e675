import { describeConsoleContract, describeEngineContract } from '@linkworks/tooling/testing';
import { DIRECTIONS, Game } from '../src/index.js';
import { createConsole, runConsole } from '../src/text/index.js';
import { at, randomLevel } from './helpers.js';

const nameOf = ({ floor, row, col }) => `${floor} ${row} ${col}`;

describeEngineContract({
  errorName: 'PacmanError',
  create: (random) => new Game(randomLevel(random, { side: 5, floors: 2, ghosts: 2 })),
  fromSnapshot: (snapshot) => Game.fromSnapshot(snapshot),
  act(game, random) {
    const ghosts = random.chance(0.3) ? { [random.below(3)]: random.pick(DIRECTIONS) } : undefined;
    return game.move(random.pick(DIRECTIONS), { ghosts });
  },
  view(game) {
    const { status, score, power, dotsLeft, pacman, rows, cols } = game;
    const tiles = {};
    for (let n = 0; n < game.floors * rows * cols; n++) {
      const place = at(Math.floor(n / cols) % rows, n % cols, Math.floor(n / cols / rows));
      tiles[nameOf(place)] = game.tileAt(place);
    }
    return { status, score, power, dotsLeft, pacman, tiles, ghosts: game.ghosts() };
  },
  apply(view, event) {
    const ghost = view.ghosts.find(({ id }) => id === event.id);
    view.score += event.points ?? 0;
    switch (event.type) {
      case 'pacman-moved':
      case 'pacman-climbed':
        return (view.pacman = event.to);
      case 'tile-cleared':
        view.dotsLeft -= Number(event.tile === 'dot');
        return (view.tiles[nameOf(event.position)] = 'empty');
      case 'power-changed':
        return (view.power = event.power);
      case 'ghost-moved':
      case 'ghost-climbed':
        return Object.assign(ghost, event.to);
      case 'ghost-turned':
        return (ghost.heading = event.heading);
      case 'ghost-eaten':
        return view.ghosts.splice(view.ghosts.indexOf(ghost), 1);
      case 'game-won':
      case 'game-lost':
        return (view.status = event.type.slice('game-'.length));
    }
  },
});

describeConsoleContract({
  errorName: 'PacmanError',
  createConsole,
  runConsole,
  script(random) {
    const spot = () => `${random.between(-1, 8)} ${random.between(0, 10)}`;
    const build = () =>
      random.pick([
        `W ${spot()} ${spot()}`,
        `${random.pick('ABPF')} ${spot()}`,
        `G ${spot()} ${random.pick('udlré')}`,
        random.chance(0.1) ? 'A one 2' : '😀',
      ]);
    const keys = Array.from({ length: 12 }, () => random.pick([...'wasdwasdp😀']));
    return ['3 4', ...Array.from({ length: 10 }, build), 'S', ...keys, ''].join('\n');
  },
});
