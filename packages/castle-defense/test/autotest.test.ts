import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeAutotest, inputsOf, reportOn } from '@linkworks/engine-kit/autotest-contract';
import { ROOT } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { STAGES } from '../src/cli/autotest/stages.js';
import type { RealmSnapshot } from '../src/index.js';
import { createConsole, runConsole } from '../src/text/index.js';

/** A program that takes its input for something else. */
const misreading = (pattern: RegExp, replace: (...match: string[]) => string) => (input: string) =>
  runConsole(input.replace(pattern, replace)).stdout;

type Slip = (before: RealmSnapshot, after: RealmSnapshot, words: string[]) => void;

/** A program that leaves the realm wrong after each command with this letter. */
const slipping = (letter: string, slip: Slip) => (input: string) => {
  let game = createConsole();
  let output = '';
  for (const line of input.split(/(?<=\n)/)) {
    const before = line.startsWith(letter) && game.snapshot();
    output += game.write(line).stdout;
    if (!before) continue;
    const after = game.snapshot()!;
    slip(before, after, line.trim().split(' '));
    game = createConsole({ snapshot: after });
    game.write('');
  }
  return output;
};

const towersOf = ({ locations }: RealmSnapshot) =>
  locations.flatMap((tower, at) => (tower.kind === 'tower' ? { tower, at } : []));

const towerStatsFirst = misreading(/^t \w+ (.* (0|-1)\b.*)$/gm, (_, rest) => `t Castle ${rest}`);
const enemyStatsFirst = misreading(/^e \w+ (\w+ (0|-1))$/gm, (_, rest) => `e Castle ${rest}`);

const usePerEnemy = slipping('d', (before, { locations }) => {
  for (const { tower, at } of towersOf(before)) {
    const { name, enemies } = locations[at];
    const uses = tower.uses - tower.enemies.length;
    locations[at] = uses > 0 ? { ...tower, enemies, uses } : { kind: 'land', name, enemies };
  }
});

describeAutotest({
  stages: STAGES,
  runConsole,
  sound: { "a tower's stats checked before its location": towerStatsFirst },
  faults: [
    {
      name: 'the count stops at 1,000 locations',
      stage: '1',
      mostLines: 1001,
      solution: (input) => runConsole(input).stdout.replace(/are \d{4} /, 'are 1000 '),
    },
    {
      name: 'names are cut at 31 characters',
      stage: '1',
      solution: misreading(/\w{32,}/g, (name) => name.slice(0, 31)),
    },
    ...['Castle', 'Lair'].flatMap((end) => [
      {
        name: `a land that begins with ${end} is not added`,
        stage: '1',
        solution: misreading(new RegExp(`^${end}\\w+\\n`, 'gm'), () => ''),
      },
      {
        name: `a location that begins with ${end} is taken for the ${end}`,
        stage: '2',
        solution: misreading(new RegExp(`^e ${end}\\w+`, 'gm'), () => `e ${end}`),
      },
    ]),
    {
      name: 'a new enemy has the wrong HP',
      stage: '2',
      solution: misreading(/^(e .* )([1-9]\d*)$/gm, (_, rest, hp) => `${rest}${Number(hp) + 1}`),
    },
    {
      name: 'no enemy is added at the Lair',
      stage: '2',
      solution: misreading(/^e Lair \w+ [1-9]\d*$/gm, () => '/'),
    },
    {
      name: 'a tower goes before the tower that it should follow',
      stage: '2',
      solution: slipping('t', (_, { locations }, [, previous, name]) => {
        const at = locations.findIndex((location) => location.name === name);
        if (locations[at - 1]?.kind !== 'tower' || locations[at - 1].name !== previous) return;
        locations.splice(at - 1, 2, locations[at], locations[at - 1]);
      }),
    },
    {
      name: "an enemy's stats are checked before its location",
      stage: '2',
      isInRefusal: true,
      solution: enemyStatsFirst,
    },
    {
      name: 'a tower may have no uses',
      stage: '2',
      isInRefusal: true,
      solution: misreading(/^(t .*) 0$/gm, (_, rest) => `${rest} 1`),
    },
    {
      name: "a tower's unknown location is reported as a bad stat",
      stage: '2',
      solution: (input) => {
        const towers = Array.from(input.matchAll(/^t (\w+)/gm), ([, after]) => after).join('|');
        const message = new RegExp(`Could not find tower (${towers})!`, 'g');
        return runConsole(input).stdout.replace(
          message,
          'Could not create a tower with those stats.',
        );
      },
    },
    {
      name: 'a tower outlasts its last use',
      stage: '3',
      solution: slipping('d', (before, { locations }) => {
        for (const { tower, at } of towersOf(before)) {
          if (tower.uses === 1) locations[at] = { ...tower, enemies: locations[at].enemies };
        }
      }),
    },
    { name: 'a use is spent per enemy', stage: '3', solution: usePerEnemy },
    {
      name: '[f-d] matches its end points',
      stage: '4',
      solution: misreading(/(\w)-(\w)/g, (range, from, to) => (from > to ? from + to : range)),
    },
    {
      name: '[a][x] matches ab',
      stage: '4',
      solution: misreading(/(?<=\])\[[\w-]+\]/g, () => '[1-z]'),
    },
    {
      name: 'a portal takes an enemy that ice holds next door',
      stage: '5',
      solution: slipping('n', (before, { locations }) => {
        for (const { tower, at } of towersOf(before)) {
          const [portal, ice, lair] = [before.locations[at - 1], locations[at], locations.at(-1)!];
          if (tower.effect !== 'ice' || portal.kind !== 'tower') continue;
          if (portal.effect !== 'portal') continue;
          const held = tower.enemies.filter(({ hp }) => hp < tower.power);
          ice.enemies = ice.enemies.filter(({ name }) => !held.some((one) => one.name === name));
          lair.enemies = [...lair.enemies, ...held].sort((a, b) => (a.name < b.name ? -1 : 1));
        }
      }),
    },
    {
      name: 'ice changes maximum HP',
      stage: '5',
      solution: slipping('n', (before, { locations }) => {
        for (const { tower, at } of towersOf(before)) {
          for (const enemy of locations[at].enemies) {
            if (tower.enemies.some(({ name }) => name === enemy.name)) enemy.maxHp = enemy.hp;
          }
        }
      }),
    },
  ],
});

