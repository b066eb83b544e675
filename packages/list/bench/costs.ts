import { gzipSync } from 'node:zlib';
import { KeyedList, LinkedList } from '@linkworks/list';
import type { Benchmark, Contender } from '@linkworks/tooling/bench';
import { buildSync } from 'esbuild';

const MILLION = 1_000_000;
const REPEATS = 200_000;

function* upTo(count: number): Generator<number> {
  for (let value = 0; value < count; value++) yield value;
}

/** Passes all the items between two lists. The receiver gets an item first, so it is not empty. */
function takeAll(count: number): Contender {
  let lists: [LinkedList<number>, LinkedList<number>] | undefined;
  return () => {
    let [full, empty] = (lists ??= [new LinkedList(upTo(count)), new LinkedList<number>()]);
    return () => {
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        empty.push(0);
        empty.takeAll(full);
        empty.shift();
        [full, empty] = [empty, full];
      }
    };
  };
}

function queueWithCursors(count: number): Contender {
  return () => {
    const queue = new LinkedList(upTo(1_000));
    for (let made = 0; made < count; made++) queue.cursor();
    return () => {
      for (let repeat = 0; repeat < REPEATS; repeat++) queue.push(queue.shift()!);
    };
  };
}

function replaceOneKey(count: number, key: unknown = 0): Contender {
  return () => {
    const list = new KeyedList<unknown, unknown>((value) => value, upTo(count));
    return () => {
      for (let repeat = 0; repeat < REPEATS / 40; repeat++) {
        list.delete(key);
        list.push(key);
      }
    };
  };
}

function bytesPerItem(): number {
  const heapUsed = (): number => {
    gc!();
    return process.memoryUsage().heapUsed;
  };
  const before = heapUsed();
  const list = new LinkedList(upTo(MILLION));
  return Math.round((heapUsed() - before) / list.size);
}

function bundledBytes(): number {
  const { outputFiles } = buildSync({
    stdin: { contents: 'export { LinkedList } from "./dist/index.js"', resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length;
}

export const costs: Benchmark[] = [
  {
    work: '`takeAll` of 1 million items',
    kind: 'cost',
    baseline: '10 items',
    // The same time, give or take the noise of two runs.
    atMost: 1.2,
    ours: takeAll(MILLION),
    base: takeAll(10),
  },
  {
    work: 'queue with 100,000 abandoned cursors',
    kind: 'cost',
    baseline: 'with none',
    ours: queueWithCursors(100_000),
    base: queueWithCursors(0),
  },
  {
    work: '`KeyedList`: delete and add one key among 100,000',
    kind: 'cost',
    baseline: 'among 1,000',
    rounds: 5,
    ours: replaceOneKey(100_000),
    base: replaceOneKey(1_000),
  },
  {
    work: '`KeyedList`: delete and add one object key among 100,000',
    kind: 'cost',
    baseline: 'among 1,000',
    rounds: 5,
    ours: replaceOneKey(100_000, {}),
    base: replaceOneKey(1_000, {}),
  },
  { work: 'memory', kind: 'quantity', unit: 'bytes an item', atMost: 56, measure: bytesPerItem },
  {
    work: '`LinkedList` alone, minified and gzipped',
    kind: 'quantity',
    unit: 'bytes',
    atMost: 3_000,
    measure: bundledBytes,
  },
];
