import { strictEqual } from 'node:assert';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Game, MAZE_NAMES, maze, type Direction, type Level } from '@linkworks/pacman';
import {
  chasingGhosts,
  createEnv,
  solve,
  type GhostPolicy,
  type Solution,
} from '@linkworks/pacman/ai';
import { parseLayout } from '@linkworks/pacman/text';
import { Random, SHARED, median, type Benchmark, type Contender } from '@linkworks/tooling/bench';
import { classicSizedMaze, field, openLevel } from './levels.js';

const LAYOUTS = join(SHARED, 'data', 'layouts');
const SEARCH_LAYOUTS = join(SHARED, 'data', 'search-layouts');

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const CLONE_PEER = '`structuredClone` of an 11 by 20 array';

function structuredClones(count: number): Contender {
  return () => {
    const tiles = Array.from({ length: 11 }, () => Array.from({ length: 20 }, (_, n) => n % 3));
    return () => {
      let copies = 0;
      for (let n = 0; n < count; n++) if (structuredClone(tiles).length === 11) copies++;
      return copies;
    };
  };
}

function cloneAndMove(direction: Direction, points: number, work: string): Benchmark {
  const count = 20_000;
  return {
    kind: 'race',
    work: `clone and move on an 11 by 20 maze, ${work}`,
    peer: CLONE_PEER,
    atLeast: 40,
    rounds: 7,
    ours() {
      const game = new Game(classicSizedMaze());
      return () => {
        let copies = 0;
        for (let n = 0; n < count; n++) {
          const next = game.clone();
          next.move(direction);
          if (next.score === points) copies++;
        }
        return copies;
      };
    },
    theirs: structuredClones(count),
  };
}

/** Pacman moves at random, and a new episode starts whenever one ends. */
function environmentSteps(): Benchmark {
  const count = 10_000;
  return {
    kind: 'race',
    work: 'an environment step on an 11 by 20 maze with two random ghosts',
    peer: CLONE_PEER,
    atLeast: 1.4,
    rounds: 7,
    ours() {
      const env = createEnv(classicSizedMaze(), { ghosts: 'random', maxSteps: 200 });
      const random = new Random(1);
      return () => {
        let observations = 0;
        for (let n = 0; n < count; n++) {
          const { observation, terminated, truncated } = env.step(random.below(4));
          if (observation.length === 13 * 11 * 20) observations++;
          if (terminated || truncated) env.reset();
        }
        return observations;
      };
    },
    theirs: structuredClones(count),
  };
}

/** Every turn is played on a fresh clone, and eats a dot. */
function turns(makeLevel: () => Level, count: number): Contender {
  let start: Game | undefined;
  return () => {
    const first = (start ??= new Game(makeLevel()));
    return () => {
      let game = first;
      for (let turn = 0; turn < count; turn++) {
        game = (turn % 1000 === 0 ? first : game).clone();
        game.move('right');
      }
    };
  };
}

/** Solves a level once, with no warm-up, and replays any win. */
function timeSolve(level: Level, options?: Parameters<typeof solve>[1]): Solution & { ms: number } {
  const game = new Game(level);
  const start = performance.now();
  const solution = solve(game, options);
  const ms = performance.now() - start;
  if (solution.outcome === 'win') {
    for (const move of solution.moves) game.move(move, { ghosts: options?.ghosts?.(game, move) });
    strictEqual(game.status, 'won');
  }
  return { ...solution, ms };
}

function slowestSolve(
  work: string,
  levels: () => Level[],
  atMost: number,
  ghosts?: GhostPolicy,
): Benchmark {
  const timeOf = (level: Level): number => {
    const { outcome, ms } = timeSolve(level, { ghosts });
    strictEqual(outcome, 'win');
    return ms;
  };
  const measure = (): number => Math.max(...levels().map(timeOf));
  return { kind: 'quantity', work, unit: 'ms', atMost, measure };
}

/** A row fails unless the answer is the one in its name. */
function shortestWins(): Benchmark[] {
  const read = (name: string): Buffer => readFileSync(join(SEARCH_LAYOUTS, name));
  const row = (name: string, answer: string, atMost: number): Benchmark => ({
    kind: 'quantity',
    work: `\`shortest\` on ${name}: ${answer}`,
    unit: 'ms',
    atMost,
    measure() {
      const result = timeSolve(parseLayout(read(name)), { shortest: true });
      strictEqual(
        result.outcome === 'win' ? `${result.moves.length} moves` : result.outcome,
        answer,
      );
      return result.ms;
    },
  });
  const fewest = JSON.parse(read('fewest-moves.json').toString()) as Record<string, number>;
  return [
    ...Object.entries(fewest).map(([name, moves]) => row(name, `${moves} moves`, 250)),
    row('mediumSearch.lay', '152 moves', 1000),
    row('bigSearch.lay', '276 moves', 10_000),
  ];
}

function berkeleyLayouts(): Level[] {
  const names = readdirSync(LAYOUTS).filter((name) => name.endsWith('.lay'));
  return names.map((name) => parseLayout(readFileSync(join(LAYOUTS, name))));
}

/** Berkeley's layouts are not ours to ship. Where their folder is absent, one row says so. */
function ifPresent(folder: string, rows: () => Benchmark[]): Benchmark[] {
  if (existsSync(folder)) return rows();
  const work = `\`solve\` on Berkeley's ${basename(folder)}: skipped, as ../shared does not have them`;
  return [{ kind: 'quantity', work, unit: 'layouts', measure: () => 0 }];
}

export const benchmarks: Benchmark[] = [
  cloneAndMove('right', 10, 'eating'),
  cloneAndMove('left', 0, 'not eating'),
  {
    kind: 'cost',
    work: 'clone and eat a dot on 4,194,304 tiles',
    baseline: 'on 4,096',
    atMost: 2,
    ours: turns(() => field(1024, 4, 2), 20_000),
    base: turns(() => field(4, 1, 2), 20_000),
  },
  {
    kind: 'cost',
    work: 'a turn with 50,000 ghosts',
    baseline: 'with 5,000',
    atMost: 15,
    rounds: 7,
    ours: turns(() => field(256, 1, 50_000), 10),
    base: turns(() => field(256, 1, 5000), 10),
  },
  {
    kind: 'quantity',
    work: 'one turn with 50,000 ghosts',
    unit: 'ms',
    atMost: 100,
    measure() {
      const game = new Game(field(256, 1, 50_000));
      return median(Array.from({ length: 21 }, () => millisecondsOf(() => game.move('right'))));
    },
  },
  slowestSolve('`solve`, the slowest of the three built-in mazes', () => MAZE_NAMES.map(maze), 250),
  ...ifPresent(LAYOUTS, () => [
    slowestSolve('`solve`, the slowest of eight Berkeley layouts', berkeleyLayouts, 250),
  ]),
  slowestSolve('`solve`, an open level that stalls a greedy search', () => [openLevel()], 3000),
  slowestSolve(
    '`solve` against `chasingGhosts`, the slowest of the three built-in mazes',
    () => MAZE_NAMES.map(maze),
    1000,
    chasingGhosts,
  ),
  ...ifPresent(SEARCH_LAYOUTS, shortestWins),
  environmentSteps(),
];
