import { expect } from 'vitest';
import { DIRECTIONS, Game, LevelBuilder } from '../src/index.js';

const HEADINGS = { U: 'up', D: 'down', L: 'left', R: 'right' };
export const KEYS = { w: 'up', a: 'left', s: 'down', d: 'right' };

export const at = (row, col, floor = 0) => ({ floor, row, col });

/**
 * A level from pictures, one for each floor, with `/` between rows. `P` is Pacman, and `U`, `D`, `L`
 * or `R` a ghost with that heading, all on bare floor. The rest are a level's own symbols.
 */
export function sketch(...pictures) {
  const level = { floors: [], pacman: at(0, 0), ghosts: [] };
  level.floors = pictures.map((picture, floor) =>
    picture.split('/').map((text, row) =>
      text.replace(/[PUDLR]/g, (letter, col) => {
        if (letter === 'P') level.pacman = at(row, col, floor);
        else level.ghosts.push({ ...at(row, col, floor), heading: HEADINGS[letter] });
        return ' ';
      }),
    ),
  );
  return level;
}

export const gameOf = (...pictures) => new Game(sketch(...pictures));

/** Plays `wasd` keys, and returns the game. */
export function play(game, keys) {
  for (const key of keys) game.move(KEYS[key]);
  return game;
}

/** The game in the notation of `sketch`, with ` | ` between floors. Pacman hides a ghost. */
export function pictureOf(game) {
  const floors = game.snapshot().floors.map((rows) => rows.map((text) => [...text]));
  for (const { floor, row, col, heading } of game.ghosts()) {
    floors[floor][row][col] = heading[0].toUpperCase();
  }
  floors[game.pacman.floor][game.pacman.row][game.pacman.col] = 'P';
  return floors.map((rows) => rows.map((row) => row.join('')).join('/')).join(' | ');
}

/** A game that starts with power, as if a power-up had just been collected. */
export function powered(level, power = 10) {
  return Game.fromSnapshot({ ...new Game(level).snapshot(), power, score: 50 });
}

export function eventsOf(game, direction, options) {
  let heard = [];
  const stop = game.subscribe((events) => (heard = events));
  game.move(direction, options);
  stop();
  return heard;
}

export function refusal(code, message = '') {
  const text =
    message instanceof RegExp ? expect.stringMatching(message) : expect.stringContaining(message);
  return expect.objectContaining({ name: 'PacmanError', code, message: text });
}

/** A small level with some of everything. Anything may start on anything. */
export function randomLevel(random, { side = 6, floors = 3, ghosts = 4, fillDots = true } = {}) {
  const [rows, cols] = [random.between(1, side), random.between(1, side)];
  const builder = new LevelBuilder({ rows, cols });
  const spot = () => [random.below(rows), random.below(cols)];
  const tryTo = (method) => {
    const place = spot();
    try {
      builder[method](...place, ...(method === 'wall' ? place : []));
    } catch (error) {
      if (error.code !== 'ON_STAIRCASE') throw error;
    }
  };
  builder.pacman(...spot());
  for (let left = random.between(1, floors); left > 0; left--) {
    for (let n = random.below(rows * cols + 1); n > 0; n--) {
      tryTo(random.pick(['wall', 'wall', 'wall', 'dot', 'dot', 'apple', 'banana', 'powerUp']));
    }
    for (let n = random.below(ghosts + 1); n > 0; n--) {
      builder.ghost(...spot(), random.pick(DIRECTIONS));
    }
    if (left > 1) tryTo('staircase');
  }
  return builder.build({ fillDots });
}