test.each(STAGES)("stage $name keeps the assignment's promises about names", (stage) => {
  for (const input of inputsOf(stage)) {
    const made = (letter: string) =>
      input.filter((line) => line.startsWith(`${letter} `)).map((line) => line.split(' ')[2]);
    const names = [...input.slice(0, input.indexOf('')), ...made('t'), ...made('e')];
    expect(names.filter((name) => !/^\w{1,63}$/.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
    expect(made('e')).toEqual(made('e').sort());
    expect(input.join('\n')).not.toMatch(/^t Lair |\?/m);
  }
});

test.each([1, 2, 3, 4, 5])('a term is shrunk to the one backward range, seed %i', async (seed) => {
  const swapping = misreading(/(\w)-(\w)/g, (range, from, to) =>
    from > to ? `${to}-${from}` : range,
  );
  const report = await reportOn([STAGES[3]], swapping, seed);
  const terms = report!.match(/(?<=\| b )\S+/g)!;
  expect(terms.filter((term) => !/^\[\w-\w\]$/.test(term))).toEqual([]);
});

test("the manual's report is a real one", async () => {
  const manual = readFileSync(join(ROOT, 'docs/autotest.md'), 'utf8');
  expect(manual).toContain(await reportOn(STAGES, enemyStatsFirst));
});

test('an input is invalid once only a missing line kept two ice towers apart', () => {
  const input = ['', 't Castle a 1 1', 't a b 1 1', 't a c 1 1', 'f [ab] i', 'f a n', 'q'];
  expect(STAGES[4].isValid(input)).toBe(true);
  expect(STAGES[4].isValid(input.filter((line) => line !== 't a c 1 1'))).toBe(false);
});

test.each([
  ['a tower with an unknown location and a bad stat', 1, 'a,,t a b 0 1,q', ',t a b 0 1,q'],
  ['a refused command after stage 2', 2, 'a,,e a b 1,q', ',e a b 1,q'],
  ['a repeated name', 1, 'ab,,t ab a 1 1,q', 'a,,t a a 1 1,q'],
  ['a second Lair', 0, 'Lairabc,,q', 'Lair,,q'],
  ['a tower after the Lair', 1, ',t Lairabc a 1 1,q', ',t Lair a 1 1,q'],
  ['enemies out of order', 1, ',e Lair ab 1,e Lair ac 1,q', ',e Lair ab 1,e Lair a 1,q'],
])('shrinking may not leave %s', (_, index, before, after) => {
  const isValid = (text: string) => STAGES[index].isValid(text.split(','));
  expect([isValid(before), isValid(after)]).toEqual([true, false]);
});
