// Iterators that survive inserts and removals. Three choices here are for speed: they are not
// generators, which are several times slower; each kind has a class rather than a flag; and nodes
// are compared with `undefined` rather than tested for truthiness.
import { Bookmarks, type Bookmark } from './bookmarks.js';
import type { Chain } from './chain.js';
import { ListError } from './errors.js';
import type { Link, Node } from './node.js';

/**
 * An iterator, with a bookmark on the node that it yielded last. Each subclass has one direction.
 */
abstract class Loop<T, Item> implements IterableIterator<Item> {
  /** `undefined` once the loop has ended. */
  #chain: Chain<T> | undefined;
  readonly #bookmarks: Bookmarks<T>;
  readonly #bookmark: Bookmark<T> = { node: undefined, group: undefined };

  constructor(chain: Chain<T>, direction: 'forward' | 'backward' = 'forward') {
    this.#chain = chain;
    this.#bookmarks =
      direction === 'forward'
        ? (chain.forwardLoops ??= new Bookmarks())
        : (chain.backwardLoops ??= new Bookmarks());
  }

  abstract next(): IteratorResult<Item>;

  return(value?: unknown): IteratorResult<Item> {
    this.#bookmarks.drop(this.#bookmark);
    this.#chain = undefined;
    return { value, done: true };
  }

  [Symbol.iterator](): this {
    return this;
  }

  protected stepForward(): Link<T> {
    const chain = this.#chain;
    if (chain === undefined) return undefined;
    const last = this.#resume(chain.forwardLoops);
    return this.#arrive(last === undefined ? chain.head : last.next);
  }

  protected stepBackward(): Link<T> {
    const chain = this.#chain;
    if (chain === undefined) return undefined;
    const last = this.#resume(chain.backwardLoops);
    return this.#arrive(last === undefined ? chain.tail : last.previous);
  }

  #resume(openLoops: Bookmarks<T> | undefined): Link<T> {
    if (openLoops !== this.#bookmarks) {
      throw new ListError('REORDERED', 'The list was reordered during a loop');
    }
    return openLoops.use(this.#bookmark).node;
  }

  #arrive(node: Link<T>): Link<T> {
    if (node === undefined) this.return();
    else this.#bookmark.node = node;
    return node;
  }
}

// Inherit from Iterator.prototype, to get helpers such as `map` where the runtime has them.
const arrayIterator = Object.getPrototypeOf([].values()) as object;
Object.setPrototypeOf(Loop.prototype, Object.getPrototypeOf(arrayIterator) as object);

/** Using one object literal for both outcomes lets the JIT compiler avoid allocating it. */
const resultOf = <Item>(node: unknown, value: Item | undefined): IteratorResult<Item> =>
  ({ value, done: node === undefined }) as IteratorResult<Item>;

export class ValueLoop<T> extends Loop<T, T> {
  next(): IteratorResult<T> {
    const node = this.stepForward();
    return resultOf(node, node?.value);
  }
}

export class NodeLoop<T> extends Loop<T, Node<T>> {
  next(): IteratorResult<Node<T>> {
    const node = this.stepForward();
    return resultOf(node, node);
  }
}

export class BackwardNodeLoop<T> extends Loop<T, Node<T>> {
  constructor(chain: Chain<T>) {
    super(chain, 'backward');
  }

  next(): IteratorResult<Node<T>> {
    const node = this.stepBackward();
    return resultOf(node, node);
  }
}

/** Maps a loop lazily. */
export function* project<Item, Result>(
  loop: Iterable<Item>,
  read: (item: Item, index: number) => Result,
): IterableIterator<Result> {
  let index = 0;
  for (const item of loop) yield read(item, index++);
}
