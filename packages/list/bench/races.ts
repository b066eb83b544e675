// Each contender has a loop of its own, so that no call site sees both kinds of list.
import { LinkedList, type ListNode } from '@linkworks/list';
import { Random, type Benchmark, type Contender } from '@linkworks/tooling/bench';
import Denque from 'denque';
import { LinkList } from 'js-sdsl';
import { Yallist, type Node as YallistNode } from 'yallist';

const ITEMS = 100_000;
const CACHE_SIZE = 10_000;
const REQUESTS = 500_000;
const BACKLOG = 1_000;
const PASSES = 20;

const ascending = (a: number, b: number): number => a - b;

function numbers(count: number, below: number, seed = 1): number[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.below(below));
}

/** Half the requests hit. Handles are kept in an array, so that the list is all that is timed. */
const requests = (): number[] => numbers(REQUESTS, 2 * CACHE_SIZE);

const ourCache: Contender = () => {
  const keys = requests();
  const handles = new Array<ListNode<number> | undefined>(2 * CACHE_SIZE).fill(undefined);
  const list = new LinkedList<number>();
  return () => {
    for (const key of keys) {
      const node = handles[key];
      if (node) list.moveToFront(node);
      else handles[key] = list.unshift(key);
      if (list.size > CACHE_SIZE) handles[list.pop()!] = undefined;
    }
    return () => list.toArray();
  };
};

const yallistCache: Contender = () => {
  const keys = requests();
  const handles = new Array<YallistNode<number> | undefined>(2 * CACHE_SIZE).fill(undefined);
  const list = new Yallist<number>();
  return () => {
    for (const key of keys) {
      const node = handles[key];
      if (node) {
        list.unshiftNode(node);
      } else {
        list.unshift(key);
        handles[key] = list.head;
      }
      if (list.length > CACHE_SIZE) handles[list.pop()!] = undefined;
    }
    return () => list.toArray();
  };
};

const ourQueue: Contender = () => {
  const queue = new LinkedList(numbers(BACKLOG, 100));
  return () => {
    let sum = 0;
    for (let index = 0; index < REQUESTS; index++) {
      queue.push(index % 100);
      sum += queue.shift()!;
    }
    return sum;
  };
};

const yallistQueue: Contender = () => {
  const queue = new Yallist(numbers(BACKLOG, 100));
  return () => {
    let sum = 0;
    for (let index = 0; index < REQUESTS; index++) {
      queue.push(index % 100);
      sum += queue.shift()!;
    }
    return sum;
  };
};

const denqueQueue: Contender = () => {
  const queue = new Denque(numbers(BACKLOG, 100));
  return () => {
    let sum = 0;
    for (let index = 0; index < REQUESTS; index++) {
      queue.push(index % 100);
      sum += queue.shift()!;
    }
    return sum;
  };
};

/** A full collection moves the backlog to the old generation, as in any long-running program. */
function afterFullGc(contender: Contender): Contender {
  return () => {
    const work = contender();
    gc!();
    return work;
  };
}

const sorted = (seed: number): number[] => numbers(ITEMS, 1e9, seed).sort(ascending);

export const races: Benchmark[] = [
  {
    work: 'LRU churn on 10,000 entries',
    kind: 'race',
    peer: 'yallist',
    atLeast: 1.4,
    ours: ourCache,
    theirs: yallistCache,
  },
  {
    work: '`for...of` over 100,000 items',
    kind: 'race',
    peer: 'yallist',
    // The target is 1.4 times the 2.9 that version 1.0.0 measures on this row.
    atLeast: 4.1,
    ours() {
      const list = new LinkedList(numbers(ITEMS, 100));
      return () => {
        let sum = 0;
        for (let pass = 0; pass < PASSES; pass++) for (const value of list) sum += value;
        return sum;
      };
    },
    theirs() {
      const list = new Yallist(numbers(ITEMS, 100));
      return () => {
        let sum = 0;
        for (let pass = 0; pass < PASSES; pass++) for (const value of list) sum += value;
        return sum;
      };
    },
  },
  {
    work: 'making 100,000 lists of two items',
    kind: 'race',
    peer: 'yallist',
    ours: () => () => {
      const lists = Array.from({ length: ITEMS }, (_, at) => new LinkedList([at, 1]));
      return () => lists.at(-1)!.toArray();
    },
    theirs: () => () => {
      const lists = Array.from({ length: ITEMS }, (_, at) => new Yallist([at, 1]));
      return () => lists.at(-1)!.toArray();
    },
  },
  {
    work: 'queue (push, shift)',
    kind: 'race',
    peer: 'yallist',
    atLeast: 1,
    ours: ourQueue,
    theirs: yallistQueue,
  },
  {
    work: 'queue after a full GC',
    kind: 'race',
    peer: 'yallist',
    atLeast: 3,
    ours: afterFullGc(ourQueue),
    theirs: afterFullGc(yallistQueue),
  },
  {
    work: 'queue against a ring buffer',
    kind: 'race',
    peer: 'denque',
    ours: ourQueue,
    theirs: denqueQueue,
  },
  {
    work: 'sort of 100,000',
    kind: 'race',
    peer: 'js-sdsl',
    atLeast: 1,
    ours() {
      const list = new LinkedList(numbers(ITEMS, 1e9));
      return () => {
        list.sort(ascending);
        return () => [...list];
      };
    },
    theirs() {
      const list = new LinkList(numbers(ITEMS, 1e9));
      return () => {
        list.sort(ascending);
        return () => [...list];
      };
    },
  },
  {
    work: 'merge of two sorted lists of 100,000',
    kind: 'race',
    peer: 'js-sdsl',
    atLeast: 2,
    ours() {
      const [list, other] = [new LinkedList(sorted(1)), new LinkedList(sorted(2))];
      return () => {
        list.merge(other, ascending);
        return () => [...list];
      };
    },
    theirs() {
      const [list, other] = [new LinkList(sorted(1)), new LinkList(sorted(2))];
      return () => {
        list.merge(other);
        return () => [...list];
      };
    },
  },
];
