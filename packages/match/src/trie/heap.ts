/** A binary heap. The children of the element at index `i` are at `2i + 1` and `2i + 2`. */
export class Heap<E> {
  /** The first is the one that comes before all others. */
  readonly elements: E[] = [];
  readonly #isBefore: (a: E, b: E) => boolean;
  readonly #onMove: ((element: E, index: number) => void) | undefined;

  /** `onMove` is told each element's new index, which `removeAt` needs. */
  constructor(isBefore: (a: E, b: E) => boolean, onMove?: (element: E, index: number) => void) {
    this.#isBefore = isBefore;
    this.#onMove = onMove;
  }

  push(element: E): void {
    this.sift(element, this.elements.length);
  }

  removeAt(index: number): void {
    const last = this.elements.pop()!;
    if (index < this.elements.length) this.sift(last, index);
  }

  /** Puts an element at `index`, in place of what is there, and moves it to where it belongs. */
  sift(element: E, index: number): void {
    const { elements } = this;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (!this.#isBefore(element, elements[parent]!)) break;
      this.#put(elements[parent]!, index);
      index = parent;
    }
    for (let child = 2 * index + 1; child < elements.length; child = 2 * index + 1) {
      if (child + 1 < elements.length && this.#isBefore(elements[child + 1]!, elements[child]!))
        child++;
      if (!this.#isBefore(elements[child]!, element)) break;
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
