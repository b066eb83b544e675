import { Random } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { createEnv } from '../src/ai/index.js';
import { Game, maze } from '../src/index.js';
import { at, gameOf, play, randomLevel, refusal, sketch } from './helpers.js';

/** The planes that are not all 0, each as a string of its values. */
function planesOf(env, observation) {
  const size = observation.length / env.shape[0];
  const planes = env.planes.map((name, n) => [
    name,
    observation.slice(n * size, (n + 1) * size).join(''),
  ]);
  return Object.fromEntries(planes.filter(([, values]) => /[1-9]/.test(values)));
}

test('an observation has a plane for each thing, by floor, row and column', () => {
  const env = createEnv(sketch('P%./ab<', 'oUD/LR>'));
  const { observation } = env.reset();
  expect([env.shape, observation.length]).toEqual([[13, 2, 2, 3], 156]);
  expect(planesOf(env, observation)).toEqual({
    pacman: '100000000000',
    wall: '010000000000',
    dot: '001000000000',
    apple: '000100000000',
    banana: '000010000000',
    'stairs-up': '000001000000',
    'power-up': '000000100000',
    'ghost-up': '000000010000',
    'ghost-down': '000000001000',
    'ghost-left': '000000000100',
    'ghost-right': '000000000010',
    'stairs-down': '000000000001',
  });
});

test('a step gives the points scored, the power and the mask', () => {
  const env = createEnv(sketch('%%%%/Po.%'));
  const { observation, ...step } = env.step(env.actions.indexOf('right'));
  expect(planesOf(env, observation).power).toBe('00000900');
  expect(step).toEqual({
    reward: 50,
    terminated: false,
    truncated: false,
    info: {
      actionMask: Uint8Array.of(0, 0, 1, 1),
      status: 'playing',
      score: 50,
      dotsLeft: 1,
      steps: 1,
    },
  });
  expect(env.step('right')).toMatchObject({
    reward: 10,
    terminated: true,
    info: { status: 'won' },
  });
});

test('each observation is that of a fresh environment, across fruit and resets', () => {
  const random = new Random(8);
  for (let round = 0; round < 15; round++) {
    const env = createEnv(randomLevel(random, { side: 14 }));
    for (let step = 0; step < 25; step++) {
      const isOver = env.game().status !== 'playing' || random.chance(0.1);
      const { observation } = isOver ? env.reset() : env.step(random.below(4));
      const fresh = createEnv(env.game().snapshot()).reset().observation;
      expect({ ...planesOf(env, observation), power: 0 }).toEqual({
        ...planesOf(env, fresh),
        power: 0,
      });
      observation.fill(7); // It is the caller's own.
    }
  }
});

test('rewards are added to the points, and leave the score alone', () => {
  const rewards = { step: -0.5, win: 500, loss: -300 };
  const env = createEnv(sketch('%U%%%/%P..%'), { rewards });
  expect([env.step('right').reward, env.step('right')]).toMatchObject([
    9.5,
    { reward: 509.5, info: { score: 20 } },
  ]);
  env.reset();
  expect(env.step('up')).toMatchObject({ reward: -300.5, info: { status: 'lost' } });
});

test('with reverse: false, a random ghost sets off either way and keeps to it', () => {
  const env = createEnv(sketch('%%%%%/%P%.%/%%%%%/  R  /%%%%%'), {
    ghosts: 'random',
    reverse: false,
  });
  const episodes = Array.from({ length: 20 }, (_, n) => {
    env.reset(n % 2 === 0 ? { seed: n } : {});
    const headings = Array.from(
      { length: 8 },
      () => (env.step('up'), env.game().ghosts()[0].heading),
    );
    return [...new Set(headings)].join();
  });
  expect(new Set(episodes)).toEqual(new Set(['left', 'right']));
});

test('power above 255 shows as 255', () => {
  const env = createEnv(sketch(`P${'o'.repeat(30)}.`));
  const steps = Array.from({ length: 30 }, () => env.step('right'));
  expect([env.game().power, Math.max(...steps[29].observation)]).toEqual([270, 255]);
});

