import { describe, expect, test } from 'vitest';
import { Game, LevelBuilder, MAZE_NAMES, maze } from '../src/index.js';
import { at, refusal, sketch } from './helpers.js';

const small = () => new LevelBuilder({ rows: 3, cols: 4 });
const bare = (builder) =>
  builder
    .build({ fillDots: false })
    .floors.map((rows) => rows.join('/'))
    .join(' | ');

describe('LevelBuilder', () => {
  test('a floor is 8 rows by 10 columns by default, with Pacman at the top left', () => {
    expect(new LevelBuilder().build()).toEqual({
      floors: [Array(8).fill('..........')],
      pacman: at(0, 0),
      ghosts: [],
    });
  });

  test('a wall covers both its ends, and may be one tile', () => {
    expect(bare(small().wall(0, 1, 0, 2).wall(1, 3, 2, 3).wall(2, 0, 2, 0))).toBe(' %% /   %/%  %');
  });

  test('a diagonal wall is refused, even off the map', () => {
    expect(() => small().wall(50, 60, 51, 61)).toThrow(
      refusal('DIAGONAL_WALL', 'got (50, 60) to (51, 61)'),
    );
  });

  test('a wall is clipped to the map, at no cost for its length', () => {
    const far = Number.MAX_SAFE_INTEGER;
    const builder = small().staircase(2, 3).floor(0).wall(1, -far, 1, far).wall(-far, 0, far, 0);
    expect(bare(builder.wall(3, 0, 3, 3).wall(0, -1, 2, -1))).toBe(
      '%   /%%%%/%  < |     /    /   >',
    );
  });

  test('a reversed wall places nothing', () => {
    expect(bare(small().wall(0, 3, 0, 0).wall(2, 0, 0, 0))).toBe('    /    /    ');
  });

  test('a later wall, item or staircase replaces what was there', () => {
    const builder = small().wall(0, 0, 0, 3).apple(0, 0).banana(0, 1).powerUp(0, 2).dot(0, 3);
    builder.apple(1, 0).wall(1, 0, 1, 0).apple(2, 0).staircase(2, 0);
    expect(bare(builder)).toBe('abo./%   /<    |     /    />   ');
  });

  test('walls and items remove neither Pacman nor a ghost, nor the reverse', () => {
    const builder = small().pacman(0, 1).ghost(0, 2, 'up').wall(0, 0, 0, 3).ghost(0, 3, 'left');
    expect(builder.build()).toEqual({
      floors: [['%%%%', '....', '....']],
      pacman: at(0, 1),
      ghosts: [
        { ...at(0, 2), heading: 'up' },
        { ...at(0, 3), heading: 'left' },
      ],
    });
  });

  test('every empty tile of every floor gets a dot, under Pacman and ghosts too', () => {
    const builder = new LevelBuilder({ rows: 1, cols: 3 }).ghost(0, 1, 'up').staircase(0, 2);
    expect(builder.build().floors).toEqual([['..<'], ['..>']]);
    expect(bare(builder)).toBe('  < |   >');
  });

  test('a second ghost on a tile replaces the first', () => {
    expect(small().ghost(1, 1, 'up').ghost(1, 1, 'down').build().ghosts).toEqual([
      { ...at(1, 1), heading: 'down' },
    ]);
  });

  test('after a staircase, calls build the new floor, until floor() picks another', () => {
    const builder = small().pacman(2, 2).staircase(0, 0).apple(0, 1).ghost(0, 0, 'up');
    builder.staircase(1, 1).floor(0).banana(0, 1);
    expect(bare(builder)).toBe('<b  /    /     | >a  / <  /     |     / >  /    ');
    expect(builder.build()).toMatchObject({ pacman: at(2, 2), ghosts: [at(0, 0, 1)] });
    expect(builder.floor(2).pacman(0, 0).build().pacman).toEqual(at(0, 0, 2));
  });

  test('a wall skips a staircase', () => {
    expect(bare(small().staircase(0, 1).wall(0, 0, 0, 3))).toContain('| %>%%/');
  });

  test.each(['dot', 'apple', 'banana', 'powerUp', 'staircase', 'clear'])(
    '%s is refused on a staircase',
    (method) => {
      const builder = small().staircase(1, 2);
      expect(() => builder[method](1, 2)).toThrow(
        refusal('ON_STAIRCASE', 'row 1, column 2 of floor 1'),
      );
      expect(builder.build()).toEqual(small().staircase(1, 2).build());
    },
  );

  test.each(['pacman', 'dot', 'apple', 'banana', 'powerUp', 'ghost', 'staircase', 'clear'])(
    '%s is refused off the map',
    (method) => {
      expect(() => small()[method](0, 4, 'up')).toThrow(refusal('OFF_MAP', 'got 4'));
    },
  );

  test('only a floor that exists can be built, and only the top one can take a staircase', () => {
    expect(() => small().floor(1)).toThrow(refusal('OFF_MAP', 'floor must be from 0 to 0'));
    expect(() => small().staircase(0, 0).floor(0).staircase(1, 1)).toThrow(
      refusal('INVALID_LEVEL', 'Floor 0 has its up staircase already; only floor 1'),
    );
  });

  test('clear removes an item and a ghost, and from a staircase only the ghost', () => {
    const builder = small().apple(0, 1).ghost(0, 1, 'up').clear(0, 1);
    builder.staircase(0, 0).ghost(0, 0, 'up').clear(0, 0);
    expect(builder.build()).toEqual(small().staircase(0, 0).build());
  });

  test('from() copies a level, and fills in no dots unless asked', () => {
    const level = sketch('a<R/% .', 'L>o/bP ');
    expect(LevelBuilder.from(level).build()).toEqual(level);
    const filled = LevelBuilder.from(level).clear(0, 0).build({ fillDots: true });
    expect([filled.floors[0], level.floors[0][0]]).toEqual([['.<.', '%..'], 'a< ']);
  });

  test.each([
    ['size must be', () => new LevelBuilder(null)],
    ['size.rows must be', () => new LevelBuilder({ rows: 0, cols: 1 })],
    ['size.cols must be', () => new LevelBuilder({ rows: 1 })],
    ['row must be', () => small().dot('1', 1)],
    ['col must be', () => small().dot(1, NaN)],
    ['col2 must be', () => small().wall(0, 0, 0, Infinity)],
    ['heading must be', () => small().ghost(0, 0, 'u')],
    ['index must be', () => small().floor()],
    ['options must be', () => small().build(true)],
    ['options.fillDots must be', () => small().build({ fillDots: 1 })],
  ])('refuses a wrong type: %s', (cause, misuse) => {
    expect(misuse).toThrow(refusal('INVALID_ARGUMENT', cause));
  });
});

