import { LinkedList, type Cursor, type ListNode } from '@linkworks/list';

export const LIST_NAMES = ['a', 'b'] as const;
export type ListName = (typeof LIST_NAMES)[number];

export interface Handle {
  /** The name of its variable in the generated code. */
  readonly name: string;
  readonly node: ListNode<string>;
}

export interface SavedListPair {
  nodes: { name: string; value: string; list: ListName; isStale: boolean }[];
  cursor?: string | undefined;
}

/** Two lists, a cursor in list `a`, and a named handle for every node, removed ones included. */
export class ListPair {
  readonly lists = { a: new LinkedList<string>(), b: new LinkedList<string>() };
  readonly cursor: Cursor<string> = this.lists.a.cursor();
  /** `list` is the last list that held the node. A stale handle is tried against that list. */
  readonly #handles = new Map<ListNode<string>, Handle & { list: ListName }>();

  /** Rebuilds the lists and the handles. A stale handle is made by adding a node and removing it. */
  static fromJSON({ nodes, cursor }: SavedListPair): ListPair {
    const pair = new ListPair();
    for (const { name, value, list, isStale } of nodes) {
      const node = pair.lists[list].push(value);
      pair.addHandle(list, node, name);
      if (name === cursor) pair.cursor.moveTo(node);
      if (isStale) pair.lists[list].remove(node);
    }
    return pair;
  }

  /** Registers a new node, and returns the name of its variable. */
  addHandle(list: ListName, node: ListNode<string>, name = `n${this.#handles.size + 1}`): string {
    this.#handles.set(node, { name, node, list });
    return name;
  }

  handle(name: string): Handle | undefined {
    return [...this.#handles.values()].find((handle) => handle.name === name);
  }

  handlesIn(list: ListName): Handle[] {
    return Array.from(this.lists[list].nodes(), (node) => this.#handles.get(node)!);
  }

  staleHandles(): Handle[] {
    return [...this.#handles.values()].filter(({ node }) => !this.#ownerOf(node));
  }

  /** The list that has the node, or else the one that it was removed from. */
  listOf({ node }: Handle): ListName {
    return this.#ownerOf(node) ?? this.#handles.get(node)!.list;
  }

  toJSON(): SavedListPair {
    const handles = [...this.handlesIn('a'), ...this.handlesIn('b'), ...this.staleHandles()];
    return {
      nodes: handles.map((handle) => ({
        name: handle.name,
        value: handle.node.value,
        list: this.listOf(handle),
        isStale: !this.#ownerOf(handle.node),
      })),
      cursor: handles.find(({ node }) => node === this.cursor.node)?.name,
    };
  }

  #ownerOf(node: ListNode<string>): ListName | undefined {
    return LIST_NAMES.find((list) => this.lists[list].owns(node));
  }
}