test('maxSteps truncates only a game that goes on, and then a reset is due', () => {
  const env = createEnv(sketch('P.. '), { maxSteps: 2 });
  expect(env.step('left').truncated).toBe(false);
  expect(env.step('left')).toMatchObject({ terminated: false, truncated: true });
  expect(() => env.step('left')).toThrow(refusal('GAME_OVER', 'reset'));

  expect(env.reset().info).toMatchObject({ score: 0, steps: 0, dotsLeft: 2 });
  env.step('right');
  expect(env.step('right')).toMatchObject({ terminated: true, truncated: false });
  expect(() => env.step('left')).toThrow(refusal('GAME_OVER', 'reset'));
});

test('the same seed gives the same episode, and with none the sequence goes on', () => {
  const env = createEnv(maze('crossroads'), { ghosts: 'random' });
  const episode = (options?) => [
    env.reset(options),
    ...[2, 3, 2, 3, 2].map((action) => env.step(action)),
  ];
  const [unseeded, next] = [episode(), episode()];
  expect(next).not.toEqual(unseeded);
  expect(episode({ seed: 0 })).toEqual(unseeded);
  expect(episode({ seed: 9 })).toEqual(episode({ seed: 9 }));
  expect(episode({ seed: 9 })).not.toEqual(unseeded);
});

test.each([
  ['patrolling', 5],
  ['chasing', 3],
  [(game) => (play(game, 'd'), { 0: 'left' }), 3],
])('ghosts: %s moves the ghosts, and nothing else', (ghosts, col) => {
  const env = createEnv(sketch('%%%%%%%/%P. R.%/%%%%%%%'), { ghosts });
  env.step('up');
  expect([env.game().pacman, env.game().ghosts()[0].col]).toEqual([at(1, 1), col]);
});

test('an environment made from a game starts there, on its own copy, and resets to it', () => {
  const original = createEnv(sketch('%%%%%%%%%%/%Po... R %/%%%%%%%%%%'), { maxSteps: 3 });
  const { observation, info } = original.step('right');
  const game = original.game();
  const saved = game.snapshot();
  const branch = createEnv(game, { maxSteps: 3 });
  play(game, 'dd');

  const [ours, theirs] = [branch.step('right'), original.step('right')];
  expect(ours).toEqual({ ...theirs, info: { ...theirs.info, steps: 1 } });
  expect(branch.reset()).toEqual({ observation, info: { ...info, steps: 0 } });
  expect([branch.game().snapshot(), game.score]).toEqual([saved, 70]);
});

test('a snapshot is read as a fresh level, and a game from the other build as a game', () => {
  const snapshot = play(gameOf('Po..'), 'd').snapshot();
  const starts = [snapshot, Game.fromSnapshot(snapshot), { snapshot: () => snapshot }];
  expect(starts.map((start) => createEnv(start).game().power)).toEqual([0, 9, 9]);
});

test.each([
  ['won', 'P.'],
  ['lost', 'PU.'],
])('a game that is %s is refused', (status, picture) => {
  expect(() => createEnv(play(gameOf(picture), 'd'))).toThrow(refusal('GAME_OVER', status));
});

test('game() gives a clone', () => {
  const env = createEnv(sketch('P..'));
  play(env.game(), 'd');
  expect(env.game().score).toBe(0);
});

test.each([
  ['action', (env) => env.step(4)],
  ['action', (env) => env.step('north')],
  ['options.seed', (env) => env.reset({ seed: '1' })],
  ['level', () => createEnv(null)],
  ['options.maxSteps', () => createEnv(sketch('P'), { maxSteps: 0 })],
  ['options.reverse', () => createEnv(sketch('P'), { reverse: 'no' })],
  ['options.rewards', () => createEnv(sketch('P'), { rewards: 5 })],
  ['options.rewards.loss', () => createEnv(sketch('P'), { rewards: { loss: -Infinity } })],
  ['options.rewards.step', () => createEnv(sketch('P'), { rewards: { step: '1' } })],
  ['options.ghosts', () => createEnv(sketch('P'), { ghosts: 'clever' })],
])('a bad %s is refused, and the episode stays', (name, misuse) => {
  const env = createEnv(sketch('P...'));
  env.step('right');
  expect(() => misuse(env)).toThrow(refusal('INVALID_ARGUMENT', name));
  expect(env.step('right').info).toMatchObject({ steps: 2, score: 20 });
});