describe('a level written by hand', () => {
  const withFloors = (...floors) => ({ floors, pacman: at(0, 0), ghosts: [] });
  const withGhosts = (...ghosts) => ({ ...sketch('P../...'), ghosts });
  const ghost = { ...at(1, 2), heading: 'up' };

  test.each([
    ['floors must have at least one floor', withFloors()],
    ['floors[0] must have at least one row', withFloors([])],
    ['floors[0][0] must have at least one tile', withFloors([''])],
    ['floors[0][1] must have 2 tiles like the first row, got 3', withFloors(['..', '...'])],
    ['floors[1] must have 1 rows like the first floor, got 2', withFloors(['<'], ['>', '.'])],
    ['floors[0][0] has "P" in column 1, but a tile is one of', withFloors(['.P'])],
    ['floors[0][0] has "\\u001b" in column 0', withFloors(['\u001b'])],
    ['floors[0] has a down staircase ">", but no floor is below', withFloors(['.>'])],
    ['floors[1] has an up staircase "<", but no floor is above', withFloors(['<.'], ['><'])],
    ['floors[0] must have an up staircase', withFloors(['..'], ['..'])],
    ['floors[1] must have a down staircase ">" over the "<" at row 0', withFloors(['<.'], ['.>'])],
    ['floors[0] has more than one "<"', withFloors(['<<'], ['>>'])],
    ['floors[1] has more than one ">"', withFloors(['<.'], ['>>'])],
    ['pacman.col must be from 0 to 1, got 2', { ...sketch('..'), pacman: at(0, 2) }],
    ['ghosts[0].floor must be from 0 to 0, got 1', withGhosts({ ...ghost, floor: 1 })],
    ['ghosts[1] shares row 1, column 2 of floor 0 with ghosts[0]', withGhosts(ghost, ghost)],
  ])('is refused with the cause: %s', (cause, level) => {
    expect(() => new Game(level)).toThrow(refusal('INVALID_LEVEL', `Invalid level: ${cause}`));
  });

  test.each([
    ['level must be', undefined],
    ['level.floors must be', { ghosts: [] }],
    ['level.floors[0] must be an array, got "P."', withFloors('P.')],
    ['level.floors[0][0] must be a string', withFloors(Array(1))],
    ['level.ghosts must be', { floors: [['.']] }],
    ['level.ghosts[0] must be', withGhosts(null)],
    ['level.ghosts[0].heading must be', withGhosts(at(0, 0))],
    ['level.pacman must be', { floors: [['.']], ghosts: [] }],
  ])('is refused for a wrong type: %s', (cause, level) => {
    expect(() => new Game(level)).toThrow(refusal('INVALID_ARGUMENT', cause));
  });

  test.each([
    ['1,024 rows', withFloors(Array(1025).fill('.'))],
    ['1,024 columns', withFloors(['.'.repeat(1025)])],
    ['64 floors', withFloors(...Array(65).fill(['.']))],
    ['4,194,304 tiles', withFloors(...Array(5).fill(Array(1024).fill('.'.repeat(820))))],
    ['65,536 ghosts', { ...sketch('.'), ghosts: Array(65_537) }],
  ])('is refused over the limit of %s', (limit, level) => {
    expect(() => new Game(level)).toThrow(refusal('LIMIT_EXCEEDED', `over the limit of ${limit}`));
  });
});

