/** A binary heap. The children of the element at index `i` are at `2i + 1` and `2i + 2`. */
export class Heap<E> {
  readonly elements: E[] = [];
  readonly #isBefore: (a: E, b: E) => boolean;
  readonly #onMove: ((element: E, index: number) => void) | undefined;

  /** `onMove` is told each element's new index, which `removeAt` needs. */
  constructor(isBefore: (a: E, b: E) => boolean, onMove?: (element: E, index: number) => void) {
    this.#isBefore = isBefore;
    this.#onMove = onMove;
  }

  push(element: E): void {
    this.#sift(element, this.elements.length);
  }

  /** Removes and returns the element that comes before all others. */
  pop(): E | undefined {
    const first = this.elements[0];
    if (first) this.removeAt(0);
    return first;
  }

  removeAt(index: number): void {
    const last = this.elements.pop()!;
    if (index < this.elements.length) this.#sift(last, index);
  }

  /** Fills the gap at `index` with an element, moving it up or down to where it belongs. */
  #sift(element: E, index: number): void {
    const { elements } = this;
    const isBefore = this.#isBefore;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (!isBefore(element, elements[parent]!)) break;
      this.#put(elements[parent]!, index);
      index = parent;
    }
    for (let child = 2 * index + 1; child < elements.length; child = 2 * index + 1) {
      if (child + 1 < elements.length && isBefore(elements[child + 1]!, elements[child]!)) child++;
      if (!isBefore(elements[child]!, element)) break;
      this.#put(elements[child]!, index);
      index = child;
    }
    this.#put(element, index);
  }

  #put(element: E, index: number): void {
    this.elements[index] = element;
    this.#onMove?.(element, index);
  }
}
