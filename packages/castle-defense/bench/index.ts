import { nodeProcess, type Benchmark } from '@linkworks/tooling/bench';
import { buildScript, ticksScript } from './scripts.js';
import * as workloads from './workloads.js';

const SIZE = 10_000;

function wholeProcess(work: string, script: () => string, atMost?: number): Benchmark {
  return {
    kind: 'cost',
    work: `${work}, whole process`,
    baseline: '`node -e 0`',
    ours: () => {
      const input = script();
      return () => nodeProcess(['bin/castle-defense.js'], input);
    },
    base: () => () => nodeProcess(['-e', '0']),
    rounds: 7,
    atMost,
  };
}

function scaling(work: string, workload: workloads.Workload): Benchmark {
  return {
    kind: 'cost',
    work: `${work}: 100,000`,
    baseline: '10,000',
    ours: () => workload(10 * SIZE),
    base: () => workload(SIZE),
    rounds: 5,
    atMost: 15,
  };
}

export const benchmarks: Benchmark[] = [
  wholeProcess('start-up', () => '\nq\n'),
  wholeProcess('`ticks`', ticksScript, 5),
  wholeProcess('`build`', buildScript, 18),
  scaling('enemies in a mixed siege with ice, portals and buffs', workloads.mixedSiege),
  scaling('enemies added in reverse order', workloads.reverseOrder),
  scaling('portals firing at once', workloads.manyPortals),
  scaling('ticks of a growing pile on ice', workloads.pileOnIce),
  scaling('ticks of a pile on weakening ice', workloads.thawingIce),
  scaling('selective buffs among as many enemies', workloads.selectiveBuffs),
  scaling('volleys on a growing crowd at the Castle', workloads.crowdAtCastle),
  scaling('ticks of one enemy past as many towers', workloads.sparseRealm),
  scaling('towers built in one spot', workloads.towersInOneSpot),
  scaling('reuses of one name among as many enemies', workloads.oneNameReused),
];