describe("the builder's limits", () => {
  function stack(builder, floors) {
    for (let floor = 1; floor < floors; floor++) builder.staircase(0, floor % 2);
    return builder;
  }
  const overLimit = (limit) => refusal('LIMIT_EXCEEDED', new RegExp(`^The level has .* ${limit}$`));

  test('1,024 rows and columns', () => {
    expect(new Game(new LevelBuilder({ rows: 1024, cols: 1 }).build()).rows).toBe(1024);
    expect(new Game(new LevelBuilder({ rows: 1, cols: 1024 }).build()).cols).toBe(1024);
    expect(() => new LevelBuilder({ rows: 1025, cols: 1 })).toThrow(overLimit('1,024 rows'));
    expect(() => new LevelBuilder({ rows: 1, cols: 1e9 })).toThrow(overLimit('1,024 columns'));
  });

  test('64 floors', () => {
    const builder = stack(small(), 64);
    expect(() => builder.staircase(2, 2)).toThrow(overLimit('64 floors'));
    expect(new Game(builder.build()).floors).toBe(64);
  });

  test('4,194,304 tiles', () => {
    const builder = stack(new LevelBuilder({ rows: 1024, cols: 1024 }), 4);
    expect(() => builder.staircase(2, 2)).toThrow(overLimit('4,194,304 tiles'));
  });
});

describe('maze', () => {
  test.each(MAZE_NAMES)('%s is a fresh copy each time, with nobody in a wall', (name) => {
    maze(name).floors[0].fill('');
    const game = new Game(maze(name));
    for (const place of [game.pacman, ...game.ghosts()]) expect(game.tileAt(place)).toBe('empty');
  });

  test('names the choices when it does not know a name', () => {
    expect(() => maze('constructor')).toThrow(refusal('INVALID_ARGUMENT', '"courtyard"'));
  });
});

test.each([0, 1])('the end of a staircase on floor %i cannot be replaced', (floor) => {
  const builder = new LevelBuilder({ rows: 2, cols: 2 }).staircase(1, 1).floor(floor);
  expect(() => builder.dot(1, 1)).toThrow(refusal('ON_STAIRCASE'));
});

test('a builder with 65,536 ghosts lets one be replaced, but takes no more', () => {
  const builder = new LevelBuilder({ rows: 257, cols: 256 });
  for (let n = 0; n < 65_536; n++) builder.ghost(n >> 8, n & 255, 'up');
  builder.ghost(0, 0, 'down');
  expect(() => builder.ghost(256, 0, 'up')).toThrow(
    refusal('LIMIT_EXCEEDED', 'The level has 65537 ghosts'),
  );
});
