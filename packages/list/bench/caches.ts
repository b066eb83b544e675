// Two LRU caches beside lru-cache: the README's recipe, and one that reuses each evicted node.
import { KeyedList, LinkedList, type ListNode } from '@linkworks/list';
import { Random, type Benchmark, type Contender } from '@linkworks/tooling/bench';
import { LRUCache } from 'lru-cache';

const CAPACITY = 10_000;
const KEYS = 40_000;
const REQUESTS = 300_000;

interface Entry {
  key: string;
  value: number;
}

class KeyedCache {
  readonly #entries = new KeyedList((entry: Entry) => entry.key);

  get(key: string): number | undefined {
    return this.#entries.touch(key)?.value;
  }

  set(key: string, value: number): void {
    const entry = this.#entries.touch(key);
    if (entry) entry.value = value;
    else this.#entries.push({ key, value });
    if (this.#entries.size > CAPACITY) this.#entries.shift();
  }
}

class ReusingCache {
  readonly #order = new LinkedList<Entry>();
  readonly #nodes = new Map<string, ListNode<Entry>>();

  get(key: string): number | undefined {
    const node = this.#nodes.get(key);
    if (node) this.#order.moveToBack(node);
    return node?.value.value;
  }

  set(key: string, value: number): void {
    const node = this.#nodes.get(key) ?? this.#claim(key, value);
    node.value.value = value;
    this.#order.moveToBack(node);
  }

  #claim(key: string, value: number): ListNode<Entry> {
    const oldest = this.#order.size < CAPACITY ? undefined : this.#order.head;
    if (oldest) this.#nodes.delete(oldest.value.key);
    const node = oldest ?? this.#order.push({ key, value });
    node.value.key = key;
    this.#nodes.set(key, node);
    return node;
  }
}

function requests(): string[] {
  const random = new Random(1);
  const keys = Array.from({ length: KEYS }, (_, index) => `key:${index}`);
  return Array.from({ length: REQUESTS }, () => random.pick(keys));
}

const ours =
  (Cache: typeof KeyedCache | typeof ReusingCache): Contender =>
  () => {
    const [keys, cache] = [requests(), new Cache()];
    return () => {
      let misses = 0;
      for (const key of keys) if (cache.get(key) === undefined) cache.set(key, misses++);
      return misses;
    };
  };

const theirs: Contender = () => {
  const [keys, cache] = [requests(), new LRUCache<string, number>({ max: CAPACITY })];
  return () => {
    let misses = 0;
    for (const key of keys) if (cache.get(key) === undefined) cache.set(key, misses++);
    return misses;
  };
};

export const caches: Benchmark[] = [
  {
    work: 'cache of 10,000 among 40,000 keys, on `KeyedList`',
    kind: 'race',
    peer: 'lru-cache',
    atLeast: 0.55,
    ours: ours(KeyedCache),
    theirs,
  },
  {
    work: 'cache of 10,000 among 40,000 keys, reusing nodes',
    kind: 'race',
    peer: 'lru-cache',
    atLeast: 0.85,
    ours: ours(ReusingCache),
    theirs,
  },
];
